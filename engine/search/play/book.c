#include "search/play/book.h"

static int wide_side(const Field *field) {
    return max(field->columns, field->rows);
}

/* The field's cell that the book counts as `index`, seen in one of the reflections. */
static int cell_at(const Field *field, int index, int reflection) {
    int along = index % wide_side(field);
    int across = index / wide_side(field);
    int cell = field->columns < field->rows ? field_cell(across, along) : field_cell(along, across);
    return sos_field_reflect(field, cell, reflection);
}

static uint64_t key_in_reflection(const Field *field, int reflection) {
    uint64_t key = 0;
    for (int index = field->columns * field->rows; index--;)
        key = key * 3 + (field->letters[cell_at(field, index, reflection)] + 1U) % 3;
    int shape = wide_side(field) * 8 + min(field->columns, field->rows);
    return key << 8 | (uint64_t)(shape << 1 | field->simple);
}

uint64_t sos_book_key(const Field *field) {
    if (wide_side(field) > BOOK_LONGEST_SIDE || field->players != 2 || field->per_line ||
        field->directions != 4)
        return 0;
    uint64_t least = UINT64_MAX;
    for (int reflection = 0; reflection < field_reflections(field); reflection++) {
        uint64_t key = key_in_reflection(field, reflection);
        if (key < least) least = key;
    }
    return least;
}

/* A reflection that gives the key: the first one from `start` on. */
static int find_reflection(const Field *field, uint64_t key, int start) {
    while (key_in_reflection(field, start) != key)
        start = (start + 1) % field_reflections(field);
    return start;
}

Opening sos_book_entry(const Field *field, int move, int value) {
    uint64_t key = sos_book_key(field);
    int reflection = find_reflection(field, key, 0);
    int index = 0;
    while (cell_at(field, index, reflection) != move_cell(move))
        index++;
    return (Opening){key, (int8_t)move_at(index, move_letter(move)), (int8_t)value};
}

int sos_opening_move(const Opening *opening, const Field *field, int variant) {
    int reflection = find_reflection(field, opening->key, variant);
    int cell = cell_at(field, move_cell(opening->move), reflection);
    return move_at(cell, move_letter(opening->move));
}

int sos_book_move(const Field *field, Random *random, int *value) {
    uint64_t key = sos_book_key(field);
    const Opening *chosen = NULL;
    for (int i = 0, found = 0; i < sos_opening_count; i++)
        if (sos_openings[i].key == key && !random_below(random, ++found)) chosen = &sos_openings[i];
    if (!chosen) return NO_MOVE;
    *value = (int)chosen->value;
    return sos_opening_move(chosen, field, random_below(random, field_reflections(field)));
}
