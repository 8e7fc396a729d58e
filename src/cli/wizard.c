#include "cli/wizard.h"

#include "cli/terminal.h"
#include "commands/init_examples.h"
#include "platform/prompt.h"

enum { LONGEST_EXAMPLE = 200 };

typedef struct {
    const char *word; // may be typed in place of the number
    const char *label;
    Answers answers; // once this is chosen
    Str example;
} Choice;

typedef struct {
    Str text;
    VEC(Choice) choices;
    size_t chosen; // what Enter gives
} Question;

typedef Question (*QuestionMaker)(Init *init);

static Str shown(Init *init, Str text)
{
    return printable(&init->context.arena, text, LONGEST_EXAMPLE);
}

static void offer(Init *init, Question *question, Choice choice)
{
    const Answers *given = &init->answers;
    if (choice.answers.generator == given->generator && choice.answers.urls == given->urls &&
        choice.answers.images == given->images && choice.answers.host == given->host)
        question->chosen = question->choices.len;
    PUSH(&init->context.arena, &question->choices, choice);
}

// `subject` is what the examples are of, and may be empty.
static Question question_about(Init *init, const char *text, Str subject)
{
    if (subject.len == 0)
        return (Question){.text = str_of(text)};
    return (Question){.text = str_format(&init->context.arena, "%s\n%.*s", text, STR_ARG(subject))};
}

static Question ask_generator(Init *init)
{
    Arena *arena = &init->context.arena;
    const KnownGenerator *found = init->survey.generator;
    const Str title = shown(init, examples_for(init, init->answers).title);
    Question question =
        question_about(init, "Which generator will build the site?",
                       title.len ? str_format(arena, "Each shows the file for \"%.*s\".", STR_ARG(title)) : S(""));
    for (size_t i = 0; i < GENERATOR_COUNT; i++) {
        const KnownGenerator *generator = &GENERATORS[i];
        if (found && strcmp(found->name, generator->name) != 0)
            continue;
        Answers answers = init->answers;
        answers.generator = generator;
        if (generator != init->answers.generator)
            answers.urls = URLS_AS_PRESET;
        offer(init, &question,
              (Choice){generator->preset, generator->summary, answers, examples_for(init, answers).post.file});
    }
    return question;
}

static Question ask_urls(Init *init)
{
    static const Choice SCHEMES[URLS_COUNT] = {
        [URLS_AS_PRESET] = {.word = "dated", .label = "By date and slug"},
        [URLS_AS_BEFORE] = {.word = "keep", .label = "At their old addresses"},
        [URLS_BY_SLUG] = {.word = "slug", .label = "By slug alone"},
        [URLS_BELOW_POSTS] = {.word = "posts", .label = "By slug, below /posts/"},
    };
    const Str old_url = shown(init, examples_for(init, init->answers).post.old_url);
    Question question =
        question_about(init, "Where should posts be served? An address that changes gets a redirect.",
                       old_url.len ? str_format(&init->context.arena, "One is now at %.*s", STR_ARG(old_url)) : S(""));
    // Every other preset keeps the old addresses by itself.
    const bool preset_moves_posts = init->answers.generator == generator_for_preset(S("legacy"));
    for (UrlScheme scheme = 0; scheme < URLS_COUNT; scheme++) {
        if (scheme == URLS_AS_BEFORE && !preset_moves_posts)
            continue;
        Choice choice = SCHEMES[scheme == URLS_AS_PRESET && !preset_moves_posts ? URLS_AS_BEFORE : scheme];
        choice.answers = init->answers;
        choice.answers.urls = scheme;
        choice.example = examples_for(init, choice.answers).post.new_url;
        offer(init, &question, choice);
    }
    return question;
}

static Question ask_images(Init *init)
{
    static const Choice PLACES[IMAGES_COUNT] = {
        [IMAGES_AS_BEFORE] = {.word = "keep", .label = "At their old addresses"},
        [IMAGES_IN_MEDIA] = {.word = "media", .label = "Below /media/, by year and month"},
        [IMAGES_BY_POST] = {.word = "post", .label = "Below /media/, in a folder for each post"},
    };
    const Str old_url = shown(init, examples_for(init, init->answers).image.old_url);
    Question question =
        question_about(init, "Where should images and other uploads go?",
                       old_url.len ? str_format(&init->context.arena, "One is now at %.*s", STR_ARG(old_url)) : S(""));
    for (ImagePlace place = 0; place < IMAGES_COUNT; place++) {
        Choice choice = PLACES[place];
        choice.answers = init->answers;
        choice.answers.images = place;
        choice.example = examples_for(init, choice.answers).image.file;
        offer(init, &question, choice);
    }
    return question;
}

