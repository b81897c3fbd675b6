/* Exact values by trying every move, with no pruning of any kind and no code from the search. */
#ifndef SOS_TESTS_MINIMAX_H
#define SOS_TESTS_MINIMAX_H

#include "sos.h"

enum { MINIMAX_MOST_BLANKS = 9 };

typedef struct {
    int count, best;
    SosMove moves[2 * MINIMAX_MOST_BLANKS];
    int values[2 * MINIMAX_MOST_BLANKS];
} MoveValues;

/* For two players, in a game that is not over. */
MoveValues minimax(SosGame *game);

/* The value of one of the listed moves. */
int value_of_move(const MoveValues *values, SosMove move);

#endif
