/* A player that sees every line, and never looks ahead. */
#ifndef SOS_SEARCH_GREEDY_H
#define SOS_SEARCH_GREEDY_H

#include "search/core/position.h"
#include "search/core/random.h"

/* Where every move offers a point, greedy play picks the best of a sample this large. */
enum { GREEDY_OFFERS_TRIED = 24 };

/* Takes the most points, or else plays a quiet move, or else gives away the least. */
int sos_greedy_move(Position *position, Random *random);

/* Of a sample of the moves, the one that opens the shortest chain; or the longest, if the mover
 * has a spare turn with which to take it. */
int sos_best_offer(Position *position, int tries, Random *random);

/* Takes a move at random out of a list. */
static inline int moves_draw(int16_t *moves, int *count, Random *random) {
    int pick = random_below(random, *count);
    int move = moves[pick];
    moves[pick] = moves[--*count];
    return move;
}

#endif
