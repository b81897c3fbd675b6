#include "protocol/number.h"

bool number_read(SosSpan word, uint32_t least, uint32_t most, uint64_t *number) {
    uint64_t value = 0;
    for (const char *at = word.start; at < word.end; at++) {
        if (*at < '0' || *at > '9') return false;
        value = value * 10 + (uint64_t)(*at - '0');
        if (value > most) return false;
    }
    if (word.start == word.end || value < least) return false;
    *number = value;
    return true;
}
