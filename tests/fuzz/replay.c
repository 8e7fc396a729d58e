// Runs a fuzz target once on each file that is named, so that every finding stays a test.
#include "fuzz.h"
#include "platform/io.h"

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        Arena arena = {0};
        Str bytes;
        require(read_file(&arena, paths[i], &bytes));
        LLVMFuzzerTestOneInput((const uint8_t *)bytes.ptr, bytes.len);
        arena_free(&arena);
    }
    return count > 1 ? 0 : 1;
}
