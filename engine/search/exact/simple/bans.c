#include "search/exact/simple/bans.h"

static bool is_upheld(const Bans *bans, const Position *position, int move) {
    LiveLine lines[MAX_LINES_PER_MOVE];
    for (int i = sos_position_lines_wanting(position, move, lines); i--;)
        if (lines[i].count == 1 && bans->moves[move_other_letter(lines[i].others[0])]) return true;
    return false;
}

void sos_bans_find(Bans *bans, const Position *position) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_legal_moves(position, moves);
    *bans = (Bans){0};
    for (int i = 0; i < count; i++)
        bans->moves[moves[i]] = position_offers(position, moves[i]);
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            if (!bans->moves[moves[i]] || is_upheld(bans, position, moves[i])) continue;
            bans->moves[moves[i]] = false;
            changed = true;
        }
    }
}
