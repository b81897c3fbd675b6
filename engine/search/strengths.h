/* What sets the twelve strengths apart. */
#ifndef SOS_SEARCH_STRENGTHS_H
#define SOS_SEARCH_STRENGTHS_H

#include "search/stages.h"

/* The most work for a move below the top strength, where no clock cuts a search short. */
enum { BOUNDED_NODES = 60000 };

/* Budgets count nodes and not time, so that a move depends only on position, strength and seed. */
typedef struct {
    uint64_t budgets[STAGE_COUNT]; /* 0 for a stage that does not run */
    Habits habits;                 /* for playing by eye */
    int playout_laps;              /* games for each move before the first cut */
} Strength;

/* A measure of the work of solving a position, which grows by about half with each unit. */
static inline int proof_size(const Position *position) {
    return 2 * position->counts[CELL_SAFE] + position->counts[CELL_TRAP];
}

/* In ratings.c, which `make ratings` writes. */
extern const int16_t sos_ratings[SOS_MAX_STRENGTH];

/* How a strength plays this position: with less work where the move is clear or cannot matter. */
Strength sos_strength_for(const SosSearchOptions *options, const Position *position);

#endif
