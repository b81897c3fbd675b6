/* The search for three or more players. There the others need not gang up on the mover, so minimax
 * is the wrong model. Each candidate is scored by greedy games played out from it, and after every
 * round the worse half is dropped. */
#ifndef SOS_SEARCH_PLAYOUTS_H
#define SOS_SEARCH_PLAYOUTS_H

#include "search/core/position.h"
#include "search/core/random.h"

enum { PLAYOUT_CANDIDATES = 64 };

typedef struct {
    const Position *position;
    Random random;
    int16_t moves[PLAYOUT_CANDIDATES]; /* best first, as of the last complete lap */
    int rewards[PLAYOUT_CANDIDATES];
    int count, next;
    int laps, laps_to_cut;
    bool playing; /* `game` is part of the way through the playout of candidate `next` */
    Position game;
} Playouts;

/* Borrows the position. `first_laps` playouts of each candidate come before the first cut. */
void sos_playouts_init(Playouts *playouts, const Position *position, int first_move, Random random,
                       int first_laps);

/* Returns true once one move is left, or false once `*nodes` gets to `limit`. */
bool sos_playouts_run(Playouts *playouts, uint64_t *nodes, uint64_t limit);

#endif
