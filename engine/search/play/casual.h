/* Players that do not search. */
#ifndef SOS_SEARCH_CASUAL_H
#define SOS_SEARCH_CASUAL_H

#include "search/core/position.h"
#include "search/core/random.h"

/* Where every move offers a point, greedy play picks the best of a sample this large. */
enum { GREEDY_OFFERS_TRIED = 24 };

/* How well a person sees lines, in percent. Diagonals are the easiest to miss, and so is whatever
 * lies far from the last move. */
typedef struct {
    int points[4]; /* by direction: sees a line that can be completed */
    int offers[4]; /* by direction: sees that a move would offer a line */
    int far_away;  /* what is left of `points` far from the last move */
} Eyesight;

/* Takes the points that it sees, or else plays a move in which it sees no harm, mostly near
 * `last_move` (which may be NO_MOVE). */
int sos_casual_move(Position *position, const Eyesight *eyesight, int last_move, Random *random);

/* Takes the most points, or else plays a quiet move, or else gives away the least. */
int sos_greedy_move(Position *position, Random *random);

#endif
