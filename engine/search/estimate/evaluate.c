#include "search/estimate/evaluate.h"

enum {
    /* The sharpness of a trap, and of a live line with no letter or with one. */
    SHARP_TRAP = 40,
    SHARP_EMPTY_LINE = 16,
    SHARP_STARTED_LINE = 24,
    /* A safe cell is a threat, since the letter that fills it may undo traps. An O undoes most. */
    SHARP_BOTH_QUIET = -24,
    SHARP_END_QUIET = -36,
    SHARP_MIDDLE_QUIET = -66,
    /* If one letter offers there, each empty line that wants the other can make the cell a trap. */
    SHARP_WAY_TO_TRAP = 12,
    /* With no more empty cells than these, too few moves are left for that to matter much. */
    LITTLE_ROOM = 36,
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

static int safe_cell_sharpness(const Position *position, int cell) {
    int end = move_at(cell, END);
    int middle = move_at(cell, MIDDLE);
    if (position_offers(position, end))
        return SHARP_MIDDLE_QUIET + SHARP_WAY_TO_TRAP * position_lines(position, middle, 0);
    if (position_offers(position, middle))
        return SHARP_END_QUIET + SHARP_WAY_TO_TRAP * position_lines(position, end, 0);
    return SHARP_BOTH_QUIET;
}

int sos_evaluate_sharpness(const Position *position) {
    int sharpness = SHARP_TRAP * position->counts[CELL_TRAP] +
                    SHARP_EMPTY_LINE * position->lines[0] + SHARP_STARTED_LINE * position->lines[1];
    if (position->simple || position->empties <= LITTLE_ROOM) return sharpness;
    int16_t cells[SOS_MAX_CELLS];
    for (int i = sos_position_cells(position, CELL_SAFE, cells); i--;)
        sharpness += safe_cell_sharpness(position, cells[i]);
    return sharpness;
}
