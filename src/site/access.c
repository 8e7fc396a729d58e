#include "site/access.h"

#include "base/names.h"
#include "site/terms.h"
#include "source/php.h"

typedef enum {
    FINDING_ABSENT,
    FINDING_OPEN, // the field is there, with no value that the criterion asks for
    FINDING_UNREADABLE,
    FINDING_HOLDS,
} Finding;

// A custom field, or a value inside one.
typedef struct {
    Str key;
    Str path;
} FieldPath;

typedef VEC(FieldPath) FieldPaths;

typedef struct {
    Arena *arena;
    const Item *item;
    bool is_term;
    FieldPaths decided; // what an earlier rule found to be public, which later ones do not look at
} Inquiry;

// Of several rows or values, one that holds is enough.
static Finding either(Finding a, Finding b)
{
    if (a == FINDING_HOLDS || b == FINDING_HOLDS)
        return FINDING_HOLDS;
    if (a == FINDING_UNREADABLE || b == FINDING_UNREADABLE)
        return FINDING_UNREADABLE;
    return a == FINDING_ABSENT ? b : a;
}

// A key may itself hold dots, so each dot of the name is tried as the start of the path.
static bool names_field(Str name, Str key, Str *path)
{
    if (str_at(name, 0) != '*' && to_lower(str_at(name, 0)) != to_lower(str_at(key, 0)))
        return false;
    for (size_t dot = str_find_char(name, 0, '.'); dot != NOT_FOUND; dot = str_find_char(name, dot + 1, '.')) {
        *path = str_from(name, dot + 1);
        if (name_matches(str_slice(name, 0, dot), key))
            return true;
    }
    *path = S("");
    return name_matches(name, key);
}

// PHP stores true as 1, and false as 0 or as nothing.
static bool is_listed(const Strs *values, Str text)
{
    for (size_t i = 0; i < values->len; i++) {
        const Str listed = values->items[i];
        if (str_eq_nocase(listed, text) || (str_has(listed, "*") && name_matches(listed, text)))
            return true;
        if (str_in(listed, "true 1") && str_in(text, "true 1"))
            return true;
        if ((str_is(listed, "false") && (text.len == 0 || str_is(text, "0"))) ||
            (str_is(text, "false") && (listed.len == 0 || str_is(listed, "0"))))
            return true;
    }
    return false;
}

static bool scalar_holds(Arena *arena, const Criterion *criterion, Str text)
{
    switch (criterion->test) {
    case VALUES_LISTED: return is_listed(&criterion->values, text);
    case VALUES_NOT_LISTED: return !is_listed(&criterion->values, text);
    case VALUES_SET: break;
    }
    return text.len && !str_in(str_lower(arena, text), "0 false no off");
}

// The parsers limit how deep a value is, and with it this recursion.
static Finding examine_value(Arena *arena, const Criterion *criterion, const Value *value, Str path)
{
    if (value_len(value) == 0) {
        const Str text = str_trim(value_text(value));
        if (is_undecoded(text))
            return FINDING_UNREADABLE;
        if (path.len)
            return value_is_true(value) ? FINDING_UNREADABLE : FINDING_ABSENT;
        return scalar_holds(arena, criterion, text) ? FINDING_HOLDS : FINDING_OPEN;
    }
    const Str step = str_cut(&path, '.');
    Finding finding = FINDING_ABSENT;
    for (size_t i = 0; i < value->members.len; i++) {
        const Member *member = &value->members.items[i];
        if (step.len == 0 || name_matches(step, member->key) || str_int_or(step, -1) == (int64_t)i)
            finding = either(finding, examine_value(arena, criterion, member->value, path));
    }
    return finding;
}

static bool is_decided(const Inquiry *inquiry, FieldPath field)
{
    for (size_t i = 0; i < inquiry->decided.len; i++) {
        const FieldPath *decided = &inquiry->decided.items[i];
        if (str_eq(decided->key, field.key) && (decided->path.len == 0 || str_eq(decided->path, field.path)))
            return true;
    }
    return false;
}

// With `found`, it passes over what is decided, and lists the fields that it looked at.
static Finding examine_fields(const Inquiry *inquiry, const Criterion *criterion, Str name, FieldPaths *found)
{
    Finding finding = FINDING_ABSENT;
    for (size_t i = 0; i < inquiry->item->meta.len; i++) {
        const Meta *meta = &inquiry->item->meta.items[i];
        FieldPath field = {.key = meta->key};
        if (!names_field(name, meta->key, &field.path) || (found && is_decided(inquiry, field)))
            continue;
        const Parsed parsed = meta_decode(inquiry->arena, meta->value);
        if (parsed.status == PARSE_OK)
            finding = either(finding, examine_value(inquiry->arena, criterion, parsed.value, field.path));
        else
            finding = either(finding, FINDING_UNREADABLE);
        if (found && (found->len == 0 || !str_eq(LAST(found).key, field.key) || !str_eq(LAST(found).path, field.path)))
            PUSH(inquiry->arena, found, field);
    }
    return finding;
}

