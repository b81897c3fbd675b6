/* A player that goes by eye, as a person does. It never means to give a point away or to leave one
 * lying, but it overlooks lines: most of all diagonal ones, and those far from the last move. */
#ifndef SOS_SEARCH_CASUAL_H
#define SOS_SEARCH_CASUAL_H

#include "search/core/position.h"
#include "search/core/random.h"

/* The chances are in percent, for a line across or down that lies near the last move. */
typedef struct {
    uint8_t misses_point; /* a line that it could complete */
    uint8_t misses_offer; /* a line that its move would leave a letter short */
    uint8_t choices;      /* the moves that it compares */
} Habits;

/* Takes the most points that it sees. If there are none, it plays the liveliest of a few moves that
 * look harmless, or else the one that gives away the least. `last_move` may be NO_MOVE. */
int sos_casual_move(Position *position, Habits habits, int last_move, Random *random);

#endif
