<?php
// Stores items and options (JSON on stdin) in the site in the current folder.
// It writes to the tables, since WordPress's own functions would change ids, dates and markup.
$given = json_decode(stream_get_contents(STDIN), true, flags: JSON_THROW_ON_ERROR);
define('ABSPATH', getcwd() . '/');
require ABSPATH . 'wp-load.php';

const COLUMNS = [
    'post_id' => 'ID', 'post_type' => 'post_type', 'status' => 'post_status', 'title' => 'post_title',
    'content' => 'post_content', 'excerpt' => 'post_excerpt', 'post_name' => 'post_name', 'guid' => 'guid',
    'post_date' => 'post_date', 'post_date_gmt' => 'post_date_gmt', 'post_modified' => 'post_modified',
    'post_modified_gmt' => 'post_modified_gmt', 'post_parent' => 'post_parent', 'menu_order' => 'menu_order',
    'post_password' => 'post_password',
];

function row_of(array $item): array
{
    $row = ['post_author' => 1];
    foreach (array_intersect_key(COLUMNS, $item) as $field => $column) {
        $row[$column] = $item[$field];
    }
    $row['post_name'] = mb_substr($item['post_name'] ?? '', 0, 200);
    $row['guid'] = mb_substr($item['guid'] ?? '', 0, 255);
    if (!empty($item['attachment_url'])) {
        $row['post_status'] = 'inherit';
        $row['post_mime_type'] = wp_check_filetype(strtok($item['attachment_url'], '?'))['type'] ?: '';
    }
    return $row;
}

function meta_of(array $item): array
{
    $meta = $item['meta'] ?? [];
    if (!empty($item['attachment_url'])) {
        $meta[] = ['_exported_url', $item['attachment_url']];
        $meta[] = ['_wp_attached_file', basename($item['attachment_url'])];
    }
    return $meta;
}

$wpdb->query('START TRANSACTION');
foreach ($given['items'] as $item) {
    $id = (int) $item['post_id'];
    if (!$wpdb->replace($wpdb->posts, row_of($item))) {
        fwrite(STDERR, "cannot store item $id: $wpdb->last_error\n");
        exit(1);
    }
    $wpdb->delete($wpdb->postmeta, ['post_id' => $id]);
    foreach (meta_of($item) as [$key, $value]) {
        $wpdb->insert($wpdb->postmeta, ['post_id' => $id, 'meta_key' => $key, 'meta_value' => $value]);
    }
}
$wpdb->query('COMMIT');
foreach ($given['options'] as $name => $value) {
    update_option($name, $value);
}
delete_option('rewrite_rules');