static Question ask_host(Init *init)
{
    static const Choice HOSTS[HOST_COUNT] = {
        [HOST_UNDECIDED] = {.word = "later", .label = "Not decided: the redirects are only listed, as JSON"},
        [HOST_NETLIFY] = {.word = "netlify", .label = "Netlify"},
        [HOST_CLOUDFLARE] = {.word = "cloudflare", .label = "Cloudflare Pages, which cannot redirect ?p= addresses"},
        [HOST_VERCEL] = {.word = "vercel", .label = "Vercel"},
        [HOST_GITHUB_PAGES] = {.word = "github", .label = "GitHub Pages, which reads no file of redirects"},
        [HOST_NGINX] = {.word = "nginx", .label = "nginx"},
        [HOST_APACHE] = {.word = "apache", .label = "Apache, on shared hosting"},
        [HOST_APACHE_MAP] = {.word = "apache-map", .label = "Apache, whose configuration you can edit: faster"},
    };
    const Examples examples = examples_for(init, init->answers);
    Question question =
        question_about(init, "Where will the site be hosted? Each host has its own file of redirects.",
                       examples.moved_url.len ? str_format(&init->context.arena, "One leads from %.*s to %.*s",
                                                           STR_ARG(shown(init, examples.moved_url)),
                                                           STR_ARG(shown(init, examples.post.new_url)))
                                              : S(""));
    for (Host host = 0; host < HOST_COUNT; host++) {
        Choice choice = HOSTS[host];
        choice.answers = init->answers;
        choice.answers.host = host;
        choice.example = host_file(&init->context.arena, &choice.answers);
        offer(init, &question, choice);
    }
    return question;
}

static Str question_text(Init *init, const Question *question)
{
    Buf out = buf_new(&init->context.arena);
    buf_format(&out, "\n%.*s\n", STR_ARG(question->text));
    for (size_t i = 0; i < question->choices.len; i++) {
        const Choice *choice = &question->choices.items[i];
        buf_format(&out, "  %zu  %-10s  %s\n", i + 1, choice->word, choice->label);
        if (choice->example.len)
            buf_format(&out, "%19s%.*s\n", "", STR_ARG(shown(init, choice->example)));
    }
    return buf_str(&out);
}

typedef enum { MOVE_ON, MOVE_BACK, MOVE_OUT, MOVE_UNKNOWN } Move;

// MOVE_ON for an empty line, and MOVE_UNKNOWN for any word that the caller must look at.
static Move read_move(Init *init, Str prompt, Str *word)
{
    if (!prompt_line(&init->context.arena, prompt, word)) {
        print_text(stdout, S("\n"));
        return MOVE_OUT;
    }
    *word = str_lower(&init->context.arena, str_trim(*word));
    if (word->len == 0)
        return MOVE_ON;
    if (str_in(*word, "b back"))
        return MOVE_BACK;
    return str_in(*word, "q quit") ? MOVE_OUT : MOVE_UNKNOWN;
}

static Move put_question(Init *init, const Question *question)
{
    Arena *arena = &init->context.arena;
    print_text(stdout, question_text(init, question));
    const Str prompt = str_format(arena, "Your choice [%zu]: ", question->chosen + 1);
    Str word;
    Move move = read_move(init, prompt, &word);
    for (; move == MOVE_UNKNOWN; move = read_move(init, prompt, &word)) {
        for (size_t i = 0; i < question->choices.len; i++) {
            if (str_is(word, question->choices.items[i].word) || str_int_or(word, 0) == (int64_t)i + 1) {
                init->answers = question->choices.items[i].answers;
                return MOVE_ON;
            }
        }
        print_text(stdout, str_format(arena, "Type a number from 1 to %zu, b to go back, or q to quit.\n",
                                      question->choices.len));
    }
    return move;
}

static Move confirm(Init *init)
{
    Arena *arena = &init->context.arena;
    const Str prompt = str_format(
        arena, "\n%s " MAPPING_FILE "%s in %.*s? [yes]: ", init->options.dry_run ? "Try writing" : "Write",
        init_writes_starter(init) ? " and a site to start from" : "", STR_ARG(shown(init, init->options.output)));
    Str word;
    Move move = read_move(init, prompt, &word);
    for (; move == MOVE_UNKNOWN; move = read_move(init, prompt, &word)) {
        if (str_in(word, "y yes n no"))
            return str_starts(word, "y") ? MOVE_ON : MOVE_OUT;
        print_text(stdout, S("Type yes, b to go back, or q to quit.\n"));
    }
    return move;
}

bool wizard_ask(Init *init)
{
    static const QuestionMaker QUESTIONS[] = {ask_generator, ask_urls, ask_images, ask_host};
    choose_samples(init);
    print_text(stdout, S("Answer with a number or a word. Enter takes the one in brackets, b goes back, and q quits.\n"
                         "Nothing is written before the end.\n"));
    // An existing site leaves no choice of generator, unless that has two presets.
    const size_t first = ask_generator(init).choices.len > 1 ? 0 : 1;
    size_t step = first;
    while (step <= COUNT(QUESTIONS) && !failed(&init->context.error)) {
        Move move = MOVE_ON;
        if (step < COUNT(QUESTIONS)) {
            const Question question = QUESTIONS[step](init);
            move = put_question(init, &question);
        } else {
            move = confirm(init);
        }
        if (move == MOVE_OUT)
            return FAIL(&init->context.error, "init was stopped, and wrote nothing");
        if (move == MOVE_ON)
            step++;
        else if (step > first)
            step--;
    }
    print_text(stdout, S("\n"));
    return !failed(&init->context.error);
}
