#include "search/core/position.h"

#include <string.h>

#include "search/core/random.h"

static uint32_t tally_unit(int letter, int held) {
    return 1U << (16 * letter + 4 * held);
}

static bool is_wanted(uint32_t tally, int letter, int held) {
    return tally & 15 * tally_unit(letter, held);
}

static CellKind kind_of(uint32_t tally) {
    if (is_wanted(tally, END, 2) || is_wanted(tally, MIDDLE, 2)) return CELL_SCORING;
    if (is_wanted(tally, END, 1) && is_wanted(tally, MIDDLE, 1)) return CELL_FROZEN;
    return tally ? CELL_SAFE : CELL_DEAD;
}

/* Adds the cell to the set of its kind (sign 1) or takes it out (sign -1). */
static void update_cell_kind(Field *field, int cell, int sign) {
    CellKind kind = kind_of(field->tallies[cell]);
    field->cells[kind][cell >> 6] ^= bit(cell & 63);
    field->counts[kind] += sign;
}

static void add_to_tally(Field *field, int cell, uint32_t change) {
    update_cell_kind(field, cell, -1);
    field->tallies[cell] += change;
    update_cell_kind(field, cell, 1);
}

/* `blanks` has a bit for each of the line's three places that is empty. */
static uint64_t line_hash(int middle, int direction, int blanks) {
    return scramble((uint64_t)middle * 32 + (uint64_t)direction * 8 + (uint64_t)blanks);
}

static bool fits(int letter, int wanted) {
    return letter == BLANK || letter == wanted;
}

/* Brings one line up to date with a move at `place` (0 to 2) in it, or with its undoing (sign -1).
 * The tally of the move's own cell is left alone, so it is right again once the move is undone. */
static inline void update_line(Field *field, int move, int direction, int place, int sign) {
    int step = field_step(direction);
    int start = move_cell(move) - place * step;
    int places[2] = {place == 0 ? 1 : 0, place == 2 ? 1 : 2};
    int blanks = 1 << place;
    for (int i = 0; i < 2; i++) {
        int letter = field->letters[start + places[i] * step];
        if (!fits(letter, places[i] & 1)) return;
        blanks |= (letter == BLANK) << places[i];
    }
    int held = 3 - bits_count((uint64_t)blanks);
    bool lives_on = move_letter(move) == (place & 1) && held < 2;
    field->lines[held] -= sign;
    field->hash ^= line_hash(start + step, direction, blanks);
    if (lives_on) {
        field->lines[held + 1] += sign;
        field->hash ^= line_hash(start + step, direction, blanks ^ 1 << place);
    }
    for (int i = 0; i < 2; i++) {
        if (!(blanks >> places[i] & 1)) continue;
        uint32_t unit = tally_unit(places[i] & 1, held);
        uint32_t change = (lives_on ? unit << 4 : 0) - unit;
        add_to_tally(field, start + places[i] * step, change * (uint32_t)sign);
    }
}

static void update_lines(Field *field, int move, int sign) {
    update_cell_kind(field, move_cell(move), -sign);
    field->blanks -= sign;
    if (!field->tallies[move_cell(move)]) return;
    for (int direction = 0; direction < field->directions; direction++) {
        update_line(field, move, direction, 0, sign);
        update_line(field, move, direction, 1, sign);
        update_line(field, move, direction, 2, sign);
    }
}

Played sos_field_play(Field *field, int move) {
    Played played = {move, field_points(field, move), field->mover, field->turns};
    update_lines(field, move, 1);
    field->letters[move_cell(move)] = (uint8_t)move_letter(move);
    field->scores[field->mover] += played.points;
    field->turns += (field->per_line ? played.points : played.points > 0) - 1;
    if (!field->turns) {
        field->turns = 1;
        field->mover = field->mover + 1 == field->players ? 0 : field->mover + 1;
    }
    return played;
}

void sos_field_undo(Field *field, Played played) {
    field->mover = played.mover;
    field->turns = played.turns;
    field->scores[played.mover] -= played.points;
    field->letters[move_cell(played.move)] = BLANK;
    update_lines(field, played.move, -1);
}

static void add_empty_lines(Field *field, int middle) {
    for (int direction = 0; direction < field->directions; direction++) {
        int step = field_step(direction);
        if (field->letters[middle - step] == WALL || field->letters[middle + step] == WALL)
            continue;
        field->lines[0]++;
        field->hash ^= line_hash(middle, direction, 7);
        for (int place = 0; place < 3; place++)
            add_to_tally(field, middle + (place - 1) * step, tally_unit(place & 1, 0));
    }
}

