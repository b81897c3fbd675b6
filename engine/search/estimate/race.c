#include "search/estimate/race.h"

#include <stdlib.h>

#include "search/core/moves.h"
#include "search/estimate/evaluate.h"
#include "search/exact/reductions.h"
#include "search/exact/solver.h"

struct Count {
    Field field;
    Prover *prover;
    Solver solver;
};

static int appeal_of(Field *field, int move, Random *random) {
    if (field_offers(field, move)) return -1;
    Played played = sos_field_play(field, move);
    int appeal = sos_evaluate_sharpness(field) + random_below(random, JITTER);
    sos_field_undo(field, played);
    return appeal;
}

static int list_sharpest_first(Field *field, Random *random, int16_t *moves) {
    int appeals[FIELD_MAX_MOVES];
    int listed = sos_field_legal_moves(field, moves);
    for (int i = 0; i < listed; i++)
        sos_moves_insert_sorted(moves, appeals, i, appeal_of(field, moves[i], random));
    return listed;
}

Count *sos_count_new(const Field *field, Random random, size_t table_bytes) {
    Count *count = calloc(1, sizeof *count);
    if (!count) return NULL;
    Field *simple = &count->field;
    *simple = *field;
    simple->simple = true;
    simple->per_line = false;
    simple->scores[0] = simple->scores[1] = 0;
    if (sos_prover_accepts(simple, REDUCE_ALL))
        count->prover = sos_prover_new(simple, REDUCE_ALL, table_bytes);
    if (!count->prover) {
        free(count);
        return NULL;
    }
    int16_t moves[FIELD_MAX_MOVES];
    sos_solver_init(&count->solver, count->prover, simple, SOLVE_PLAY, moves,
                    list_sharpest_first(simple, &random, moves));
    return count;
}

void sos_count_free(Count *count) {
    if (!count) return;
    sos_prover_free(count->prover);
    free(count);
}

bool sos_count_run(Count *count, uint64_t *nodes, uint64_t limit) {
    return sos_solver_run(&count->solver, nodes, limit) || count->solver.bounds.upper < 1;
}

bool sos_count_is_won(const Count *count) {
    return count->solver.bounds.lower > 0;
}

int sos_count_move(const Count *count) {
    return sos_solver_move(&count->solver);
}
