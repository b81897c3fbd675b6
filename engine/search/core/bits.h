/* Small helpers for integers and for sets held in words. */
#ifndef SOS_SEARCH_BITS_H
#define SOS_SEARCH_BITS_H

#include <stdint.h>

typedef struct {
    int lower, upper;
} Bounds;

static inline uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

static inline int bits_count(uint64_t bits) {
    return __builtin_popcountll(bits);
}

/* The set must not be empty. */
static inline int bits_first(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline int min(int a, int b) {
    return a < b ? a : b;
}

static inline int max(int a, int b) {
    return a > b ? a : b;
}

#endif
