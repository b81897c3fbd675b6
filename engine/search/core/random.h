/* Seeded randomness that is the same on every platform. */
#ifndef SOS_SEARCH_RANDOM_H
#define SOS_SEARCH_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* The finaliser of SplitMix64: each bit of the input reaches every bit of the output. */
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

static inline int random_below(Random *random, int limit) {
    random->state += 0x9E3779B97F4A7C15U;
    return (int)(((scramble(random->state) >> 32) * (uint64_t)limit) >> 32);
}

static inline bool random_chance(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

#endif
