/* Which move the provers try first. Order changes the work and never a value.
 *
 * A move's rank is a weighted sum of features of the position that it leads to. The weights are
 * fitted to make proofs small, by `make train`. */
#ifndef SOS_SEARCH_ORDERING_H
#define SOS_SEARCH_ORDERING_H

#include "search/exact/compact.h"

/* The trainer builds the library with weights that it can change. */
#ifdef SOS_TRAINING
#define FITTED
#else
#define FITTED const
#endif

typedef enum {
    AIM_CALM,   /* no point is on offer */
    AIM_TAKING, /* one is */
    AIMS,
} Aim;

enum { ORDERING_FEATURES = 16 };

extern FITTED int16_t sos_ordering_weights[AIMS][ORDERING_FEATURES];

enum { HISTORY_FULL = 1024 };

static inline void history_update(int16_t *history, bool was_good) {
    *history = (int16_t)(*history + ((was_good ? HISTORY_FULL : 0) - *history) / 16);
}

static inline int ordering_weigh(Aim aim, const int features[ORDERING_FEATURES]) {
    int rank = 0;
    for (int i = 0; i < ORDERING_FEATURES; i++)
        rank += sos_ordering_weights[aim][i] * features[i];
    return rank;
}

#endif
