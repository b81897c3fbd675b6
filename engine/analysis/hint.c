/* The reason for a move: the first of SosReason that is true of it. */
#include "rules/error.h"
#include "rules/sized.h"
#include "search/core/position.h"

/* Counting quiet moves gives up at these limits, and then claims nothing. */
enum { COUNT_DEPTH = 14, COUNT_NODES = 6000 };

const char *sos_reason_name(SosReason reason) {
    static const char names[][sizeof "sacrifices"] = {
        "scores",    "gives-up",   "declines", "sets-up", "sacrifices", "forced",
        "sets-trap", "last-quiet", "settled",  "wins",    "draws",      "quiet",
    };
    return (unsigned)reason <= SOS_REASON_QUIET ? names[reason] : "";
}

/* With quiet moves alone, can `player` make sure that the opponent is the one who must offer? */
static bool outlasts(Field *field, int player, int depth, int *nodes) {
    int passes = field->counts[CELL_DEAD];
    if (field->counts[CELL_SAFE] + passes > depth || --*nodes < 0) return false;
    int16_t moves[2 * COUNT_DEPTH];
    int count = sos_field_quiet_moves(field, moves);
    if (passes) moves[count++] = (int16_t)field_pass(field);
    bool own_turn = field->mover == player;
    for (int i = 0; i < count; i++) {
        Played played = sos_field_play(field, moves[i]);
        bool succeeds = outlasts(field, player, depth - 1, nodes);
        sos_field_undo(field, played);
        if (succeeds == own_turn) return own_turn;
    }
    return !own_turn && field->blanks;
}

static bool keeps_last_quiet_move(Field *after, int player) {
    int nodes = COUNT_NODES;
    return after->players == 2 && !after->counts[CELL_SCORING] &&
           outlasts(after, player, COUNT_DEPTH, &nodes);
}

/* The field's position before the move and after it. */
typedef struct {
    Field before, after;
    int move;
} Change;

typedef bool CellTest(const Change *change, int cell);

/* Does the cell share with the move a line that the move completes or leaves a letter short?
 * `blanks` is 0 for the one and 1 for the other. */
static bool shares_line(const Change *change, int cell, int blanks) {
    for (int direction = 0; direction < change->after.directions; direction++) {
        int step = field_step(direction);
        for (int place = 0; place < 3; place++) {
            int fitting = 0, empty = 0;
            bool passes_cell = false;
            for (int i = 0; i < 3; i++) {
                int member = move_cell(change->move) + (i - place) * step;
                fitting += change->after.letters[member] == (i & 1);
                empty += change->after.letters[member] == BLANK;
                passes_cell |= member == cell;
            }
            if (passes_cell && empty == blanks && fitting + empty == 3) return true;
        }
    }
    return false;
}

static bool is_in_scored_line(const Change *change, int cell) {
    return shares_line(change, cell, 0);
}

static bool is_offered(const Change *change, int cell) {
    return change->after.letters[cell] == BLANK && shares_line(change, cell, 1);
}

static bool is_new_trap(const Change *change, int cell) {
    return field_is_frozen(&change->after, cell) && !field_is_frozen(&change->before, cell);
}

static void add_cell(SosHint *hint, int cell) {
    hint->cells[hint->cell_count++] = (SosCell){field_column(cell), field_row(cell)};
}

/* A move changes only the 17 cells that share a line with it, so they fit. */
static int add_cells(SosHint *hint, const Change *change, CellTest *test) {
    for (int cell = FIELD_ORIGIN; cell < FIELD_CELLS; cell++)
        if (test(change, cell)) add_cell(hint, cell);
    return hint->cell_count;
}

static void add_richest_move(SosHint *hint, const Field *field) {
    int16_t moves[FIELD_MAX_MOVES];
    int count = sos_field_scoring_moves(field, moves);
    for (int i = 0; i < count; i++) {
        if (field_points(field, moves[i]) <= hint->value) continue;
        hint->value = field_points(field, moves[i]);
        hint->cell_count = 0;
        add_cell(hint, move_cell(moves[i]));
    }
}

static SosReason explain_quiet(SosHint *hint, Change *change) {
    hint->value = add_cells(hint, change, is_new_trap);
    if (hint->value) return SOS_REASON_SETS_TRAP;
    if (keeps_last_quiet_move(&change->after, change->before.mover)) return SOS_REASON_LAST_QUIET;
    if (!field_live_lines(&change->before)) return SOS_REASON_SETTLED;
    if (!hint->exact || hint->outcome < 0) return SOS_REASON_QUIET;
    hint->value = hint->outcome;
    return hint->value ? SOS_REASON_WINS : SOS_REASON_DRAWS;
}

/* Sets the hint's value and cells. */
static SosReason explain(SosHint *hint, Change *change) {
    const Field *before = &change->before;
    bool plays_again = before->turns > 1;
    hint->value = field_points(before, change->move);
    if (hint->value) {
        add_cells(hint, change, is_in_scored_line);
        return SOS_REASON_SCORES;
    }
    if (before->counts[CELL_SCORING] && !plays_again) {
        add_richest_move(hint, before);
        return keeps_last_quiet_move(&change->after, before->mover) ? SOS_REASON_GIVES_UP
                                                                    : SOS_REASON_DECLINES;
    }
    hint->value = field_offers(before, change->move);
    if (!hint->value) return explain_quiet(hint, change);
    add_cells(hint, change, is_offered);
    if (plays_again) return SOS_REASON_SETS_UP;
    return before->counts[CELL_FROZEN] < before->blanks ? SOS_REASON_SACRIFICES : SOS_REASON_FORCED;
}

SosResult sos_game_hint(const SosGame *game, const SosSearchReport *report, SosHint *hint,
                        SosError *error) {
    static const char complaint[] = "A hint needs a game, the report of a legal move, and a place.";
    if (!game || !report) return sos_fail(error, SOS_BAD_ARGUMENT, complaint);
    Change change;
    sos_field_load(&change.before, game);
    if (field_is_over(&change.before)) return sos_fail(error, SOS_GAME_OVER, "The game is over.");
    change.move = sos_field_import(&change.before, report->move);
    if (change.move == NO_MOVE) return sos_fail(error, SOS_BAD_ARGUMENT, complaint);
    change.after = change.before;
    sos_field_play(&change.after, change.move);

    SosHint full = {.size = sizeof full, .move = report->move};
    /* The sum is wide because the report may hold any number. */
    int64_t outcome = (int64_t)report->value + sos_field_lead(&change.before, change.before.mover);
    full.exact = report->exact && change.before.players == 2;
    full.outcome = full.exact ? (int)outcome : 0;
    full.reason = explain(&full, &change);
    if (sos_sized_write(&full, hint, SOS_SIZE_THROUGH(SosHint, outcome))) return SOS_OK;
    return sos_fail(error, SOS_BAD_ARGUMENT, complaint);
}
