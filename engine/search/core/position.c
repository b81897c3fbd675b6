#include "search/core/position.h"

#include <string.h>

#include "rules/queries.h"
#include "search/core/random.h"

static uint32_t tally_unit(int letter, int held) {
    return 1U << (16 * letter + 4 * held);
}

static bool is_wanted(uint32_t tally, int letter, int held) {
    return tally & 15 * tally_unit(letter, held);
}

static CellKind kind_of(uint32_t tally) {
    if (is_wanted(tally, END, 2) || is_wanted(tally, MIDDLE, 2)) return CELL_SCORING;
    if (is_wanted(tally, END, 1) && is_wanted(tally, MIDDLE, 1)) return CELL_TRAP;
    return tally ? CELL_SAFE : CELL_DEAD;
}

/* Adds the cell to the set of its kind (sign 1) or takes it out (sign -1). */
static void update_cell_kind(Position *position, int cell, int sign) {
    CellKind kind = kind_of(position->tallies[cell]);
    position->cells[kind][cell >> 6] ^= bit(cell & 63);
    position->counts[kind] += sign;
}

static void add_to_tally(Position *position, int cell, uint32_t change) {
    update_cell_kind(position, cell, -1);
    position->tallies[cell] += change;
    update_cell_kind(position, cell, 1);
}

/* `empties` has a bit for each of the line's three places that is empty. */
static uint64_t line_hash(int middle, int direction, int empties) {
    return scramble((uint64_t)middle * 32 + (uint64_t)direction * 8 + (uint64_t)empties);
}

static bool fits(int letter, int wanted) {
    return letter == EMPTY || letter == wanted;
}

/* Brings one line up to date with a move at `place` (0 to 2) in it, or with its undoing (sign -1).
 * The tally of the move's own cell is left alone, so it is right again once the move is undone. */
static inline void update_line(Position *position, int move, int direction, int place, int sign) {
    int step = direction_step(direction);
    int start = move_cell(move) - place * step;
    int places[2] = {place == 0 ? 1 : 0, place == 2 ? 1 : 2};
    int empties = 1 << place;
    for (int i = 0; i < 2; i++) {
        int letter = position->letters[start + places[i] * step];
        if (!fits(letter, places[i] & 1)) return;
        empties |= (letter == EMPTY) << places[i];
    }
    int held = 3 - bits_count((uint64_t)empties);
    bool lives_on = move_letter(move) == (place & 1) && held < 2;
    position->lines[held] -= sign;
    position->hash ^= line_hash(start + step, direction, empties);
    if (lives_on) {
        position->lines[held + 1] += sign;
        position->hash ^= line_hash(start + step, direction, empties ^ 1 << place);
    }
    for (int i = 0; i < 2; i++) {
        if (!(empties >> places[i] & 1)) continue;
        uint32_t unit = tally_unit(places[i] & 1, held);
        uint32_t change = (lives_on ? unit << 4 : 0) - unit;
        add_to_tally(position, start + places[i] * step, change * (uint32_t)sign);
    }
}

static void update_lines(Position *position, int move, int sign) {
    update_cell_kind(position, move_cell(move), -sign);
    position->empties -= sign;
    if (!position->tallies[move_cell(move)]) return;
    for (int direction = 0; direction < position->directions; direction++) {
        update_line(position, move, direction, 0, sign);
        update_line(position, move, direction, 1, sign);
        update_line(position, move, direction, 2, sign);
    }
}

static void write_letter(Position *position, int move) {
    update_lines(position, move, 1);
    position->letters[move_cell(move)] = (uint8_t)move_letter(move);
}

Undo sos_position_play(Position *position, int move) {
    Undo played = {move, position_points(position, move), position->mover, position->turns};
    write_letter(position, move);
    position->scores[position->mover] += played.points;
    position->turns = sos_turns_left(position->turns, played.points, position->per_line);
    sos_pass_turn(&position->mover, &position->turns, position->players);
    return played;
}

void sos_position_undo(Position *position, Undo played) {
    position->mover = played.mover;
    position->turns = played.turns;
    position->scores[played.mover] -= played.points;
    position->letters[move_cell(played.move)] = EMPTY;
    update_lines(position, played.move, -1);
}

static void add_empty_lines(Position *position, int middle) {
    for (int direction = 0; direction < position->directions; direction++) {
        int step = direction_step(direction);
        if (position->letters[middle - step] == WALL || position->letters[middle + step] == WALL)
            continue;
        position->lines[0]++;
        position->hash ^= line_hash(middle, direction, 7);
        for (int place = 0; place < 3; place++)
            add_to_tally(position, middle + (place - 1) * step, tally_unit(place & 1, 0));
    }
}

