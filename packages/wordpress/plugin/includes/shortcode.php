<?php
/**
 * The shortcode, as in [skillwright jump-calculator bonus="7"].
 *
 * It writes a placeholder with data attributes only, which is no more than an Author may write by hand.
 * The widget itself names a wrong tag or attribute.
 *
 * @package Skillwright
 */

namespace Skillwright;

defined( 'ABSPATH' ) || exit;

const ATTRIBUTE_NAME = '/^[a-z][a-z0-9-]*$/D';

function is_in_excerpt(): bool {
	return doing_filter( 'get_the_excerpt' );
}

/** To make an excerpt, WordPress strips each shortcode with the words inside it, and then runs those that are left. */
function spare_in_excerpt( array $stripped ): array {
	return is_in_excerpt() ? array_diff( $stripped, array( 'skillwright' ) ) : $stripped;
}

/**
 * @param array|string $given   The attributes. WordPress gives a word with no value under a number.
 * @param string|null  $content The text before [/skillwright].
 */
function render_shortcode( $given, $content = '' ): string {
	$content = (string) $content;
	// WordPress ends an unclosed shortcode at a later one's [/skillwright], so this content is the post's own.
	if ( has_shortcode( $content, 'skillwright' ) ) {
		return render_shortcode( $given ) . do_shortcode( $content . '[/skillwright]' );
	}
	if ( is_in_excerpt() ) {
		return do_shortcode( $content );
	}

	$given      = is_array( $given ) ? $given : array();
	$words      = array_filter( $given, 'is_int', ARRAY_FILTER_USE_KEY );
	$attributes = array_diff_key( $given, $words );
	$widget     = strtolower( $attributes['widget'] ?? array_shift( $words ) ?? '' );
	unset( $attributes['widget'] );
	$attributes += array_fill_keys( array_map( 'strtolower', $words ), '' );

	$markup = sprintf( ' data-skill-widget="%s"', esc_attr( $widget ) );
	foreach ( $attributes as $name => $value ) {
		// Curly quotes do not hold a value together, so the rest of it would be lost.
		if ( ! preg_match( ATTRIBUTE_NAME, $name ) || preg_match( '/^[“”‘’]/u', $value ) ) {
			return unreadable( trim( "$name $value" ) );
		}
		$markup .= sprintf( ' data-%s="%s"', $name, esc_attr( $value ) );
	}

	wp_enqueue_script( HANDLE );
	$holder = in_array( $widget, array( 'skill-dc', 'skill-total' ), true ) ? 'span' : 'div';
	return "<$holder$markup>" . wp_kses_post( do_shortcode( $content ) ) . "</$holder>";
}

function unreadable( string $words ): string {
	/* translators: %s: a part of the shortcode. */
	$message = __( 'Skillwright cannot read this shortcode. Write name="value", with straight quotes, at: %s', 'skillwright' );
	return sprintf( '<code role="alert">%s</code>', esc_html( sprintf( $message, $words ) ) );
}
