#include "wordpress/classifier.h"

#include "check.h"

#define UPLOADS "https://blog.example.com/wp-content/uploads/2020/05/"

typedef struct {
    const char *path; // keys with dots between them
    const char *value;
} Stored;

static void check_all(const Stored *rows, size_t count, ContentKind expected)
{
    Arena arena = {0};
    for (size_t i = 0; i < count; i++) {
        KeyRole role = ROLE_UNKNOWN;
        for (Str keys = str_of(rows[i].path); keys.len;)
            role = key_role(role, str_cut(&keys, '.'));
        const ContentKind kind = content_kind(&arena, role, str_of(rows[i].value));
        if (kind != expected)
            fail_msg("%s = %s is of kind %d, and not %d", rows[i].path, rows[i].value, (int)kind, (int)expected);
    }
    arena_free(&arena);
}

static void prose_is_content(void **state)
{
    (void)state;
    static const Stored ROWS[] = {
        {"heading", "Boats"},
        {"buttonText", "book now"},
        {"tab_title", "FAQ"},
        {"eyebrow", "Direct contact"},
        {"heroKicker", "News"},
        {"badge", "Most popular"},
        {"price", "$29"},
        {"authorName", "Ann"},
        {"image.alt", "Jetty"},
        {"icon_list.text", "Free parking"},
        {"title.innerContent.desktop.value", "Welcome"},
        {"words", "Worth the ferry ride."},
        {"words", "we row out to the island every morning"},
        {"words", "<p style=\"color: rgba(0, 0, 0, 1)\">Hello</p>"},
        {"words", "Note: the pier is closed; the beach is not."},
        {"words", "我们出租小船"},
        {"words", "ボートを貸し出します"},
        {"words", "เราให้เช่าเรือพาย"},
        {"words", "ما قایق اجاره می‌دهیم"},
        {"words", "Мы сдаём лодки"},
        {"title", "船"},
    };
    check_all(ROWS, COUNT(ROWS), CONTENT_PROSE);
}

static void settings_are_not(void **state)
{
    (void)state;
    static const Stored ROWS[] = {
        {"x", "0 2px 4px rgba(0, 0, 0, 0.2)"},
        {"x", "Open Sans, Helvetica Neue, Arial, sans-serif"},
        {"x", "selector { margin: 0 auto; color: dark red; }"},
        {"x", "margin: 0 auto; font: Times New Roman;"},
        {"x", "is-style-wide has-shadow alignfull"},
        {"x", "fas fa-caret-square-right"},
        {"x", "center center"},
        {"x", "a81f3c"},
        {"x", "Open Sans"},
        {"x", "<svg><title>A small green tick</title></svg>"},
        {"x", "{\"label\": \"The first of the three\"}"},
        {"x", "a:1:{i:0;s:17:\"Some Stored Words\";}"},
        {"x", "20"},
        {"title", "h2"},
        {"badge", "top-left"},
        {"content", "none"},
        {"text", "#ffffff"},
        {"titleColor", "Dark Slate Blue"},
        {"titleFont.family", "Playfair Display SC"},
        {"fontFamily", "微软雅黑"},
        {"className", "My Own Box Here"},
        {"iconName", "Arrow Right"},
        {"placeholder", "Write your opening sentence here."},
        {"metadata.name", "The box at the top"},
        {"_title", "The hero of the page"},
        {"ariaLabel", "Go to the next slide"},
        {"screenReaderText", "Go to the next slide"},
        {"success_message", "Thank you for writing to us."},
        {"form_fields.label", "Your name"},
        {"title_mobile", "Short title"},
        {"content_phone", "Shorter text here."},
        {"imageTablet.url", UPLOADS "small.jpg"},
        {"mask_image.url", UPLOADS "blob.png"},
        {"style.name", "Large And Bold"},
        {"image.title", "DSC Final Copy"},
        {"imageWidth", "300"},
        {"image.size", "300"},
        {"imageId", "0"},
        {"id", "12"},
    };
    check_all(ROWS, COUNT(ROWS), CONTENT_NONE);
}

static void files_and_links(void **state)
{
    (void)state;
    static const Stored UPLOADED[] = {
        {"x", UPLOADS "deck.jpg"},
        {"link", UPLOADS "prices.pdf"},
        {"photo.url", "https://cdn.example.com/deck.webp?w=300"},
        {"style.background.backgroundImage.url", UPLOADS "deck.jpg"},
    };
    static const Stored IDS[] = {{"photo", "12"}, {"imageID", "12"}, {"gallery_ids", "12,13"}, {"image.id", "12"}};
    static const Stored LINKS[] = {{"buttonUrl", "https://example.com/book/"}, {"x", "/contact/"}};
    check_all(UPLOADED, COUNT(UPLOADED), CONTENT_UPLOAD);
    check_all(IDS, COUNT(IDS), CONTENT_ATTACHMENT_IDS);
    check_all(LINKS, COUNT(LINKS), CONTENT_LINK);
}

static void decorations_are_known_by_name(void **state)
{
    (void)state;
    assert_true(name_is_decoration(S("acme/shape-divider")));
    assert_true(name_is_decoration(S("acme/advanced-spacer-block")));
    assert_true(name_is_decoration(S("acme/icon")));
    assert_false(name_is_decoration(S("acme/icon-list")));
    assert_false(name_is_decoration(S("wave/player")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(prose_is_content), cmocka_unit_test(settings_are_not),
                                       cmocka_unit_test(files_and_links),
                                       cmocka_unit_test(decorations_are_known_by_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
