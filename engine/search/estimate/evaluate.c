#include "search/estimate/evaluate.h"

enum {
    /* The sharpness of a trap, and of a live line with no letter or with one. */
    SHARP_TRAP = 40,
    SHARP_EMPTY_LINE = 16,
    SHARP_STARTED_LINE = 24,
};

int sos_evaluate_stakes(const Position *position) {
    int traps = position->counts[CELL_TRAP];
    if (position->simple) return traps ? SIMPLE_WIN : 0;
    /* A lone S..S yields a point from two traps. Larger clusters yield more from each. */
    return traps * POINT * (16 + min(traps, 16)) / 40;
}

ShareIndex sos_evaluate_index(const Position *position, int tempo_offers) {
    int safe = position->counts[CELL_SAFE];
    return (ShareIndex){position->simple ? SHARE_ROWS - 1 : min(tempo_offers, SHARE_ROWS - 2),
                        (safe + position->counts[CELL_DEAD]) & 1, safe};
}

int sos_evaluate(const Position *position, int tempo_offers) {
    int stakes = sos_evaluate_stakes(position);
    /* A spare turn can be used to open a chain and take it, which is as good as control. */
    if (position->turns > 1) return stakes;
    ShareIndex at = sos_evaluate_index(position, tempo_offers);
    if (at.column >= SHARE_COLUMNS) return 0;
    return stakes * sos_shares[at.row][at.parity][at.column] / WHOLE_SHARE;
}

int sos_evaluate_sharpness(const Position *position) {
    return SHARP_TRAP * position->counts[CELL_TRAP] + SHARP_EMPTY_LINE * position->lines[0] +
           SHARP_STARTED_LINE * position->lines[1];
}
