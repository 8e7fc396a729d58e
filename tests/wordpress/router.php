<?php
// Does for PHP's own server what rewrite rules do for another.
// WordPress's files are links, so it must be told its folder, or it would read the machine's wp-config.php.
define('ABSPATH', $_SERVER['DOCUMENT_ROOT'] . '/');
if (!is_file($_SERVER['SCRIPT_FILENAME']) || $_SERVER['SCRIPT_FILENAME'] === __FILE__) {
    $_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = '/index.php';
    $_SERVER['SCRIPT_FILENAME'] = ABSPATH . 'index.php';
}
if (!str_ends_with($_SERVER['SCRIPT_FILENAME'], '.php')) {
    return false;
}
chdir(dirname($_SERVER['SCRIPT_FILENAME']));
require $_SERVER['SCRIPT_FILENAME'];
