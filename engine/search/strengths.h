/* What sets the twelve strengths apart. */
#ifndef SOS_SEARCH_STRENGTHS_H
#define SOS_SEARCH_STRENGTHS_H

#include "search/play/casual.h"

/* The most work for a move below the top strength, where no clock cuts a search short. */
enum { BOUNDED_NODES = 40000 };

/* For a lookahead that only puts the moves in order for a later stage. */
enum { ORDERING_NODES = 4000 };

/* Budgets count nodes and not time, so that a move depends only on position, strength and seed. */
typedef struct {
    bool plays_by_eye; /* with `habits`, and no search */
    Habits habits;
    uint64_t race_nodes;
    uint64_t lookahead_nodes;
    uint64_t solver_nodes;
    int playout_laps; /* for three or more players: games for each move before the first cut */
    bool fights;      /* for control, for as long as that takes */
    bool uses_book;
} Strength;

/* A measure of the work of solving a position, which grows by about half with each unit. */
static inline int proof_size(const Position *position) {
    return 2 * position->counts[CELL_SAFE] + position->counts[CELL_TRAP];
}

/* In ratings.c, which `make ratings` writes. */
extern const int16_t sos_ratings[SOS_MAX_STRENGTH];

/* How a strength plays this position: with less work where the move is clear or cannot matter. */
Strength sos_strength_for(int number, const Position *position, unsigned reductions);

#endif
