// A file of a built site, read as each kind of page and of redirect file; then withheld text, and a post's Markdown.
#include "fuzz.h"
#include "verify/post_text.h"
#include "verify/rules.h"
#include "verify/scan.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Str input = {(const char *)data, size};
    const Str file = str_copy(&arena, str_cut(&input, '\f'));
    const Str withheld = next_field(&arena, &input);
    Secrets secrets = {.arena = &arena};
    secrets_add(&secrets, &arena, withheld, S("post 1 (draft)"));
    secrets_index(&secrets);
    for (ContentKind kind = CONTENT_HTML; kind <= CONTENT_OTHER; kind++) {
        const Scan scan = scan_content(&arena, &secrets, kind, file);
        require(scan.leaks.len <= 1);
        if (kind != CONTENT_HTML)
            continue;
        const MissingText missing =
            post_text_missing(&arena, &lasting_fixture()->parser, input, withheld, scan.letters);
        require(!missing.is_unfinished);
        secrets_mark_public(&secrets, scan.letters);
    }
    for (RedirectFormat format = 0; format < REDIRECT_FORMAT_COUNT; format++) {
        const RuleFile rules = rule_file_parse(&arena, format, file);
        rule_file_find(&rules, &arena, S("/old/"), S("p=1"));
    }
    arena_free(&arena);
    return 0;
}
