#include "search/estimate/evaluate.h"

enum {
    /* The count of quiet moves is half believed where the safe cells, squared, are this many. */
    COUNT_TRUST = 16,
    /* The sharpness of a frozen cell, and of a live line with no letter or with one. */
    SHARP_CELL = 24,
    SHARP_EMPTY_LINE = 16,
    SHARP_STARTED_LINE = 24,
};

int sos_evaluate_stakes(const Field *field) {
    int frozen = field->counts[CELL_FROZEN];
    if (field->simple) return frozen ? SIMPLE_WIN : 0;
    /* A lone trap yields a point from two cells. Larger clusters yield more from each. */
    return frozen * POINT * (16 + min(frozen, 16)) / 40;
}

int sos_evaluate(const Field *field, int handovers) {
    int safe = field->counts[CELL_SAFE];
    int stakes = sos_evaluate_stakes(field);
    /* If no more cells froze or thawed, whoever faces an odd number of quiet moves would make the
     * last one. Each safe cell that is left can still upset that count, and a handover does so at
     * will. A spare turn can be used to open a chain and take it, which is as good as control. */
    bool leads_count = field->turns > 1 || (safe + field->counts[CELL_DEAD]) & 1;
    int doubt = safe * safe + 4 * handovers * (handovers + 2);
    int control = field->turns > 1 ? stakes : stakes * COUNT_TRUST / (COUNT_TRUST + doubt);
    return leads_count ? control : -control;
}

int sos_evaluate_sharpness(const Field *field) {
    return SHARP_CELL * field->counts[CELL_FROZEN] + SHARP_EMPTY_LINE * field->lines[0] +
           SHARP_STARTED_LINE * field->lines[1];
}
