#include "search/exact/compact.h"

#include <string.h>

#include "search/exact/simple/bans.h"

/* What a compact board has to hold. */
typedef struct {
    Bans bans;
    bool needs[GRID_CELLS];
    int cell_count, line_count;
    struct {
        int first;
        LiveLine rest;
    } lines[COMPACT_LINES];
} Plan;

static bool plan_line(Plan *plan, int first, LiveLine rest) {
    int allowed = !plan->bans.moves[first];
    for (int i = 0; i < rest.count; i++)
        allowed += !plan->bans.moves[rest.others[i]];
    if (allowed < rest.count) return true; /* as drop_harmless_lines in simple_state.c */
    if (plan->line_count == COMPACT_LINES) return false;
    plan->lines[plan->line_count].first = first;
    plan->lines[plan->line_count++].rest = rest;
    for (int i = -1; i < rest.count; i++) {
        bool *needs = &plan->needs[move_cell(i < 0 ? first : rest.others[i])];
        plan->cell_count += !*needs;
        *needs = true;
    }
    return plan->cell_count <= COMPACT_CELLS;
}

static bool make_plan(Plan *plan, const Position *position, unsigned reductions) {
    memset(plan, 0, sizeof *plan);
    if (position->simple && reductions & REDUCE_BANS && !position->counts[CELL_SCORING])
        sos_bans_find(&plan->bans, position);
    for (int move = 0; move < 2 * GRID_CELLS; move++) {
        if (position->letters[move_cell(move)] != EMPTY) continue;
        LiveLine lines[MAX_LINES_PER_MOVE];
        for (int i = sos_position_lines_wanting(position, move, lines); i--;) {
            bool comes_first = !lines[i].count || move < lines[i].others[0];
            if (comes_first && !plan_line(plan, move, lines[i])) return false;
        }
    }
    return true;
}

bool sos_compact_fits(const Position *position, unsigned reductions) {
    Plan plan;
    return make_plan(&plan, position, reductions);
}

int sos_compact_move(const CompactBoard *board, int position_move) {
    for (int cell = 0; cell < board->cell_count; cell++)
        if (board->position_cells[cell] == move_cell(position_move))
            return move_at(cell, move_letter(position_move));
    return PASS;
}

Moves sos_compact_played(const CompactBoard *board, const Position *position) {
    Moves played = {0, 0};
    for (int cell = 0; cell < board->cell_count; cell++) {
        int letter = position->letters[board->position_cells[cell]];
        if (letter != EMPTY) played |= moves_only(move_at(cell, letter));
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

static void add_line(CompactBoard *board, int first, LiveLine rest) {
    int line = board->line_count++;
    Moves wanted = moves_only(sos_compact_move(board, first));
    for (int i = 0; i < rest.count; i++)
        wanted |= moves_only(sos_compact_move(board, rest.others[i]));
    board->holding[2 - rest.count] |= lines_only(line);
    board->lines[line] = wanted;
    add_to_byte_table(board->wanted[line >> 3], line, wanted);
    while (set_any(wanted))
        board->wanting[moves_take(&wanted)] |= lines_only(line);
}

static void add_cell(CompactBoard *board, const Plan *plan, int cell) {
    const bool *banned = &plan->bans.moves[move_at(cell, END)];
    if (!plan->needs[cell]) {
        board->banned_cells += banned[END] && banned[MIDDLE];
        return;
    }
    Cells own = bit(board->cell_count);
    board->allowed |= (Moves){banned[END] ? 0 : own, banned[MIDDLE] ? 0 : own};
    board->position_cells[board->cell_count++] = (int16_t)cell;
}

static Cells reflect_cells(const Symmetry *symmetry, Cells cells) {
    Cells image = 0;
    for (; cells; cells &= cells - 1)
        image |= bit(symmetry->cells[bits_first(cells)]);
    return image;
}

static Lines reflect_lines(const Symmetry *symmetry, Lines lines) {
    Lines image = {0, 0};
    for (; set_any(lines); lines = lines_without_first(lines))
        image |= lines_only(symmetry->lines[lines_first(lines)]);
    return image;
}

static Moves reflect_moves(const Symmetry *symmetry, Moves moves) {
    return (Moves){reflect_cells(symmetry, moves[END]), reflect_cells(symmetry, moves[MIDDLE])};
}

void sos_compact_reflect(const CompactBoard *board, Lines *live, Cells *empty, Moves *allowed) {
    const Symmetry *chosen = NULL;
    Cells filled = compact_cells(board) ^ *empty;
    Lines own_lines = *live;
    for (int i = 0; i < board->symmetry_count; i++) {
        Cells cells = compact_cells(board) ^ reflect_cells(&board->symmetries[i], filled);
        if (cells > *empty) continue;
        Lines lines = reflect_lines(&board->symmetries[i], own_lines);
        if (cells == *empty && lines[0] >= (*live)[0]) continue;
        chosen = &board->symmetries[i];
        *empty = cells;
        *live = lines;
    }
    if (chosen) *allowed = reflect_moves(chosen, *allowed);
}

/* Succeeds if the reflection maps the live cells, and then the live lines, onto themselves. */
static bool find_symmetry(const CompactBoard *board, const Position *position, int reflection,
                          Symmetry *symmetry) {
    for (int cell = 0; cell < board->cell_count; cell++) {
        int image = sos_position_reflect(position, board->position_cells[cell], reflection);
        int move = sos_compact_move(board, move_at(image, END));
        if (move == PASS) return false;
        symmetry->cells[cell] = (uint8_t)move_cell(move);
    }
    Lines taken = {0, 0};
    for (int line = 0; line < board->line_count; line++) {
        Moves image = reflect_moves(symmetry, board->lines[line]);
        int other = 0;
        while (other < board->line_count &&
               (set_any(board->lines[other] ^ image) || set_any(taken & lines_only(other))))
            other++;
        if (other == board->line_count) return false;
        taken |= lines_only(other);
        symmetry->lines[line] = (uint8_t)other;
    }
    return true;
}

void sos_compact_build(CompactBoard *board, const Position *position, unsigned reductions) {
    Plan plan;
    make_plan(&plan, position, reductions);
    board->per_line = position->per_line;
    board->reductions = reductions;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        add_cell(board, &plan, cell);
    for (int i = 0; i < plan.line_count; i++)
        add_line(board, plan.lines[i].first, plan.lines[i].rest);
    for (int cell = 0; cell < board->cell_count; cell++) {
        Lines lines = board->wanting[move_at(cell, END)] | board->wanting[move_at(cell, MIDDLE)];
        for (int byte = 0; byte < 256; byte++)
            if (byte >> (cell & 7) & 1)
                board->crossing_twice[cell >> 3][byte] |= board->crossing[cell >> 3][byte] & lines;
        add_to_byte_table(board->crossing[cell >> 3], cell, lines);
    }
    if (!(reductions & REDUCE_SYMMETRY)) return;
    for (int reflection = 1; reflection < position_reflections(position); reflection++)
        board->symmetry_count +=
            find_symmetry(board, position, reflection, &board->symmetries[board->symmetry_count]);
}