static bool has_term(const Inquiry *inquiry, Str name)
{
    for (size_t i = 0; i < inquiry->item->terms.len; i++)
        if (term_is_named(term_as_meant(inquiry->arena, &inquiry->item->terms.items[i]), name))
            return true;
    return false;
}

static Finding examine(const Inquiry *inquiry, const Criterion *criterion, FieldPaths *found)
{
    const Item *item = inquiry->item;
    Finding finding = FINDING_ABSENT;
    for (size_t i = 0; i < criterion->names.len; i++) {
        const Str name = criterion->names.items[i];
        bool holds = false;
        switch (criterion->kind) {
        case CRITERION_FIELD: finding = either(finding, examine_fields(inquiry, criterion, name, found)); break;
        case CRITERION_TERM: holds = has_term(inquiry, name); break;
        case CRITERION_TYPE: holds = name_matches(name, str_or(item->type, S("post"))); break;
        case CRITERION_ID: holds = str_eq(name, item->id); break;
        case CRITERION_CONTAINS: holds = str_find(item->content, 0, name) != NOT_FOUND; break;
        }
        if (holds)
            return FINDING_HOLDS;
    }
    return finding;
}

// What cannot be read counts for a rule that withholds, and against one that publishes.
static bool counts(Finding finding, Consequence then)
{
    return finding == FINDING_HOLDS || (finding == FINDING_UNREADABLE && then == THEN_WITHHOLD);
}

static bool others_hold(const Inquiry *inquiry, const Restriction *rule, Consequence then)
{
    for (size_t i = 0; i < rule->also.len; i++)
        if (!counts(examine(inquiry, &rule->also.items[i], NULL), then))
            return false;
    return true;
}

static void apply_rule(Inquiry *inquiry, const Restriction *rule, Access *access)
{
    FieldPaths found = {0};
    const Finding finding = examine(inquiry, &rule->criterion, &found);
    Consequence then = rule->then;
    if (finding == FINDING_OPEN && rule->criterion.test == VALUES_NOT_LISTED && then == THEN_WITHHOLD)
        then = THEN_PUBLISH; // `unless` lists the values that are public
    else if (!counts(finding, then))
        return;
    if (!others_hold(inquiry, rule, then))
        return;
    if (then == THEN_WITHHOLD) {
        if (!inquiry->is_term || rule->reads_terms) {
            access->is_restricted = true;
            access->restricts_children = access->restricts_children || rule->is_inherited;
        }
        return;
    }
    access->hides_comments = access->hides_comments || then == THEN_HIDE_COMMENTS;
    access->is_exempt = then == THEN_PUBLISH && rule->criterion.kind != CRITERION_FIELD && !access->is_restricted;
    for (size_t i = 0; i < found.len; i++)
        PUSH(inquiry->arena, &inquiry->decided, found.items[i]);
}

static Access apply_rules(Inquiry *inquiry, const Restrictions *restrictions)
{
    Access access = {0};
    for (size_t i = 0; i < restrictions->rules.len && !access.is_exempt; i++)
        if (!inquiry->is_term || restrictions->rules.items[i].criterion.kind == CRITERION_FIELD)
            apply_rule(inquiry, &restrictions->rules.items[i], &access);
    return access;
}

void access_add(Access *access, Access other)
{
    access->is_restricted = access->is_restricted || other.is_restricted;
    access->restricts_children = access->restricts_children || other.restricts_children;
}

Access item_access(Arena *arena, const Restrictions *restrictions, const Item *item)
{
    return apply_rules(&(Inquiry){.arena = arena, .item = item}, restrictions);
}

Access term_access(Arena *arena, const Restrictions *restrictions, const TermRecord *term)
{
    const Item holder = {.meta = {.items = term->meta.items, .len = term->meta.len}};
    return apply_rules(&(Inquiry){.arena = arena, .item = &holder, .is_term = true}, restrictions);
}

static bool criterion_reads_field(const Criterion *criterion, Str key)
{
    Str path;
    for (size_t i = 0; criterion->kind == CRITERION_FIELD && i < criterion->names.len; i++)
        if (names_field(criterion->names.items[i], key, &path))
            return true;
    return false;
}

static bool rule_reaches(const Restriction *rule, Reach reach)
{
    if (reach == REACH_ITEM || rule->then != THEN_WITHHOLD)
        return true;
    return reach == REACH_TERM ? rule->reads_terms : rule->is_inherited;
}

bool restrictions_read_field(const Restrictions *restrictions, Str key, Reach reach)
{
    for (size_t i = 0; i < restrictions->rules.len; i++) {
        const Restriction *rule = &restrictions->rules.items[i];
        // A built-in rule goes as far as its plugin did. The owner's may have been written with one post in mind.
        if (i < restrictions->own_count && !rule_reaches(rule, reach))
            continue;
        if (criterion_reads_field(&rule->criterion, key))
            return true;
        for (size_t j = 0; j < rule->also.len; j++)
            if (criterion_reads_field(&rule->also.items[j], key))
                return true;
    }
    return false;
}
