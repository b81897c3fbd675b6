#include "key.h"

#include <stdio.h>
#include <string.h>

static int shown_cell(const Position *position, int index, int reflection) {
    int cell = cell_at(index % position->columns, index / position->columns);
    return sos_position_reflect(position, cell, reflection);
}

PositionKey key_of(const Position *position) {
    PositionKey least;
    for (int reflection = 0; reflection < position_reflections(position); reflection++) {
        PositionKey key = {.reflection = reflection};
        int length = sprintf(key.text, "%dx%d %u %d ", position->columns, position->rows,
                             position->changed_rules, position->turns);
        for (int i = 0; i < position->columns * position->rows; i++)
            key.text[length++] = "SO-"[position->letters[shown_cell(position, i, reflection)]];
        if (!reflection || strcmp(key.text, least.text) < 0) least = key;
    }
    return least;
}

bool key_equals(const PositionKey *a, const PositionKey *b) {
    return strcmp(a->text, b->text) == 0;
}

int key_carry_move(int move, const PositionKey *from, const Position *to) {
    int index = 0;
    while (shown_cell(to, index, from->reflection) != move_cell(move))
        index++;
    return move_at(shown_cell(to, index, key_of(to).reflection), move_letter(move));
}
