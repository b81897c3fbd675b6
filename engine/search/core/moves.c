#include "search/core/moves.h"

#include <string.h>

void sos_moves_bring_forward(int16_t *moves, int from, int to) {
    int16_t move = moves[from];
    memmove(moves + to + 1, moves + to, (size_t)(from - to) * sizeof *moves);
    moves[to] = move;
}

void sos_moves_put_first(int16_t *moves, int count, int move) {
    for (int i = 0; i < count; i++)
        if (moves[i] == move) sos_moves_bring_forward(moves, i, 0);
}

int sos_moves_insert_sorted(int16_t *moves, int *values, int index, int value) {
    int place = index;
    for (; place && values[place - 1] < value; place--)
        values[place] = values[place - 1];
    values[place] = value;
    sos_moves_bring_forward(moves, index, place);
    return place;
}
