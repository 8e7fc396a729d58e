<?php
// Ends every post with buttons, whose links differ from post to post.
add_filter('the_content', function ($html) {
    $url = rawurlencode(get_permalink());
    return "$html<div class=\"acme-row\"><h3>Pass this on to a friend</h3>"
        . "<a href=\"https://social.example/new?u=$url\">Post it</a> <a href=\"mailto:?body=$url\">Mail it</a></div>";
}, 30);
