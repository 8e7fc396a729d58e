<?php
// The site makes no request, looks up no host, sends no mail, and sends no visitor to another site.
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_oembed_result', '__return_false');
add_filter('pre_wp_mail', '__return_true');
add_filter('wp_redirect', fn($to) => wp_validate_redirect($to, ''), PHP_INT_MAX);
