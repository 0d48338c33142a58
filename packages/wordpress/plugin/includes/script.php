<?php
/**
 * Loads the script, and prints its settings, on the pages that use it.
 *
 * @package Skillwright
 */

namespace Skillwright;

defined( 'ABSPATH' ) || exit;

const HANDLE = 'skillwright';

/** What a post must hold for there to be anything to link. The script decides the rest. */
const SIGNS_OF_LINKS = array(
	'phrases'   => '/\b(DC|difficulty class|checks?\b|knowledge|gather information)/i',
	'tables'    => '/<table\b/i',
	'headings'  => '/<h[1-6]\b/i',
	'creatures' => '/(\+|[\s>;](-|−|–|&minus;|&ndash;|&#8211;)) ?\d/u',
);

/** Plugins that minify scripts skip a name with ".min", and JSMin would corrupt this one. */
function register_script(): void {
	wp_register_script( HANDLE, plugins_url( 'skillwright.min.js', PLUGIN_FILE ), array(), '{{version}}', true );
}

function uses_script( string $content ): bool {
	$tags  = implode( '|', catalogue()['tags'] );
	$signs = array(
		"/<($tags)[\s\/>]/i",
		'/\sdata-skill-(widget|links)\b/i',
		'/<(pre|code)\b[^<>]*\bskillwright\b/',
	);
	foreach ( SIGNS_OF_LINKS as $kind => $sign ) {
		if ( array_intersect( array( $kind, 'all' ), settings()['links'] ) ) {
			$signs[] = $sign;
		}
	}
	foreach ( $signs as $sign ) {
		if ( preg_match( $sign, $content ) ) {
			return true;
		}
	}
	return false;
}

/**
 * A filter that changes nothing.
 *
 * @param mixed $content The HTML of a post or of a sidebar's widget, as other filters left it.
 */
function enqueue_if_used( $content ) {
	if ( is_string( $content ) && uses_script( $content ) ) {
		wp_enqueue_script( HANDLE );
	}
	return $content;
}

/** Asks Autoptimize and LiteSpeed Cache to leave the script alone. `$tag` also holds any inline scripts around it. */
function mark_script_tag( $tag, $handle ) {
	if ( HANDLE !== $handle ) {
		return $tag;
	}
	return preg_replace( '/<script(?=[^<>]*\ssrc=)/', '$0 data-noptimize="1" data-no-optimize="1"', $tag );
}

/** JSON reads \u003c as "<", and HTML then finds no tag in the file. */
function print_json( string $id, string $json, array $attributes = array() ): void {
	wp_print_inline_script_tag(
		str_replace( '<', '\u003c', $json ),
		array(
			'type' => 'application/json',
			'id'   => $id,
		) + $attributes
	);
}

/**
 * The widgets take the page's settings from any <script>. A plugin that combines scripts deletes the tag of each one
 * that runs, and keeps those that hold JSON.
 */
function print_settings(): void {
	if ( ! wp_script_is( HANDLE ) ) {
		return;
	}
	$settings   = settings();
	$attributes = array(
		'data-skill-ruleset' => $settings['ruleset'],
		'data-skill-units'   => $settings['units'],
		'data-skill-layout'  => $settings['layout'],
	);
	foreach ( FILES as $name ) {
		if ( '' !== $settings[ $name ] ) {
			$attributes[ "data-skill-$name" ] = "skillwright-$name";
			print_json( "skillwright-$name", $settings[ $name ] );
		}
	}
	if ( $settings['links'] ) {
		$attributes['data-skill-links']  = implode( ' ', $settings['links'] );
		$attributes['data-skill-within'] = $settings['within'];
	}
	print_json( 'skillwright-settings', '{}', $attributes );
}
