<?php
// Installs the site in the current folder into its empty database. The administrator comes as JSON on stdin.
$given = json_decode(stream_get_contents(STDIN), flags: JSON_THROW_ON_ERROR);
define('ABSPATH', getcwd() . '/');
define('WP_INSTALLING', true);

// This stands in for the function that adds sample posts, whose ids the tests need.
function wp_install_defaults($user)
{
}

require ABSPATH . 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
// WordPress hashes a password with the slashes that it adds to a form's fields.
wp_install('Example', $given->user, 'admin@example.com', true, '', wp_slash($given->password));
update_option('permalink_structure', '/%postname%/');
delete_option('rewrite_rules');
