<?php
// Sends visitors from one former address to the first post.
add_action('init', function () {
    if (($_SERVER['REQUEST_URI'] ?? '') === '/2009/former-address/') {
        wp_redirect(get_permalink(1), 301);
        exit;
    }
});
