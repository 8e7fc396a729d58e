<?php
// Uploads keep the addresses that they have in the export.
add_filter('wp_get_attachment_url', fn($url, $id) => get_post_meta($id, '_exported_url', true) ?: $url, 10, 2);
