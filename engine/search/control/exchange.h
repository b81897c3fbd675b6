/* What follows an offer: its taker scores for a while, and then makes a move that does not score.
 *
 * An offer is loony, as in Dots and Boxes, if the taker can choose who moves first once it is over,
 * and so wins the fight for control whatever else is on the board. Any other offer is a sacrifice,
 * and may pass the move as a quiet move does.
 */
#ifndef SOS_SEARCH_EXCHANGE_H
#define SOS_SEARCH_EXCHANGE_H

#include "search/control/sketch.h"
#include "search/exact/compact.h"

enum { MOST_GAPS = 12, ZONE_BITS = 128 };

typedef struct {
    int16_t gaps[MOST_GAPS]; /* for each line on offer, the move that takes it */
    int count;               /* may be more than there is room for */
    int points;              /* of the last move */
} Exchange;

static inline void exchange_add(Exchange *exchange, int gap) {
    if (exchange->count < MOST_GAPS) exchange->gaps[exchange->count] = (int16_t)gap;
    exchange->count++;
}

/* A set of cells, by their numbers in `ExchangeBoard.zones`. */
typedef Lines Zone;

/* A move in a position with no point on offer. What is known of it holds until a letter is written
 * in its `reach`. */
typedef struct {
    Zone cells; /* its own, and those that the taker could fill */
    Zone reach; /* the same, and unless it is loony, all that share a live line with them */
    int move;
    bool is_loony;
} Option;

typedef struct {
    Sketch sketch;
    /* By cell: the set of it alone. Past ZONE_BITS empty cells, some have to share a bit. */
    Zone zones[GRID_CELLS];
    bool per_line;
    int loony_chain; /* a chain of this many points is taken to be loony */
    uint64_t work;
} ExchangeBoard;

/* Writes a letter, which the caller must erase. */
Exchange sos_exchange_play(ExchangeBoard *board, const Exchange *before, int move);

static inline void exchange_erase(ExchangeBoard *board, int move) {
    board->sketch.letters[move_cell(move)] = EMPTY;
}

/* Can a taker who has `taken` points so far be sure of control, with no further search? */
bool sos_exchange_is_loony(const ExchangeBoard *board, const Exchange *exchange, int taken);

/* Fills in an option for its move. */
void sos_exchange_screen(ExchangeBoard *board, Option *option);

#endif
