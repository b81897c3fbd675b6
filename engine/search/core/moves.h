/* Reordering lists of moves. */
#ifndef SOS_SEARCH_MOVES_H
#define SOS_SEARCH_MOVES_H

#include <stdint.h>

/* Keeps the order of the others. */
void sos_moves_bring_forward(int16_t *moves, int from, int to);

/* Does nothing unless the move is listed. */
void sos_moves_put_first(int16_t *moves, int count, int move);

/* Sorts the move at `index` in among those before it, by falling value, and returns its place. */
int sos_moves_insert_sorted(int16_t *moves, int *values, int index, int value);

#endif
