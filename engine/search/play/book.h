/* Best moves for the first positions on small boards, which are too slow to solve in play. */
#ifndef SOS_SEARCH_BOOK_H
#define SOS_SEARCH_BOOK_H

#include "search/core/position.h"
#include "search/core/random.h"

enum { BOOK_LONGEST_SIDE = 5 };

/* Cells are counted in reading order, on the board turned so that it is no taller than wide. */
typedef struct {
    uint64_t key;
    int8_t move, value;
} Opening;

/* In openings.c, which `make book` writes. */
extern const Opening sos_openings[];
extern const int sos_opening_count;

/* The same for all reflections of a position, or 0 for rules and boards that have no book. */
uint64_t sos_book_key(const Position *position);

/* The book's entry for a move. The position must have a key. */
Opening sos_book_entry(const Position *position, int move, int value);

/* The entry's move on a position with its key. `variant` chooses among equal reflections. */
int sos_opening_move(const Opening *opening, const Position *position, int variant);

/* A move that keeps the exact `*value`, or NO_MOVE. */
int sos_book_move(const Position *position, Random *random, int *value);

#endif