void sos_position_load(Position *position, const SosGame *game) {
    SosRules rules = rules_of(game);
    SosStatus status = status_of(game);
    *position = (Position){
        .columns = rules.columns,
        .rows = rules.rows,
        .players = rules.players,
        .directions = sos_rules_directions(&rules),
        .simple = rules.mode == SOS_SIMPLE,
        .per_line = sos_rules_save_turns(&rules),
        .oso = sos_rules_letter(&rules, 0) == SOS_O,
        .changed_rules = sos_rules_changed(&rules),
        .mover = status.over ? bits_first(status.winners) : status.mover,
        .turns = max(status.turns, 1),
        .empties = rules.columns * rules.rows,
    };
    memcpy(position->scores, status.scores, sizeof status.scores);
    memset(position->letters, WALL, sizeof position->letters);
    for (int i = 0; i < position->empties; i++) {
        int cell = cell_at(i % rules.columns, i / rules.columns);
        position->letters[cell] = EMPTY;
        update_cell_kind(position, cell, 1);
    }
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (position->letters[cell] == EMPTY) add_empty_lines(position, cell);
    for (int cell = GRID_ORIGIN; cell < GRID_CELLS; cell++) {
        SosCell place = {cell_column(cell), cell_row(cell)};
        int move = sos_position_import(position, (SosMove){sos_game_letter(game, place), place});
        if (move != NO_MOVE) write_letter(position, move);
    }
}

SosMove sos_position_export(const Position *position, int move) {
    SosLetter letter = (move_letter(move) == END) != position->oso ? SOS_S : SOS_O;
    return (SosMove){letter, {cell_column(move_cell(move)), cell_row(move_cell(move))}};
}

int sos_position_import(const Position *position, SosMove move) {
    if (move.letter != SOS_S && move.letter != SOS_O) return NO_MOVE;
    if (move.cell.column < 0 || move.cell.column >= position->columns) return NO_MOVE;
    if (move.cell.row < 0 || move.cell.row >= position->rows) return NO_MOVE;
    int cell = cell_at(move.cell.column, move.cell.row);
    if (position->letters[cell] != EMPTY) return NO_MOVE;
    return move_at(cell, (move.letter == SOS_S) != position->oso ? END : MIDDLE);
}

int sos_position_reflect(const Position *position, int cell, int reflection) {
    int x = reflection & 1 ? position->columns - 1 - cell_column(cell) : cell_column(cell);
    int y = reflection & 2 ? position->rows - 1 - cell_row(cell) : cell_row(cell);
    return reflection & 4 ? cell_at(y, x) : cell_at(x, y);
}

int sos_position_first(const Position *position, CellKind kind) {
    int word = 0;
    while (!position->cells[kind][word])
        word++;
    return word * 64 + bits_first(position->cells[kind][word]);
}

int sos_position_cells(const Position *position, CellKind kind, int16_t *out) {
    int count = 0;
    for (int word = 0; count < position->counts[kind]; word++)
        for (uint64_t rest = position->cells[kind][word]; rest; rest &= rest - 1)
            out[count++] = (int16_t)(word * 64 + bits_first(rest));
    return count;
}

int sos_position_legal_moves(const Position *position, int16_t *out) {
    int count = 0;
    for (int move = 0; count < 2 * position->empties; move++)
        if (position->letters[move_cell(move)] == EMPTY) out[count++] = (int16_t)move;
    return count;
}

/* The moves in cells of one kind that do, or do not, lie on a line that holds `held` letters. */
static int list_moves(const Position *position, CellKind kind, int held, bool on_line,
                      int16_t *out) {
    int16_t cells[SOS_MAX_CELLS];
    int cell_count = sos_position_cells(position, kind, cells);
    int count = 0;
    for (int i = 0; i < cell_count; i++)
        for (int letter = END; letter <= MIDDLE; letter++)
            if ((position_lines(position, move_at(cells[i], letter), held) > 0) == on_line)
                out[count++] = (int16_t)move_at(cells[i], letter);
    return count;
}

int sos_position_scoring_moves(const Position *position, int16_t *out) {
    return list_moves(position, CELL_SCORING, 2, true, out);
}

int sos_position_quiet_moves(const Position *position, int16_t *out) {
    return list_moves(position, CELL_SAFE, 1, false, out);
}

int sos_position_lines_wanting(const Position *position, int move,
                               LiveLine out[MAX_LINES_PER_MOVE]) {
    int count = 0;
    for (int direction = 0; direction < position->directions; direction++) {
        for (int place = move_letter(move); place < 3; place += 2) {
            LiveLine line = {.direction = direction};
            bool live = true;
            for (int other = 0; other < 3; other++) {
                int cell = move_cell(move) + (other - place) * direction_step(direction);
                live &= fits(position->letters[cell], other & 1);
                if (other != place && position->letters[cell] == EMPTY)
                    line.others[line.count++] = move_at(cell, other & 1);
            }
            if (live) out[count++] = line;
        }
    }
    return count;
}

int sos_position_lead(const Position *position, int player) {
    int best_other = 0;
    for (int other = 0; other < position->players; other++)
        if (other != player) best_other = max(best_other, position->scores[other]);
    return position->scores[player] - best_other;
}