void sos_field_load(Field *field, const SosGame *game) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &rules);
    *field = (Field){
        .columns = rules.columns,
        .rows = rules.rows,
        .players = rules.players,
        .directions = rules.diagonals ? 4 : 2,
        .simple = rules.mode == SOS_SIMPLE,
        .per_line = rules.mode == SOS_GENERAL && rules.bonus == SOS_PER_LINE,
        .swapped = rules.word == SOS_WORD_OSO,
        .turns = 1,
        .blanks = rules.columns * rules.rows,
    };
    memset(field->letters, WALL, sizeof field->letters);
    for (int i = 0; i < field->blanks; i++) {
        int cell = field_cell(i % rules.columns, i / rules.columns);
        field->letters[cell] = BLANK;
        update_cell_kind(field, cell, 1);
    }
    for (int cell = 0; cell < FIELD_CELLS; cell++)
        if (field->letters[cell] == BLANK) add_empty_lines(field, cell);
    SosMove move;
    for (int i = 0; sos_game_move(game, i, &move, NULL) == SOS_OK; i++)
        sos_field_play(field, sos_field_import(field, move));
}

SosMove sos_field_export(const Field *field, int move) {
    SosLetter letter = (move_letter(move) == END) != field->swapped ? SOS_S : SOS_O;
    return (SosMove){letter, {field_column(move_cell(move)), field_row(move_cell(move))}};
}

int sos_field_import(const Field *field, SosMove move) {
    if (move.letter != SOS_S && move.letter != SOS_O) return NO_MOVE;
    if (move.cell.column < 0 || move.cell.column >= field->columns) return NO_MOVE;
    if (move.cell.row < 0 || move.cell.row >= field->rows) return NO_MOVE;
    int cell = field_cell(move.cell.column, move.cell.row);
    if (field->letters[cell] != BLANK) return NO_MOVE;
    return move_at(cell, (move.letter == SOS_S) != field->swapped ? END : MIDDLE);
}

int sos_field_reflect(const Field *field, int cell, int reflection) {
    int x = reflection & 1 ? field->columns - 1 - field_column(cell) : field_column(cell);
    int y = reflection & 2 ? field->rows - 1 - field_row(cell) : field_row(cell);
    return reflection & 4 ? field_cell(y, x) : field_cell(x, y);
}

int sos_field_first(const Field *field, CellKind kind) {
    int word = 0;
    while (!field->cells[kind][word])
        word++;
    return word * 64 + bits_first(field->cells[kind][word]);
}

int sos_field_cells(const Field *field, CellKind kind, int16_t *out) {
    int count = 0;
    for (int word = 0; count < field->counts[kind]; word++)
        for (uint64_t rest = field->cells[kind][word]; rest; rest &= rest - 1)
            out[count++] = (int16_t)(word * 64 + bits_first(rest));
    return count;
}

int sos_field_legal_moves(const Field *field, int16_t *out) {
    int count = 0;
    for (int move = 0; count < 2 * field->blanks; move++)
        if (field->letters[move_cell(move)] == BLANK) out[count++] = (int16_t)move;
    return count;
}

/* The moves in cells of one kind that do, or do not, lie on a line that holds `held` letters. */
static int list_moves(const Field *field, CellKind kind, int held, bool on_line, int16_t *out) {
    int16_t cells[SOS_MAX_CELLS];
    int cell_count = sos_field_cells(field, kind, cells);
    int count = 0;
    for (int i = 0; i < cell_count; i++)
        for (int letter = END; letter <= MIDDLE; letter++)
            if ((field_lines(field, move_at(cells[i], letter), held) > 0) == on_line)
                out[count++] = (int16_t)move_at(cells[i], letter);
    return count;
}

int sos_field_scoring_moves(const Field *field, int16_t *out) {
    return list_moves(field, CELL_SCORING, 2, true, out);
}

int sos_field_quiet_moves(const Field *field, int16_t *out) {
    return list_moves(field, CELL_SAFE, 1, false, out);
}

int sos_field_lines_wanting(const Field *field, int move, LiveLine out[FIELD_MAX_LINES]) {
    int count = 0;
    for (int direction = 0; direction < field->directions; direction++) {
        for (int place = move_letter(move); place < 3; place += 2) {
            LiveLine line = {.direction = direction};
            bool live = true;
            for (int other = 0; other < 3; other++) {
                int cell = move_cell(move) + (other - place) * field_step(direction);
                live &= fits(field->letters[cell], other & 1);
                if (other != place && field->letters[cell] == BLANK)
                    line.others[line.count++] = move_at(cell, other & 1);
            }
            if (live) out[count++] = line;
        }
    }
    return count;
}

int sos_field_lead(const Field *field, int player) {
    int best_other = 0;
    for (int other = 0; other < field->players; other++)
        if (other != player) best_other = max(best_other, field->scores[other]);
    return field->scores[player] - best_other;
}
