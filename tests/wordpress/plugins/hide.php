<?php
// Hides things from those who are not logged in. The rules are options, so an export shows no sign of them.
function acme_applies(string $rule, int $id): bool
{
    return !is_user_logged_in() && in_array($id, get_option($rule, []));
}

add_filter('the_content', function ($html) {
    if (acme_applies('acme_notice', get_the_ID())) {
        return '<div class="acme-notice"><p>This content is for members only. Please log in to read it.</p></div>';
    }
    if (acme_applies('acme_asides', get_the_ID())) {
        return preg_replace('~<aside\b.*?</aside>~s', '', $html);
    }
    return $html;
}, 15);

add_shortcode('acme_box', fn($given, $content) => is_user_logged_in() ? $content : '');

add_filter('rest_post_query', fn($query) => ['post__not_in' => get_option('acme_unlisted', [])] + $query);

add_filter('rest_request_before_callbacks', function ($response, $handler, $request) {
    $is_post = preg_match('~^/wp/v2/posts/(\d+)$~', $request->get_route(), $match);
    if ($is_post && acme_applies('acme_refused', (int) $match[1])) {
        return new WP_Error('acme_refused', 'Log in first.', ['status' => 401]);
    }
    return $response;
}, 10, 3);
