#include "search/play/book.h"

static int wide_side(const Position *position) {
    return max(position->columns, position->rows);
}

/* The position's cell that the book counts as `index`, seen in one of the reflections. */
static int book_cell(const Position *position, int index, int reflection) {
    int along = index % wide_side(position);
    int across = index / wide_side(position);
    int cell = position->columns < position->rows ? cell_at(across, along) : cell_at(along, across);
    return sos_position_reflect(position, cell, reflection);
}

static uint64_t key_in_reflection(const Position *position, int reflection) {
    uint64_t key = 0;
    for (int index = position->columns * position->rows; index--;)
        key = key * 3 + (position->letters[book_cell(position, index, reflection)] + 1U) % 3;
    int shape = wide_side(position) * 8 + min(position->columns, position->rows);
    return key << 8 | (uint64_t)(shape << 1 | position->simple);
}

uint64_t sos_book_key(const Position *position) {
    if (wide_side(position) > BOOK_LONGEST_SIDE || position->players != 2 || position->per_line ||
        position->directions != 4)
        return 0;
    uint64_t least = UINT64_MAX;
    for (int reflection = 0; reflection < position_reflections(position); reflection++) {
        uint64_t key = key_in_reflection(position, reflection);
        if (key < least) least = key;
    }
    return least;
}

/* A reflection that gives the key: the first one from `start` on. */
static int find_reflection(const Position *position, uint64_t key, int start) {
    while (key_in_reflection(position, start) != key)
        start = (start + 1) % position_reflections(position);
    return start;
}

Opening sos_book_entry(const Position *position, int move, int value) {
    uint64_t key = sos_book_key(position);
    int reflection = find_reflection(position, key, 0);
    int index = 0;
    while (book_cell(position, index, reflection) != move_cell(move))
        index++;
    return (Opening){key, (int8_t)move_at(index, move_letter(move)), (int8_t)value};
}

int sos_opening_move(const Opening *opening, const Position *position, int variant) {
    int reflection = find_reflection(position, opening->key, variant);
    int cell = book_cell(position, move_cell(opening->move), reflection);
    return move_at(cell, move_letter(opening->move));
}

int sos_book_move(const Position *position, Random *random, int *value) {
    uint64_t key = sos_book_key(position);
    const Opening *chosen = NULL;
    for (int i = 0, found = 0; i < sos_opening_count; i++)
        if (sos_openings[i].key == key && !random_below(random, ++found)) chosen = &sos_openings[i];
    if (!chosen) return NO_MOVE;
    *value = (int)chosen->value;
    return sos_opening_move(chosen, position, random_below(random, position_reflections(position)));
}
