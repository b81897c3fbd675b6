/* Forward pruning: the moves that the lookahead spends its time on. Leaving the rest out is a
 * guess. */
#ifndef SOS_SEARCH_SHORTLIST_H
#define SOS_SEARCH_SHORTLIST_H

#include "search/core/position.h"
#include "search/core/random.h"

/* What was found of the offers in a cell, by letter. It stands until something nearby changes. */
typedef struct {
    uint32_t surroundings; /* a hash of them, or 0 before the first look */
    bool hopeless[2], is_listed[2];
} Screening;

/* A tempo offer is a cheap sacrifice whose taker must move next, so it serves as a quiet move. */
typedef struct {
    Screening screenings[GRID_CELLS];
    int16_t tempo_offers[MAX_MOVES]; /* all that have been seen */
    int tempo_count;
} Shortlist;

typedef struct {
    int count;
    int worth_searching; /* those at the front */
} RootMoves;

/* Lists every legal move, with one for all dead cells. They are shuffled, but `first` and then the
 * likely ones are in front, in case time is short. */
RootMoves sos_shortlist_root(const Position *position, int first, Random *random, int16_t *moves);

/* Is the move an offer that costs more than it could win? No point may be on offer already. This
 * and the next add their work to `*nodes`. */
bool sos_shortlist_is_hopeless(Shortlist *shortlist, Position *position, int move, uint64_t *nodes);

/* The moves below the root. Returns the count. */
int sos_shortlist_moves(Shortlist *shortlist, Position *position, int16_t *moves, uint64_t *nodes);

/* Of the tempo offers seen so far, how many can still be played. */
int sos_shortlist_tempo_offers(const Shortlist *shortlist, const Position *position);

#endif
