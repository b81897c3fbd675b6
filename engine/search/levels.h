/* What sets the five levels apart. */
#ifndef SOS_SEARCH_LEVELS_H
#define SOS_SEARCH_LEVELS_H

#include "search/play/casual.h"

/* Budgets count nodes and not time, so that a move depends only on position, level and seed. */
typedef struct {
    const Eyesight *eyesight; /* for the levels that do not search, else NULL */
    uint64_t race_nodes;
    uint64_t lookahead_nodes;
    uint64_t solver_nodes;
    int playout_laps; /* for three or more players: games for each move before the first cut */
    bool uses_book;
} Level;

/* A measure of the work of solving a position, which grows by about half with each unit. */
static inline int proof_size(const Position *position) {
    return 2 * position->counts[CELL_SAFE] + position->counts[CELL_TRAP];
}

/* The level's budgets for this position: less where the move is clear or cannot matter yet. */
Level sos_level_for(int number, const Position *position, unsigned reductions);

#endif
