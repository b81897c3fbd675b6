/* The moves that the lookahead spends its time on. Leaving the rest out is a guess. */
#ifndef SOS_SEARCH_SHORTLIST_H
#define SOS_SEARCH_SHORTLIST_H

#include "search/field.h"
#include "search/random.h"

/* Offers that were found, where the search starts, to cost more than they could win. */
typedef struct {
    bool hopeless[2 * FIELD_CELLS];
} Shortlist;

typedef struct {
    int count;
    int worth_searching; /* those at the front */
} RootMoves;

/* Lists every legal move, with one for all dead cells. They are shuffled, but `first` and then the
 * likely ones are in front, in case time is short. */
RootMoves sos_shortlist_root(const Field *field, int first, Random *random, int16_t *moves);

/* Judges the offer that has just been played. Returns the moves that this took. */
int sos_shortlist_screen(Shortlist *shortlist, Field *field, int offer);

/* The moves below the root. Returns the count. */
int sos_shortlist_moves(const Shortlist *shortlist, const Field *field, int16_t *moves);

/* Keeps the order of the others. */
void sos_moves_bring_forward(int16_t *moves, int from, int to);

/* Sorts the move at `index` in among those before it, by falling value, and returns its place. */
int sos_moves_file_by_value(int16_t *moves, int *values, int index, int value);

#endif
