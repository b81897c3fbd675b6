/* Best moves for the first positions on small boards, which are too slow to solve in play.
 *
 * Cells are counted in reading order, on the board turned so that it is no taller than wide.
 */
#ifndef SOS_SEARCH_BOOK_H
#define SOS_SEARCH_BOOK_H

#include "search/core/position.h"

enum {
    BOOK_LONGEST_SIDE = 6,
    BOOK_NO_MOVE = 2 * BOOK_LONGEST_SIDE * BOOK_LONGEST_SIDE, /* the slot for the opening itself */
    BOOK_SLOTS = BOOK_NO_MOVE + 1,
    BOOK_MOST_MOVES = 8, /* one for each reflection */
    BOOK_NO_ANSWER = ' ',
    BOOK_FIRST_ANSWER = '#',
};

/* A position, and a slot for each move from it. One character a slot keeps the download small. */
typedef struct {
    uint64_t key;
    char answers[BOOK_SLOTS + 1]; /* moves, counted from BOOK_FIRST_ANSWER */
    char values[BOOK_SLOTS + 1];  /* to the player who answers, counted from '0' */
} Opening;

/* `make book` writes the first, and `make proved-book` the second. Each ends in a key of 0. */
extern const Opening sos_openings[], sos_proved_openings[];

/* The key of one reflection of a position, or 0 for rules and boards that have no book. */
uint64_t sos_book_key(const Position *position, int reflection);

/* Lists moves that keep the exact `*value`, some perhaps twice, and returns the count. */
int sos_book_moves(const Position *position, int16_t moves[BOOK_MOST_MOVES], int *value);

#endif
