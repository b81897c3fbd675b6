#include "search/layout.h"

#include <string.h>

bool sos_layout_fits(const Field *field) {
    return field->blanks - field->counts[CELL_DEAD] <= LAYOUT_CELLS &&
           field_live_lines(field) <= LAYOUT_LINES;
}

/* The layout's number for a move of the field, or PASS. */
static int find_move(const Layout *layout, int field_move) {
    for (int cell = 0; cell < layout->cell_count; cell++)
        if (layout->field_cells[cell] == move_cell(field_move))
            return move_at(cell, move_letter(field_move));
    return PASS;
}

Moves sos_layout_played(const Layout *layout, const Field *field) {
    Moves played = {0, 0};
    for (int cell = 0; cell < layout->cell_count; cell++) {
        int letter = field->letters[layout->field_cells[cell]];
        if (letter != BLANK) played |= moves_only(move_at(cell, letter));
    }
    return played;
}

static Lines lines_only(int line) {
    return line < 64 ? (Lines){bit(line), 0} : (Lines){0, bit(line - 64)};
}

static void add_line_if_live(Layout *layout, const Field *field, int middle, int step) {
    Moves wanted = {0, 0};
    for (int place = 0; place < 3; place++) {
        int letter = field->letters[middle + (place - 1) * step];
        if (letter != BLANK && letter != (place & 1)) return;
    }
    for (int place = 0; place < 3; place++) {
        int cell = middle + (place - 1) * step;
        if (field->letters[cell] == BLANK)
            wanted |= moves_only(find_move(layout, move_at(cell, place & 1)));
    }
    if (!set_any(wanted)) return;
    int line = layout->line_count++;
    layout->holding[3 - set_count(wanted)] |= lines_only(line);
    for (int byte = 0; byte < 256; byte++)
        if (byte >> (line & 7) & 1) layout->wanted[line >> 3][byte] |= wanted;
    while (set_any(wanted))
        layout->wanting[moves_take(&wanted)] |= lines_only(line);
}

static Cells reflect_cells(const Symmetry *symmetry, Cells cells) {
    Cells image = 0;
    for (; cells; cells &= cells - 1)
        image |= bit(symmetry->cells[bits_first(cells)]);
    return image;
}

static Lines reflect_lines(const Symmetry *symmetry, Lines lines) {
    Lines image = {0, 0};
    for (int half = 0; half < 2; half++)
        for (uint64_t rest = lines[half]; rest; rest &= rest - 1)
            image |= lines_only(symmetry->lines[64 * half + bits_first(rest)]);
    return image;
}

static Moves reflect_moves(const Symmetry *symmetry, Moves moves) {
    return (Moves){reflect_cells(symmetry, moves[END]), reflect_cells(symmetry, moves[MIDDLE])};
}

void sos_layout_reflect(const Layout *layout, Lines *live, Cells *empty, Moves *open) {
    const Symmetry *chosen = NULL;
    Cells filled = layout_cells(layout) ^ *empty;
    Lines own_lines = *live;
    for (int i = 0; i < layout->symmetry_count; i++) {
        Cells cells = layout_cells(layout) ^ reflect_cells(&layout->symmetries[i], filled);
        if (cells > *empty) continue;
        Lines lines = reflect_lines(&layout->symmetries[i], own_lines);
        if (cells == *empty && lines[0] >= (*live)[0]) continue;
        chosen = &layout->symmetries[i];
        *empty = cells;
        *live = lines;
    }
    if (chosen) *open = reflect_moves(chosen, *open);
}

/* Succeeds if the reflection maps the live cells, and then the live lines, onto themselves. */
static bool find_symmetry(const Layout *layout, const Field *field, int reflection,
                          Symmetry *symmetry) {
    for (int cell = 0; cell < layout->cell_count; cell++) {
        int image = sos_field_reflect(field, layout->field_cells[cell], reflection);
        int move = find_move(layout, move_at(image, END));
        if (move == PASS) return false;
        symmetry->cells[cell] = (uint8_t)move_cell(move);
    }
    Lines taken = {0, 0};
    for (int line = 0; line < layout->line_count; line++) {
        Moves image = reflect_moves(symmetry, layout_line(layout, line));
        int other = 0;
        while (other < layout->line_count &&
               (set_any(layout_line(layout, other) ^ image) || set_any(taken & lines_only(other))))
            other++;
        if (other == layout->line_count) return false;
        taken |= lines_only(other);
        symmetry->lines[line] = (uint8_t)other;
    }
    return true;
}

void sos_layout_build(Layout *layout, const Field *field) {
    memset(layout, 0, sizeof *layout);
    for (int cell = 0; cell < FIELD_CELLS; cell++)
        if (field->letters[cell] == BLANK && field->tallies[cell])
            layout->field_cells[layout->cell_count++] = (int16_t)cell;
    for (int cell = 0; cell < FIELD_CELLS; cell++)
        for (int i = 0; i < field->directions && field->letters[cell] != WALL; i++)
            add_line_if_live(layout, field, cell, field_step(i));
    for (int cell = 0; cell < layout->cell_count; cell++) {
        Lines *crossing = layout->crossing[cell >> 3];
        Lines lines = layout->wanting[move_at(cell, END)] | layout->wanting[move_at(cell, MIDDLE)];
        for (int byte = 0; byte < 256; byte++)
            if (byte >> (cell & 7) & 1) crossing[byte] |= lines;
    }
    for (int reflection = 1; reflection < field_reflections(field); reflection++)
        layout->symmetry_count +=
            find_symmetry(layout, field, reflection, &layout->symmetries[layout->symmetry_count]);
}
