<?php
/**
 * Loads the script on the pages that use it, with the settings on its tag.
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

function register_script(): void {
	wp_register_script( HANDLE, plugins_url( 'skillwright.js', PLUGIN_FILE ), array(), '{{version}}', true );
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

/** JSON reads \u003c as "<", and HTML then finds no tag in the file. */
function inline_file( string $id, string $json ): string {
	return wp_get_inline_script_tag(
		str_replace( '<', '\u003c', $json ),
		array(
			'type' => 'application/json',
			'id'   => $id,
		)
	);
}

function script_tag( $tag, $handle, $src ) {
	if ( HANDLE !== $handle ) {
		return $tag;
	}
	$settings   = settings();
	$files      = '';
	$attributes = array(
		'id'                 => HANDLE . '-js',
		'src'                => $src,
		'data-skill-ruleset' => $settings['ruleset'],
		'data-skill-units'   => $settings['units'],
		'data-skill-layout'  => $settings['layout'],
	);
	foreach ( FILES as $name ) {
		if ( '' !== $settings[ $name ] ) {
			$attributes[ "data-skill-$name" ] = "skillwright-$name";

			$files .= inline_file( "skillwright-$name", $settings[ $name ] );
		}
	}
	if ( $settings['links'] ) {
		$attributes['data-skill-links']  = implode( ' ', $settings['links'] );
		$attributes['data-skill-within'] = $settings['within'];
	}
	return $files . wp_get_script_tag( $attributes );
}
