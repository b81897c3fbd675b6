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
    AIM_LIMIT_LOSS, /* general game: the goal is below 0 */
    AIM_DRAW,
    AIM_WIN,
    AIM_LIMIT_LOSS_TAKING, /* the same three, with points on offer */
    AIM_DRAW_TAKING,
    AIM_WIN_TAKING,
    GENERAL_AIMS,
    AIM_OUTLAST = GENERAL_AIMS, /* simple game: to make the last quiet move */
    AIM_FILL,                   /* to make it, or to see the board filled */
    AIM_TRAP,                   /* to make it, with the board not full */
    AIMS,
} Aim;

enum { ORDERING_FEATURES = 16 };

extern FITTED int16_t sos_ordering_weights[AIMS][ORDERING_FEATURES];

/* What a move leaves behind. */
typedef struct {
    Lines live, started;
    Moves allowed;
    int passes; /* in the simple game, the heap */
    int points;
    bool tense;  /* a point is on offer, or in the simple game a trap stands */
    int history; /* from 0 to HISTORY_FULL: how often the move has lately been good */
} Successor;

enum { HISTORY_FULL = 1024 };

static inline void history_update(int16_t *history, bool was_good) {
    *history = (int16_t)(*history + ((was_good ? HISTORY_FULL : 0) - *history) / 16);
}

static inline int ordering_rank(const CompactBoard *board, Aim aim, const Successor *next) {
    Moves quiet = next->allowed & ~compact_wanted(board, next->started);
    Moves building = next->allowed & compact_wanted(board, next->live & ~next->started);
    Moves wanted = building | (next->allowed ^ quiet);
    int cells = bits_count(moves_cells(next->allowed));
    int safe = bits_count(moves_cells(quiet));
    int odd = (safe + next->passes) & 1;
    int builders = set_count(quiet & building);
    const int features[ORDERING_FEATURES] = {
        /* Each is scaled, so that all vary about equally. */

        4 * set_count(quiet),
        4 * safe,
        4 * cells,
        4 * set_count(next->live),
        4 * set_count(next->started),
        4 * builders,
        4 * bits_count(wanted[END] & wanted[MIDDLE]),
        8 * odd,
        odd * 32 / (builders + 1),
        odd * min(cells - safe, 8),
        8 * (cells == safe),
        8 * (next->passes > 0),
        16 * (next->points > 0),
        8 * next->points,
        16 * next->tense,
        next->history / 16,
    };
    int rank = 0;
    for (int i = 0; i < ORDERING_FEATURES; i++)
        rank += sos_ordering_weights[aim][i] * features[i];
    return rank;
}

#endif
