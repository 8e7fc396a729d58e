// Sixteen bytes of text at once, for the few loops that see every byte of an export. These are the vector types of gcc
// and clang: an operator works on each lane, and a comparison gives a mask. It owns no memory.
#pragma once

#include "base/str.h"

enum { LANE_COUNT = 16 };

typedef unsigned char Lanes __attribute__((vector_size(LANE_COUNT)));
typedef signed char LaneMask __attribute__((vector_size(LANE_COUNT))); // -1 where a comparison holds, else 0

// All sixteen bytes must be there.
static inline Lanes lanes_load(const char *bytes)
{
    Lanes lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

Lanes lanes_of_tail(Str tail, char padding); // of fewer than sixteen bytes

// The padding stands for what lies past the end.
static inline Lanes lanes_at(Str text, size_t at, char padding)
{
    return at + LANE_COUNT <= text.len ? lanes_load(text.ptr + at) : lanes_of_tail(str_from(text, at), padding);
}

typedef uint64_t LaneHalves __attribute__((vector_size(LANE_COUNT)));

static inline bool lanes_any(LaneMask mask)
{
    const LaneHalves halves = (LaneHalves)mask;
    return (halves[0] | halves[1]) != 0;
}

// The first lane that holds. There must be one.
static inline size_t lanes_first(LaneMask mask)
{
    const LaneHalves halves = (LaneHalves)mask;
    const size_t start = halves[0] ? 0 : LANE_COUNT / 2;
    const uint64_t half = halves[0] ? halves[0] : halves[1];
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    return start + (size_t)__builtin_ctzll(half) / 8;
#else
    return start + (size_t)__builtin_clzll(half) / 8;
#endif
}

ALWAYS_INLINE LaneMask lanes_among(Lanes bytes, const char *set)
{
    LaneMask found = {0};
    for (size_t i = 0; i < strlen(set); i++)
        found |= bytes == (unsigned char)set[i];
    return found;
}

// As str_find_any, for a literal of a few bytes, which the compiler turns into a comparison for each.
ALWAYS_INLINE size_t lanes_find_any(Str text, size_t from, const char *set)
{
    for (size_t at = from; at < text.len; at += LANE_COUNT) {
        const LaneMask found = lanes_among(lanes_at(text, at, '\0'), set);
        if (lanes_any(found))
            return at + lanes_first(found);
    }
    return NOT_FOUND;
}

// A running total of lanes, which has room for MOST_LANE_ADDITIONS.
typedef uint16_t LaneSum __attribute__((vector_size(LANE_COUNT)));
enum { MOST_LANE_ADDITIONS = UINT16_MAX / (LANE_COUNT * UINT8_MAX) };

static inline LaneSum lanes_add(LaneSum sum, Lanes lanes)
{
    const LaneSum pairs = (LaneSum)lanes;
    return sum + (pairs & 0xFF) + (pairs >> 8);
}

static inline uint32_t lanes_total(LaneSum sum)
{
    // The product's top sixteen bits are the sum of the word's four parts.
    const LaneHalves halves = (LaneHalves)sum;
    return (uint32_t)((halves[0] + halves[1]) * 0x0001000100010001U >> 48);
}
