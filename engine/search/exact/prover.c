#include "search/exact/prover.h"

#include <stdlib.h>

#include "search/exact/general/general_prover.h"
#include "search/exact/simple/simple_prover.h"

struct Prover {
    Layout layout;
    GeneralProver *general;
    SimpleProver *simple;
    bool searching;
    int points, sign; /* the answer is `points`, plus `sign` times that of the search */
};

static bool is_decided(const Field *field) {
    return field->simple && field->counts[CELL_SCORING];
}

bool sos_prover_accepts(const Field *field, unsigned reductions) {
    /* A key has one byte for the turns in hand, and each line can add one. */
    return field->players == 2 && sos_layout_fits(field, reductions) &&
           field->turns + LAYOUT_LINES <= UINT8_MAX;
}

Prover *sos_prover_new(const Field *field, unsigned reductions, size_t table_bytes) {
    Prover *prover = calloc(1, sizeof *prover);
    if (!prover) return NULL;
    sos_layout_build(&prover->layout, field, reductions);
    if (field->simple)
        prover->simple = sos_simple_new(&prover->layout, reductions, table_bytes);
    else
        prover->general = sos_general_new(&prover->layout, field, reductions, table_bytes);
    if (prover->simple || prover->general) return prover;
    free(prover);
    return NULL;
}

void sos_prover_free(Prover *prover) {
    if (!prover) return;
    sos_general_free(prover->general);
    sos_simple_free(prover->simple);
    free(prover);
}

static void ask_simple(Prover *prover, const Field *field, int goal) {
    prover->searching = false;
    if (prover->points)
        prover->points = prover->points > 0 ? 1 : -1;
    else if (is_decided(field) || goal > 1)
        prover->points = prover->sign;
    else if (goal < 0)
        prover->points = -prover->sign;
    else
        prover->searching = true;
    if (prover->searching) sos_simple_ask(prover->simple, field, goal);
}

void sos_prover_ask(Prover *prover, Field *field, const int *moves, int count, int goal) {
    Played played[PROVER_MAX_MOVES];
    int asker = field->mover;
    int lead = sos_field_lead(field, asker);
    for (int i = 0; i < count; i++)
        played[i] = sos_field_play(field, moves[i]);
    prover->points = sos_field_lead(field, asker) - lead;
    prover->sign = field->mover == asker ? 1 : -1;
    int rest = prover->sign > 0 ? goal - prover->points : 1 - goal + prover->points;
    prover->searching = true;
    if (prover->simple)
        ask_simple(prover, field, rest);
    else
        sos_general_ask(prover->general, field, rest);
    while (count)
        sos_field_undo(field, played[--count]);
}

bool sos_prover_run(Prover *prover, uint64_t *nodes, uint64_t limit, int *answer) {
    int value = 0;
    ++*nodes; /* so that a long run of easy questions still adds up to a step */
    if (prover->searching &&
        !(prover->simple ? sos_simple_run(prover->simple, nodes, limit, &value)
                         : sos_general_run(prover->general, nodes, limit, &value)))
        return false;
    *answer = prover->points + prover->sign * value;
    return true;
}
