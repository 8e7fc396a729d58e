<?php
// Takes the site's address and its database's socket from site.json, which is written once the server has a port.
$test_site = json_decode(file_get_contents(ABSPATH . 'site.json'));
$_SERVER['HTTP_HOST'] ??= substr($test_site->url, strlen('http://'));
define('WP_HOME', $test_site->url);
define('WP_SITEURL', $test_site->url);
define('WP_CONTENT_DIR', ABSPATH . 'wp-content');
define('WP_DEFAULT_THEME', 'bare');
define('DB_HOST', "localhost:$test_site->socket");
define('DB_NAME', 'live');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('DB_COLLATE', '');
define('DISABLE_WP_CRON', true);
define('WP_HTTP_BLOCK_EXTERNAL', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
