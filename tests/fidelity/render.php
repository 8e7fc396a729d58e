<?php
// Loads items (JSON on stdin) into an empty WordPress and prints each body as a reader gets it.
// Arguments: the database socket, a scratch folder, WordPress's folder.
$site = json_decode(stream_get_contents(STDIN), true, 512, JSON_THROW_ON_ERROR);
$home = str_contains($site['home'], '://') ? $site['home'] : 'https://blog.example.com';
$_SERVER['HTTP_HOST'] = parse_url($home, PHP_URL_HOST);
$table_prefix = 'wp_';
foreach ([
    'ABSPATH' => "$argv[3]/", 'WP_CONTENT_DIR' => $argv[2],
    'DB_NAME' => 'wp', 'DB_USER' => 'root', 'DB_PASSWORD' => '', 'DB_HOST' => "localhost:$argv[1]",
    'DB_CHARSET' => 'utf8mb4', 'DB_COLLATE' => '', 'WP_HOME' => $home, 'WP_SITEURL' => $home,
    'WP_INSTALLING' => true, 'DISABLE_WP_CRON' => true, 'WP_HTTP_BLOCK_EXTERNAL' => true,
] as $name => $value) {
    define($name, $value);
}
require ABSPATH . 'wp-includes/plugin.php';
add_filter('pre_http_request', fn() => new WP_Error('offline'));
require ABSPATH . 'wp-settings.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
error_reporting(E_ERROR);
$wpdb->suppress_errors();
make_db_current_silent();
populate_options();
populate_roles();

// Typography and smilies belong to the site generator, so the reference leaves them out.
add_filter('run_wptexturize', '__return_false');
wptexturize(' ', true);
remove_filter('the_content', 'convert_smilies', 20);
remove_filter('the_content', 'capital_P_dangit', 11);
// Widgets list the rest of the site; they are not part of a post's own text.
const WIDGETS = '~^core/(archives|avatar|breadcrumbs|calendar|categories|comment|home-link|latest-|loginout'
    . '|navigation|page-list|post-|query|read-more|rss|search|site-|tag-cloud|template-part|term-)~';
add_filter('pre_render_block', fn($html, $b) => preg_match(WIDGETS, $b['blockName'] ?? '') ? '' : $html, 10, 2);

// Shows how a shortcode was parsed, as the rule in soup.py does.
add_shortcode('probe', fn($given, $content) => sprintf('⟦%s¦%s¦%s¦%s⟧', $given['a'] ?? '', $given['b'] ?? '',
    $given[0] ?? '', trim(do_shortcode($content ?? ''))));

$urls = [];
$kept = [];
foreach ($site['items'] as $item) {
    $get = fn($key) => $item[$key] ?? '';
    $id = (int) $item['post_id'];
    $stored = $wpdb->insert($wpdb->posts, [
        'ID' => $id, 'post_type' => $get('post_type'), 'post_title' => $get('title'),
        'post_status' => $get('post_type') == 'attachment' ? 'inherit' : $get('status'),
        'post_content' => $get('content'), 'post_excerpt' => $get('excerpt'),
        'post_name' => substr($get('post_name'), 0, 200), 'post_date' => $get('post_date'),
        'post_parent' => (int) $get('post_parent'), 'menu_order' => (int) $get('menu_order'),
        'post_mime_type' => wp_check_filetype(strtok($get('attachment_url'), '?') ?: '')['type'] ?: '',
    ]);
    if (!$stored) {
        continue;
    }
    $meta = $item['meta'];
    if ($get('attachment_url')) {
        $urls[$id] = $get('attachment_url');
        $meta[] = ['_wp_attached_file', basename($urls[$id])];
    }
    foreach ($meta as [$key, $value]) {
        if (str_starts_with($key, '_wp_attach')) {
            $wpdb->insert($wpdb->postmeta, ['post_id' => $id, 'meta_key' => $key, 'meta_value' => $value]);
        }
    }
    if (in_array($get('post_type'), ['post', 'page']) && $get('status') == 'publish' && !$get('post_password')) {
        $kept[] = $id;
    }
}
add_filter('wp_get_attachment_url', fn($url, $id) => $urls[$id] ?? $url, 10, 2);
wp_set_current_user(0);
foreach ($kept as $id) {
    $post = get_post($id);
    setup_postdata($post);
    echo json_encode(['id' => $id, 'html' => apply_filters('the_content', $post->post_content)],
        JSON_INVALID_UTF8_SUBSTITUTE), "\n";
}
