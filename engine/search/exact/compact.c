#include "search/exact/compact.h"

#include <string.h>

#include "search/exact/simple/bans.h"

/* What a layout has to hold. */
typedef struct {
    Bans bans;
    bool needs[FIELD_CELLS];
    int cell_count, line_count;
    struct {
        int first;
        LiveLine rest;
    } lines[LAYOUT_LINES];
} Plan;

static bool plan_line(Plan *plan, int first, LiveLine rest) {
    int open = !plan->bans.moves[first];
    for (int i = 0; i < rest.count; i++)
        open += !plan->bans.moves[rest.others[i]];
    if (open < rest.count) return true; /* harmless, as in standoff.c */
    if (plan->line_count == LAYOUT_LINES) return false;
    plan->lines[plan->line_count].first = first;
    plan->lines[plan->line_count++].rest = rest;
    for (int i = -1; i < rest.count; i++) {
        bool *needs = &plan->needs[move_cell(i < 0 ? first : rest.others[i])];
        plan->cell_count += !*needs;
        *needs = true;
    }
    return plan->cell_count <= LAYOUT_CELLS;
}

static bool make_plan(Plan *plan, const Field *field, unsigned reductions) {
    memset(plan, 0, sizeof *plan);
    if (field->simple && reductions & REDUCE_BANS && !field->counts[CELL_SCORING])
        sos_bans_find(&plan->bans, field);
    for (int move = 0; move < 2 * FIELD_CELLS; move++) {
        if (field->letters[move_cell(move)] != BLANK) continue;
        LiveLine lines[FIELD_MAX_LINES];
        for (int i = sos_field_lines_wanting(field, move, lines); i--;) {
            bool comes_first = !lines[i].count || move < lines[i].others[0];
            if (comes_first && !plan_line(plan, move, lines[i])) return false;
        }
    }
    return true;
}

bool sos_layout_fits(const Field *field, unsigned reductions) {
    Plan plan;
    return make_plan(&plan, field, reductions);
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

/* Puts `set` into each entry of a byte's table that has the index's bit. */
static void add_to_byte_table(Lines table[256], int index, Lines set) {
    for (int byte = 0; byte < 256; byte++)
        if (byte >> (index & 7) & 1) table[byte] |= set;
}

static void add_line(Layout *layout, int first, LiveLine rest) {
    int line = layout->line_count++;
    Moves wanted = moves_only(find_move(layout, first));
    for (int i = 0; i < rest.count; i++)
        wanted |= moves_only(find_move(layout, rest.others[i]));
    layout->holding[2 - rest.count] |= lines_only(line);
    add_to_byte_table(layout->wanted[line >> 3], line, wanted);
    while (set_any(wanted))
        layout->wanting[moves_take(&wanted)] |= lines_only(line);
}

static void add_cell(Layout *layout, const Plan *plan, int cell) {
    const bool *banned = &plan->bans.moves[move_at(cell, END)];
    if (!plan->needs[cell]) {
        layout->left_out += banned[END] && banned[MIDDLE];
        return;
    }
    Cells own = bit(layout->cell_count);
    layout->open |= (Moves){banned[END] ? 0 : own, banned[MIDDLE] ? 0 : own};
    layout->field_cells[layout->cell_count++] = (int16_t)cell;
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

void sos_layout_build(Layout *layout, const Field *field, unsigned reductions) {
    Plan plan;
    make_plan(&plan, field, reductions);
    memset(layout, 0, sizeof *layout);
    for (int cell = 0; cell < FIELD_CELLS; cell++)
        add_cell(layout, &plan, cell);
    for (int i = 0; i < plan.line_count; i++)
        add_line(layout, plan.lines[i].first, plan.lines[i].rest);
    for (int cell = 0; cell < layout->cell_count; cell++) {
        Lines lines = layout->wanting[move_at(cell, END)] | layout->wanting[move_at(cell, MIDDLE)];
        add_to_byte_table(layout->crossing[cell >> 3], cell, lines);
    }
    for (int reflection = 1; reflection < field_reflections(field); reflection++)
        layout->symmetry_count +=
            find_symmetry(layout, field, reflection, &layout->symmetries[layout->symmetry_count]);
}
