#include "source/rest_client.h"

#include "base/limits.h"
#include "platform/io.h"
#include "source/rest_faults.h"

#include <errno.h>

// One answer on its way, through its redirects and retries.
typedef struct {
    RestAnswer *answer;
    Request *request; // NULL while none runs
    Attempts attempts;
    size_t redirects;
    bool is_done;
} Question;

RestClient rest_open(Arena *arena, const DownloadOptions *options)
{
    return (RestClient){.http = http_open(arena, options), .options = options};
}

void rest_close(RestClient *client)
{
    http_close(client->http);
}

static void start_request(RestClient *client, Arena *arena, Question *question)
{
    RestAnswer *answer = question->answer;
    if (client->is_sent_away) {
        answer->fault = S("the server asks for a long pause; try later, with --download-delay");
        question->is_done = true;
        return;
    }
    if (!pace_allows(&client->pace, &question->attempts))
        return;
    question->request = http_start(client->http, arena, answer->url, question, &answer->fault);
    if (!question->request) {
        question->is_done = true;
        return;
    }
    if (answer->shape == SHAPE_HEADERS)
        http_skip_body(question->request);
    pace_start(&client->pace, client->options->delay_ms);
}

static Str read_body(Arena *arena, int fd, Str *text)
{
    if (file_size(fd) > LIMIT_ITEM_BYTES)
        return str_format(arena, "the answer is larger than %d MB", LIMIT_ITEM_BYTES >> 20);
    if (!file_rewind(fd) || !read_all(arena, fd, text))
        return str_format(arena, "cannot read from %s: %s", temporary_folder(), strerror(errno));
    return S("");
}

static void take_answer(Arena *arena, RestAnswer *answer, const Reply *reply)
{
    answer->status = reply->status;
    answer->headers = reply->headers;
    if (reply->status == 0 || (reply->status == 200 && reply->kind != REPLY_WHOLE)) {
        answer->fault = reply->text;
        return;
    }
    if (reply->kind == REPLY_REDIRECT)
        answer->location = reply->text;
    if (answer->shape == SHAPE_HEADERS)
        return;
    answer->fault = read_body(arena, reply->body_fd, &answer->text);
    if (answer->fault.len || (answer->shape == SHAPE_PAGE && reply->kind == REPLY_WHOLE))
        return;
    const Value *json = rest_find_json(arena, answer->text, answer->shape);
    if (rest_is_error(json)) {
        answer->error_code = value_find_text(json, "code");
        // Once a notice is printed, PHP can no longer set the status.
        if (answer->status == 200)
            answer->status = (long)str_int_or(value_find_text(json, "data.status"), 500);
        answer->fault = fault_of_error(arena, answer->status, json);
    } else if (json && reply->kind == REPLY_WHOLE) {
        answer->json = json;
    } else {
        answer->firewall = firewall_named_by(answer);
        answer->fault = fault_of_page(arena, answer);
    }
}

static void take_reply(RestClient *client, Arena *arena, const Reply *reply)
{
    Question *question = reply->owner;
    RestAnswer *answer = question->answer;
    if (reply->kind == REPLY_REDIRECT && answer->shape != SHAPE_HEADERS && ++question->redirects <= MOST_REDIRECTS) {
        answer->url = reply->text;
    } else if (reply->kind != REPLY_TRY_LATER || !pace_retry(&client->pace, &question->attempts, reply)) {
        take_answer(arena, answer, reply);
        question->is_done = true;
    }
    if (reply->kind == REPLY_TRY_LATER && reply_asks_long_wait(reply))
        client->is_sent_away = true;
    else if (reply->kind != REPLY_TRY_LATER)
        client->pace.failures_in_a_row = 0;
    http_end(client->http, question->request);
    question->request = NULL;
    pace_stop(&client->pace);
}

void rest_ask_all(RestClient *client, Arena *arena, RestAnswer *answers, size_t count)
{
    Question *questions = NEW_ARRAY(arena, Question, count);
    for (size_t i = 0; i < count; i++)
        questions[i].answer = &answers[i];
    for (;;) {
        bool is_waiting = false;
        for (size_t i = 0; i < count; i++) {
            if (!questions[i].is_done && !questions[i].request)
                start_request(client, arena, &questions[i]);
            is_waiting = is_waiting || !questions[i].is_done;
        }
        if (!is_waiting)
            break;
        http_wait(client->http, POLL_MS);
        Reply reply;
        while (http_next_reply(client->http, &reply))
            take_reply(client, arena, &reply);
    }
    // The downloader's advice names an option that fetch does not have.
    for (size_t i = 0; i < count; i++)
        if (str_eq(answers[i].fault, PRIVATE_ADDRESS))
            answers[i].fault = S("it is a private address, and not the one typed; if it is your site, type that one");
}

RestAnswer rest_ask(RestClient *client, Arena *arena, Str url, RestShape shape)
{
    RestAnswer answer = {.url = url, .shape = shape};
    rest_ask_all(client, arena, &answer, 1);
    return answer;
}
