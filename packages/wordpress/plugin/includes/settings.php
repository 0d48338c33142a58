<?php
/**
 * The stored settings, and what each may be.
 *
 * @package Skillwright
 */

namespace Skillwright;

defined( 'ABSPATH' ) || exit;

const OPTION = 'skillwright';

/** The settings that hold the text of a JSON file. */
const FILES = array( 'house-rules', 'party' );

/** The widgets' tags and the rulesets' names, which the build takes from the widgets themselves. */
function catalogue(): array {
	static $catalogue;
	$catalogue ??= wp_json_file_decode( dirname( PLUGIN_FILE ) . '/catalogue.json', array( 'associative' => true ) );
	return $catalogue;
}

/** The labels of a setting's values, by value. */
function choices( string $name ): array {
	$choices = array(
		'ruleset' => catalogue()['rulesets'],
		'units'   => array(
			'imperial' => __( 'Feet and pounds', 'skillwright' ),
			'metric'   => __( 'Metric', 'skillwright' ),
		),
		'layout'  => array(
			'card' => __( 'A card', 'skillwright' ),
			'line' => __( 'One line that opens into the card', 'skillwright' ),
		),
		'links'   => array(
			'all'       => __( 'Everything that can be rolled', 'skillwright' ),
			'phrases'   => __( 'Phrases, such as “DC 15 Climb check”', 'skillwright' ),
			'tables'    => __( 'Tables of DCs', 'skillwright' ),
			'headings'  => __( 'Headings that name a skill', 'skillwright' ),
			'creatures' => __( 'Creatures’ totals, such as “Hide +10”', 'skillwright' ),
		),
	);
	return $choices[ $name ];
}

/** Each name is that of a `data-skill-` attribute. */
function default_settings(): array {
	return array(
		'ruleset'     => array_key_first( choices( 'ruleset' ) ),
		'units'       => 'imperial',
		'layout'      => 'card',
		'house-rules' => '',
		'party'       => '',
		'links'       => array(),
		'within'      => '.entry-content, .wp-block-post-content',
	);
}

function settings(): array {
	return wp_parse_args( get_option( OPTION, array() ), default_settings() );
}

/**
 * Keeps only known settings with allowed values. A file's text is kept as typed, and escaped where it is printed.
 *
 * @param mixed $posted What the form sent.
 */
function sanitize_settings( $posted ): array {
	$posted   = (array) $posted;
	$texts    = array_filter( $posted, 'is_string' );
	$settings = default_settings();

	foreach ( array( 'ruleset', 'units', 'layout' ) as $name ) {
		if ( isset( choices( $name )[ $texts[ $name ] ?? '' ] ) ) {
			$settings[ $name ] = $texts[ $name ];
		}
	}
	foreach ( FILES as $name ) {
		$settings[ $name ] = trim( wp_check_invalid_utf8( $texts[ $name ] ?? '', true ) );
	}

	$ticked            = array_filter( (array) ( $posted['links'] ?? array() ), 'is_string' );
	$settings['links'] = array_values( array_intersect( array_keys( choices( 'links' ) ), $ticked ) );

	$within = sanitize_text_field( $texts['within'] ?? '' );
	if ( '' !== $within ) {
		$settings['within'] = $within;
	}
	return $settings;
}
