#include "platform/wasm/nodejs.h"

#include <inttypes.h>

FROM_NODEJS("call") size_t nodejs_call_service(const char *name, const Str *arguments, size_t count);

Str nodejs_call(Arena *arena, const char *name, const Str *arguments, size_t count)
{
    const size_t length = nodejs_call_service(name, arguments, count);
    char *answer = arena_bytes(arena, length + 1);
    nodejs_take_answer(answer);
    answer[length] = '\0';
    return (Str){answer, length};
}

Str nodejs_number(Arena *arena, int64_t number)
{
    return str_format(arena, "%" PRId64, number);
}
