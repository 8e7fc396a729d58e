#include "base/lanes.h"

Lanes lanes_of_tail(Str tail, char padding)
{
    char bytes[LANE_COUNT];
    memset(bytes, padding, sizeof bytes);
    memcpy(bytes, tail.ptr, tail.len);
    return lanes_load(bytes);
}
