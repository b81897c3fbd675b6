/* In a solved position that is lost or level, finds the best move that leaves the opponent the most
 * ways to go wrong.
 *
 * Only tempting replies count: those that score, or failing any, the quiet ones. Otherwise the
 * best swindle would be to offer a line and hope that it is overlooked. */
#ifndef SOS_SEARCH_SWINDLE_H
#define SOS_SEARCH_SWINDLE_H

#include "search/exact/prover.h"

typedef struct {
    int wrong, all;
} Odds;

typedef struct {
    Prover *prover;
    Position *position;
    const int16_t *moves;
    int count;
    int value;
    int move; /* the best so far */
    Odds best;
    int hope; /* the value that a wrong reply lets the mover reach */
    int candidate;
    int16_t replies[MAX_MOVES];
    int waiting; /* replies still to be judged, once the candidate is known to keep the value */
    Odds odds;   /* with the waiting replies counted as wrong */
    bool asking;
} Swindle;

/* `value` is the position's, and `move` keeps it. Of equal moves it takes the first in `moves`.
 * It borrows those, the prover and the position. Returns false where there is nothing to gain. */
bool sos_swindle_init(Swindle *swindle, Prover *prover, Position *position, const int16_t *moves,
                      int count, int move, int value);

/* Returns true once it has finished, or false once `*nodes` gets to `limit`. */
bool sos_swindle_run(Swindle *swindle, uint64_t *nodes, uint64_t limit);

#endif
