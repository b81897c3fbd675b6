/* Which move the general game's prover tries first. Order changes the work and never a value.
 *
 * A move's rank is a weighted sum of features: of the position that it leads to, and of how it has
 * done elsewhere. The weights are fitted to make proofs small, by `make train`. */
#ifndef SOS_SEARCH_GENERAL_ORDER_H
#define SOS_SEARCH_GENERAL_ORDER_H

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

enum { ORDERING_FEATURES = 16, HISTORY_FULL = 1024 };

extern FITTED int16_t sos_ordering_weights[AIMS][ORDERING_FEATURES];

/* How often each move has lately reached its goal, up to HISTORY_FULL. */
typedef struct {
    int16_t anywhere[AIMS][PASS + 1];
    int16_t after[PASS + 1][PASS + 1];  /* by the move before; below 0 where it keeps failing */
    uint8_t killers[COMPACT_CELLS + 1]; /* the last good move, by the number of empty cells */
} GeneralHistory;

static inline void general_history_add(GeneralHistory *history, Aim aim, Cells empty, int previous,
                                       int move, bool was_good) {
    int16_t *anywhere = &history->anywhere[aim][move];
    int16_t *after = &history->after[previous][move];
    *anywhere = (int16_t)(*anywhere + ((was_good ? HISTORY_FULL : 0) - *anywhere) / 16);
    *after = (int16_t)(*after + ((was_good ? HISTORY_FULL : -HISTORY_FULL / 4) - *after) / 4);
    if (was_good) history->killers[bits_count(empty)] = (uint8_t)move;
}

static inline int general_weigh(Aim aim, const int features[ORDERING_FEATURES]) {
    int rank = 0;
    for (int i = 0; i < ORDERING_FEATURES; i++)
        rank += sos_ordering_weights[aim][i] * features[i];
    return rank;
}

#endif
