#include "search/estimate/evaluate.h"

enum {
    /* The parity of the safe cells is half believed where their number, squared, is this. */
    RACE_TRUST = 16,
    /* The sharpness of a trap, and of a live line with no letter or with one. */
    SHARP_TRAP = 24,
    SHARP_EMPTY_LINE = 16,
    SHARP_STARTED_LINE = 24,
};

int sos_evaluate_stakes(const Position *position) {
    int traps = position->counts[CELL_TRAP];
    if (position->simple) return traps ? SIMPLE_WIN : 0;
    /* A lone S..S yields a point from two traps. Larger clusters yield more from each. */
    return traps * POINT * (16 + min(traps, 16)) / 40;
}

int sos_evaluate(const Position *position, int tempo_offers) {
    int safe = position->counts[CELL_SAFE];
    int stakes = sos_evaluate_stakes(position);
    /* If no trap came or went, whoever faces an odd number of quiet moves would make the last one.
     * Each safe cell that is left can still upset that, and a tempo sacrifice does so at will. A
     * spare turn can be used to open a chain and take it, which is as good as control. */
    bool leads_race = position->turns > 1 || (safe + position->counts[CELL_DEAD]) & 1;
    int doubt = safe * safe + 4 * tempo_offers * (tempo_offers + 2);
    int control = position->turns > 1 ? stakes : stakes * RACE_TRUST / (RACE_TRUST + doubt);
    return leads_race ? control : -control;
}

int sos_evaluate_sharpness(const Position *position) {
    return SHARP_TRAP * position->counts[CELL_TRAP] + SHARP_EMPTY_LINE * position->lines[0] +
           SHARP_STARTED_LINE * position->lines[1];
}
