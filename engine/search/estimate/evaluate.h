/* Judgement of positions that are too large to solve. Nothing here is proved. */
#ifndef SOS_SEARCH_EVALUATE_H
#define SOS_SEARCH_EVALUATE_H

#include "search/core/position.h"

/* Estimates count in fractions of a point. A won simple game counts as SIMPLE_WIN. */
enum { POINT = 64, SIMPLE_WIN = 16 * POINT };

/* The most that chance adds to a quiet move at the root, to vary the play. */
enum { JITTER = 48 };

/* What being in control is worth: the opponent has run out of quiet moves, and must offer. */
int sos_evaluate_stakes(const Position *position);

/* The share of the stakes that the mover gets, on average over solved positions. A row is for a
 * number of tempo offers, or the last for the simple game. Then come the parity of the safe and
 * dead cells together, and a column for each number of safe cells. With more, nobody can tell. */
enum { SHARE_ROWS = 5, SHARE_COLUMNS = 10, WHOLE_SHARE = 100 };
extern const int16_t sos_shares[SHARE_ROWS][2][SHARE_COLUMNS];

typedef struct {
    int row, parity, column;
} ShareIndex;

ShareIndex sos_evaluate_index(const Position *position, int tempo_offers);

/* The mover's prospects where no point is on offer. See shortlist.h for `tempo_offers`. */
int sos_evaluate(const Position *position, int tempo_offers);

/* How much there will be to fight over, whoever it favours. A level game is of no use to the better
 * player, and the more traps there are, the harder the ending is to count. */
int sos_evaluate_sharpness(const Position *position);

#endif
