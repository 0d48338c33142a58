<?php
/**
 * Plugin Name:       Skillwright
 * Description:       Skill calculators, DC tables and rollable checks for third-edition tabletop fantasy.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            The Skillwright contributors
 * License:           MIT for the code, OGL 1.0a for the rules
 * Text Domain:       skillwright
 * Update URI:        false
 *
 * @package Skillwright
 */

namespace Skillwright;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/settings.php';
require_once __DIR__ . '/includes/settings-page.php';
require_once __DIR__ . '/includes/script.php';
require_once __DIR__ . '/includes/shortcode.php';

add_action( 'init', __NAMESPACE__ . '\register_script' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\mark_script_tag', 10, 2 );
add_shortcode( 'skillwright', __NAMESPACE__ . '\render_shortcode' );
add_filter( 'strip_shortcodes_tagnames', __NAMESPACE__ . '\spare_in_excerpt' );

// Before the footer's scripts, which WordPress prints at 10.
add_action( 'wp_print_footer_scripts', __NAMESPACE__ . '\print_settings', 9 );
add_action( 'admin_print_footer_scripts', __NAMESPACE__ . '\print_settings', 9 );

// After blocks and shortcodes, so that what they wrote is seen too.
add_filter( 'the_content', __NAMESPACE__ . '\enqueue_if_used', 20 );
add_filter( 'widget_block_content', __NAMESPACE__ . '\enqueue_if_used', 20 );
add_filter( 'widget_custom_html_content', __NAMESPACE__ . '\enqueue_if_used', 20 );

add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_filter( 'plugin_action_links_' . plugin_basename( __FILE__ ), __NAMESPACE__ . '\add_settings_link' );
