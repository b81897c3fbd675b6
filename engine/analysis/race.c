#include "analysis/race.h"

#include "search/exact/prover.h"

enum { TABLE_BYTES = 1 << 18 };

bool sos_race_favours(const Position *position, int player, uint64_t limit) {
    Position simple = *position;
    simple.simple = true;
    simple.per_line = false;
    simple.changed_rules |= SOS_RULE_BIT(SOS_RULE_MODE);
    simple.changed_rules &= ~SOS_RULE_BIT(SOS_RULE_BONUS);
    simple.scores[0] = simple.scores[1] = 0;
    if (!sos_prover_accepts(&simple, REDUCE_ALL)) return false;
    Prover *prover = sos_prover_new(&simple, REDUCE_ALL, TABLE_BYTES);
    if (!prover) return false;
    bool is_mover = position->mover == player;
    uint64_t nodes = 0;
    int answer;
    sos_prover_ask(prover, &simple, NULL, 0, is_mover ? 1 : 0);
    bool is_proved = sos_prover_run(prover, &nodes, limit, &answer);
    sos_prover_free(prover);
    return is_proved && (is_mover ? answer > 0 : answer < 0);
}
