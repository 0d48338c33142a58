<?php
/**
 * Settings, Skillwright. The form posts to options.php, which checks the nonce and the capability.
 *
 * @package Skillwright
 */

namespace Skillwright;

defined( 'ABSPATH' ) || exit;

const PAGE = 'skillwright';

function add_settings_page(): void {
	add_options_page( 'Skillwright', 'Skillwright', 'manage_options', PAGE, __NAMESPACE__ . '\print_settings_page' );
}

function add_settings_link( array $links ): array {
	$url = admin_url( 'options-general.php?page=' . PAGE );
	array_unshift( $links, sprintf( '<a href="%s">%s</a>', esc_url( $url ), esc_html__( 'Settings', 'skillwright' ) ) );
	return $links;
}

function register_settings(): void {
	register_setting(
		PAGE,
		OPTION,
		array(
			'type'              => 'array',
			'sanitize_callback' => __NAMESPACE__ . '\sanitize_settings',
		)
	);
	add_settings_section( 'default', '', '__return_null', PAGE );

	add_field( 'ruleset', __( 'Ruleset', 'skillwright' ), 'print_select' );
	add_field( 'units', __( 'Units', 'skillwright' ), 'print_select' );
	add_field( 'layout', __( 'Layout', 'skillwright' ), 'print_select' );
	add_field(
		'house-rules',
		__( 'House rules', 'skillwright' ),
		'print_textarea',
		__( 'Paste a house-rules file. It names the ruleset that it extends, which replaces the one above.', 'skillwright' )
	);
	add_field(
		'party',
		__( 'Party', 'skillwright' ),
		'print_textarea',
		__( 'Paste a file exported from the party widget. Readers who have no party yet start with this one.', 'skillwright' )
	);
	add_field( 'links', __( 'Link in posts', 'skillwright' ), 'print_checkboxes' );
	add_field(
		'within',
		__( 'Where posts are', 'skillwright' ),
		'print_text_input',
		__( 'A CSS selector for the text of a post. Change it only if nothing is linked under your theme.', 'skillwright' )
	);
}

function add_field( string $name, string $label, string $printer, string $help = '' ): void {
	$id    = "skillwright-setting-$name";
	$print = static function () use ( $name, $id, $printer, $help ): void {
		call_user_func( __NAMESPACE__ . "\\$printer", $name, $id );
		if ( '' !== $help ) {
			printf( '<p class="description">%s</p>', esc_html( $help ) );
		}
	};
	add_settings_field( $name, esc_html( $label ), $print, PAGE, 'default', array( 'label_for' => $id ) );
}

function field_name( string $name ): string {
	return OPTION . "[$name]";
}

function print_select( string $name, string $id ): void {
	printf( '<select id="%s" name="%s">', esc_attr( $id ), esc_attr( field_name( $name ) ) );
	foreach ( choices( $name ) as $value => $label ) {
		printf(
			'<option value="%s"%s>%s</option>',
			esc_attr( $value ),
			selected( settings()[ $name ], $value, false ),
			esc_html( $label )
		);
	}
	echo '</select>';
}

function print_checkboxes( string $name, string $id ): void {
	printf( '<fieldset id="%s">', esc_attr( $id ) );
	foreach ( choices( $name ) as $value => $label ) {
		printf(
			'<label><input type="checkbox" name="%s[]" value="%s"%s> %s</label><br>',
			esc_attr( field_name( $name ) ),
			esc_attr( $value ),
			checked( in_array( $value, settings()[ $name ], true ), true, false ),
			esc_html( $label )
		);
	}
	echo '</fieldset>';
}

function print_textarea( string $name, string $id ): void {
	printf(
		'<textarea id="%s" name="%s" class="large-text code" rows="6" spellcheck="false">%s</textarea>',
		esc_attr( $id ),
		esc_attr( field_name( $name ) ),
		esc_textarea( settings()[ $name ] )
	);
}

function print_text_input( string $name, string $id ): void {
	printf(
		'<input type="text" id="%s" name="%s" class="regular-text code" value="%s">',
		esc_attr( $id ),
		esc_attr( field_name( $name ) ),
		esc_attr( settings()[ $name ] )
	);
}

/** The preview is the check of both files: the widgets read them, and name any mistake. */
function print_settings_page(): void {
	?>
	<div class="wrap">
		<h1><?php echo esc_html( get_admin_page_title() ); ?></h1>
		<p>
			<?php esc_html_e( 'Put a widget in a post with a shortcode:', 'skillwright' ); ?>
			<code>[skillwright jump-calculator distance-feet="15" bonus="7"]</code>
		</p>
		<form action="options.php" method="post">
			<?php
			settings_fields( PAGE );
			do_settings_sections( PAGE );
			submit_button();
			?>
		</form>
		<h2><?php esc_html_e( 'Preview', 'skillwright' ); ?></h2>
		<p><?php esc_html_e( 'These use the saved settings. A mistake in the house rules or the party shows here.', 'skillwright' ); ?></p>
		<?php echo do_shortcode( '[skillwright jump-calculator /][skillwright skill-party /]' ); ?>
	</div>
	<?php
}
