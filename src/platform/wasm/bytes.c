// The C library's searches, sixteen bytes at a time. Emscripten's own take four bytes or one, and the program spends a
// quarter of its time in them.
#include "base/lanes.h"

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each C library names them in its own way.

void *memchr(const void *memory, int wanted, size_t size)
{
    const char *bytes = memory;
    const unsigned char byte = (unsigned char)wanted;
    if (size < LANE_COUNT) {
        for (size_t at = 0; at < size; at++)
            if ((unsigned char)bytes[at] == byte)
                return (void *)(bytes + at);
        return NULL;
    }
    // The last step overlaps the one before it, so that nothing past the end is read.
    const size_t last = size - LANE_COUNT;
    for (size_t at = 0; at < last; at += LANE_COUNT) {
        const LaneMask found = lanes_load(bytes + at) == byte;
        if (lanes_any(found))
            return (void *)(bytes + at + lanes_first(found));
    }
    const LaneMask found = lanes_load(bytes + last) == byte;
    return lanes_any(found) ? (void *)(bytes + last + lanes_first(found)) : NULL;
}

int memcmp(const void *first, const void *second, size_t size)
{
    const unsigned char *a = first;
    const unsigned char *b = second;
    size_t at = 0;
    for (; size - at >= LANE_COUNT; at += LANE_COUNT) {
        const LaneMask differs = lanes_load((const char *)a + at) != lanes_load((const char *)b + at);
        if (lanes_any(differs)) {
            at += lanes_first(differs);
            break;
        }
    }
    for (; at < size; at++)
        if (a[at] != b[at])
            return a[at] - b[at];
    return 0;
}

// An aligned step may pass the text's end, but never the end of a page.
size_t strlen(const char *text)
{
    const size_t skew = (uintptr_t)text % LANE_COUNT;
    const char *step = text - skew;
    const Lanes places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    LaneMask ends = (lanes_load(step) == 0) & (places >= (unsigned char)skew);
    while (!lanes_any(ends)) {
        step += LANE_COUNT;
        ends = lanes_load(step) == 0;
    }
    return (size_t)(step + lanes_first(ends) - text);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
