#include "search/estimate/race.h"

#include <stdlib.h>

#include "search/core/moves.h"
#include "search/estimate/evaluate.h"
#include "search/exact/solver.h"

enum { SMALL_TABLE_BYTES = 1 << 18 };

struct Race {
    Position position;
    Prover *prover;
    Solver solver;
};

static int appeal_of(Position *position, int move, Random *random) {
    if (position_offers(position, move)) return -1;
    Undo played = sos_position_play(position, move);
    int appeal = sos_evaluate_sharpness(position) + random_below(random, JITTER);
    sos_position_undo(position, played);
    return appeal;
}

static int list_sharpest_first(Position *position, Random *random, int16_t *moves) {
    int appeals[MAX_MOVES];
    int count = sos_position_legal_moves(position, moves);
    for (int i = 0; i < count; i++)
        sos_moves_insert_sorted(moves, appeals, i, appeal_of(position, moves[i], random));
    return count;
}

Race *sos_race_new(const Position *position, Random random, size_t table_bytes) {
    Race *race = calloc(1, sizeof *race);
    if (!race) return NULL;
    Position *simple = &race->position;
    *simple = *position;
    simple->simple = true;
    simple->per_line = false;
    simple->changed_rules |= SOS_RULE_BIT(SOS_RULE_MODE);
    simple->changed_rules &= ~SOS_RULE_BIT(SOS_RULE_BONUS);
    simple->scores[0] = simple->scores[1] = 0;
    if (sos_prover_accepts(simple, REDUCE_ALL))
        race->prover = sos_prover_new(simple, REDUCE_ALL, table_bytes);
    if (!race->prover) {
        free(race);
        return NULL;
    }
    int16_t moves[MAX_MOVES];
    sos_solver_init(&race->solver, race->prover, simple, SOLVE_PLAY, moves,
                    list_sharpest_first(simple, &random, moves));
    return race;
}

void sos_race_free(Race *race) {
    if (!race) return;
    sos_prover_free(race->prover);
    free(race);
}

bool sos_race_run(Race *race, uint64_t *nodes, uint64_t limit) {
    return sos_solver_run(&race->solver, nodes, limit) || race->solver.bounds.upper < 1;
}

bool sos_race_is_won(const Race *race) {
    return race->solver.bounds.lower > 0;
}

int sos_race_move(const Race *race) {
    return sos_solver_move(&race->solver);
}

bool sos_race_favours(const Position *position, int player, uint64_t limit) {
    Race *race = sos_race_new(position, (Random){0}, SMALL_TABLE_BYTES);
    uint64_t nodes = 0;
    if (!race) return false;
    sos_solver_run(&race->solver, &nodes, limit);
    bool wins = position->mover == player ? sos_race_is_won(race) : race->solver.bounds.upper < 0;
    sos_race_free(race);
    return wins;
}
