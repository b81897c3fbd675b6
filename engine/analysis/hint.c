/* The reason for a move: the most telling of those that are true of it. */
#include "analysis/race.h"
#include "rules/error.h"
#include "rules/queries.h"
#include "search/play/mirror.h"

/* A hint speaks of the race only where a person could check it, and a proof is quick. Before
 * that, it may speak of the mirror. */
enum { RACE_CELLS = 14, RACE_NODES = 6000 };

const char *sos_reason_name(SosReason reason) {
    static const char names[][sizeof "sacrifices"] = {
        "scores",     "gives-up", "declines", "sets-up", "sacrifices", "forced",  "sets-trap",
        "last-quiet", "settled",  "wins",     "draws",   "quiet",      "mirrors",
    };
    return (unsigned)reason <= SOS_REASON_MIRRORS ? names[reason] : "";
}

static bool is_countable(const Position *position) {
    return position->empties - position->counts[CELL_TRAP] <= RACE_CELLS;
}

static bool keeps_last_quiet_move(const Position *after, int player) {
    return after->empties && after->turns == 1 && !after->counts[CELL_SCORING] &&
           is_countable(after) && sos_race_favours(after, player, RACE_NODES);
}

typedef struct {
    Position before, after;
    int move;
} Change;

typedef bool CellTest(const Change *change, int cell);

/* Does the cell share with the move a line that the move completes or leaves a letter short?
 * `empties` is 0 for the one and 1 for the other. */
static bool shares_line(const Change *change, int cell, int empties) {
    for (int direction = 0; direction < change->after.directions; direction++) {
        int step = direction_step(direction);
        for (int place = 0; place < 3; place++) {
            int fitting = 0, empty = 0;
            bool passes_cell = false;
            for (int i = 0; i < 3; i++) {
                int member = move_cell(change->move) + (i - place) * step;
                fitting += change->after.letters[member] == (i & 1);
                empty += change->after.letters[member] == EMPTY;
                passes_cell |= member == cell;
            }
            if (passes_cell && empty == empties && fitting + empty == 3) return true;
        }
    }
    return false;
}

static bool is_in_scored_line(const Change *change, int cell) {
    return shares_line(change, cell, 0);
}

static bool is_offered(const Change *change, int cell) {
    return change->after.letters[cell] == EMPTY && shares_line(change, cell, 1);
}

static bool is_new_trap(const Change *change, int cell) {
    return position_is_trap(&change->after, cell) && !position_is_trap(&change->before, cell);
}

static void add_cell(SosHint *hint, int cell) {
    hint->cells[hint->cell_count++] = (SosCell){cell_column(cell), cell_row(cell)};
}

/* A move changes only the 17 cells that share a line with it, so they fit. */
static int add_cells(SosHint *hint, const Change *change, CellTest *test) {
    for (int cell = GRID_ORIGIN; cell < GRID_CELLS; cell++)
        if (test(change, cell)) add_cell(hint, cell);
    return hint->cell_count;
}

static void add_richest_move(SosHint *hint, const Position *position) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_scoring_moves(position, moves);
    for (int i = 0; i < count; i++) {
        if (position_points(position, moves[i]) <= hint->value) continue;
        hint->value = position_points(position, moves[i]);
        hint->cell_count = 0;
        add_cell(hint, move_cell(moves[i]));
    }
}

static SosReason explain_quiet(SosHint *hint, const Change *change) {
    hint->value = add_cells(hint, change, is_new_trap);
    if (hint->value) return SOS_REASON_SETS_TRAP;
    if (keeps_last_quiet_move(&change->after, change->before.mover)) return SOS_REASON_LAST_QUIET;
    if (!position_live_lines(&change->before)) return SOS_REASON_SETTLED;
    if (!is_countable(&change->after) && sos_is_mirrored(&change->after)) return SOS_REASON_MIRRORS;
    if (!hint->exact || hint->outcome < 0) return SOS_REASON_QUIET;
    hint->value = hint->outcome;
    return hint->value ? SOS_REASON_WINS : SOS_REASON_DRAWS;
}

/* Sets the hint's value and cells. */
static SosReason explain(SosHint *hint, const Change *change) {
    const Position *before = &change->before;
    bool plays_again = before->turns > 1;
    hint->value = position_points(before, change->move);
    if (hint->value) {
        add_cells(hint, change, is_in_scored_line);
        return SOS_REASON_SCORES;
    }
    if (before->counts[CELL_SCORING] && !plays_again) {
        add_richest_move(hint, before);
        return keeps_last_quiet_move(&change->after, before->mover) ? SOS_REASON_GIVES_UP
                                                                    : SOS_REASON_DECLINES;
    }
    hint->value = position_offers(before, change->move);
    if (!hint->value) return explain_quiet(hint, change);
    add_cells(hint, change, is_offered);
    if (plays_again) return SOS_REASON_SETS_UP;
    return before->counts[CELL_TRAP] < before->empties ? SOS_REASON_SACRIFICES : SOS_REASON_FORCED;
}

SosResult sos_game_hint(const SosGame *game, const SosSearchReport *report, SosHint *hint,
                        SosError *error) {
    static const char complaint[] = "A hint needs a game, the report of a legal move, and a place.";
    if (!game || !report || !hint) return sos_fail(error, SOS_BAD_ARGUMENT, complaint);
    SosStatus status = status_of(game);
    if (status.over) return sos_fail(error, SOS_GAME_OVER, "The game is over.");
    Change change;
    sos_position_load(&change.before, game);
    change.move = sos_position_import(&change.before, report->move);
    if (change.move == NO_MOVE) return sos_fail(error, SOS_BAD_ARGUMENT, complaint);
    change.after = change.before;
    sos_position_play(&change.after, change.move);

    SosHint full = {.move = report->move};
    /* The sum is wide because the report may hold any number. */
    int64_t outcome =
        (int64_t)report->value + sos_position_lead(&change.before, change.before.mover);
    full.exact = report->exact && change.before.players == 2;
    full.outcome = full.exact ? (int)outcome : 0;
    full.reason = explain(&full, &change);
    *hint = full;
    return SOS_OK;
}
