#include "search/control/control.h"

#include <stdlib.h>

#include "search/control/regions.h"
#include "search/core/moves.h"

enum { WORK_PER_NODE = 32 };

/* Each pass is slower than the last, and more often right. It begins with the last one's move. */
static const struct {
    int loony_chain;
    bool splits;
} PASSES[] = {{3, true}, {4, true}, {4, false}, {5, false}};

enum { PASS_COUNT = sizeof PASSES / sizeof *PASSES };

struct Control {
    int16_t moves[MAX_MOVES];
    int count;
    int pass;
    int next; /* in this pass, the moves before it have lost */
    int verdict, move;
    bool is_quiet[2 * GRID_CELLS]; /* by move */
    Fight fight;
};

/* With points on offer, a move must take or spoil one, or hand the last back with another on it. */
static bool is_candidate(Position *position, int move) {
    int scoring = position->counts[CELL_SCORING];
    if (!scoring || position_answers_offer(position, move)) return true;
    if (scoring > 1 || !position_offers(position, move)) return false;
    Undo played = sos_position_play(position, move);
    bool is_on_same_cell = position->counts[CELL_SCORING] == 1;
    sos_position_undo(position, played);
    return is_on_same_cell;
}

Control *sos_control_new(Position *position, const int16_t *moves, int count, size_t table_bytes) {
    Control *control = calloc(1, sizeof *control);
    if (!control) return NULL;
    if (!sos_fight_init(&control->fight, position, table_bytes)) {
        sos_control_free(control);
        return NULL;
    }
    for (int i = 0; i < count; i++) {
        if (!i || is_candidate(position, moves[i])) control->moves[control->count++] = moves[i];
        control->is_quiet[moves[i]] =
            !position->counts[CELL_SCORING] && !position_offers(position, moves[i]);
    }
    control->move = moves[0];
    return control;
}

void sos_control_free(Control *control) {
    if (!control) return;
    sos_table_free(&control->fight.table);
    free(control);
}

static bool is_finished(const Control *control) {
    return control->fight.has_given_up || control->pass == PASS_COUNT;
}

static void end_pass(Control *control, bool wins) {
    if (wins) sos_moves_bring_forward(control->moves, control->next, 0);
    control->move = control->moves[0];
    control->verdict = wins ? 1 : -1;
    control->next = 0;
    control->pass++;
}

bool sos_control_run(Control *control, uint64_t *nodes, uint64_t limit) {
    Fight *fight = &control->fight;
    uint64_t start = fight->board.work;
    uint64_t end = start + (limit - *nodes) * WORK_PER_NODE;
    while (!is_finished(control) && fight->board.work < end) {
        fight->board.loony_chain = PASSES[control->pass].loony_chain;
        fight->splits = PASSES[control->pass].splits;
        int move = control->moves[control->next];
        bool wins = sos_fight_is_won_by(fight, move, end);
        if (fight->stopped) {
            if (control->verdict >= 0 && control->is_quiet[move]) control->move = move;
        } else if (wins || ++control->next == control->count) {
            end_pass(control, wins);
        }
    }
    *nodes += (fight->board.work - start) / WORK_PER_NODE;
    return is_finished(control);
}

int sos_control_verdict(const Control *control) {
    return control->verdict;
}

int sos_control_move(const Control *control) {
    return control->move;
}
