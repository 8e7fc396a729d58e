<?php
// Draws what no export holds, and adds a type that the REST API lacks.
add_shortcode('acme_hours', fn($given) => '<p>The shop opens at <strong>nine</strong> on ' . esc_html($given['day']) . '.</p>');

add_action('init', function () {
    register_block_type('acme/forecast', [
        'render_callback' => fn() => '<ul class="forecast"><li>Rain before noon</li><li>Clear by evening</li></ul>',
    ]);
    register_post_type('acme_note', ['public' => true, 'show_in_rest' => false]);
});

add_filter('the_content', function ($html) {
    if (get_post_field('post_name') !== 'corrected') {
        return $html;
    }
    return "$html<p>Correction: the bridge was finished two years later than this article says.</p>";
}, 20);
