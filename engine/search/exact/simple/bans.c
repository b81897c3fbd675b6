#include "search/exact/simple/bans.h"

static bool is_upheld(const Bans *bans, const Field *field, int move) {
    LiveLine lines[FIELD_MAX_LINES];
    for (int i = sos_field_lines_wanting(field, move, lines); i--;)
        if (lines[i].count == 1 && bans->moves[move_rival(lines[i].others[0])]) return true;
    return false;
}

void sos_bans_find(Bans *bans, const Field *field) {
    int16_t moves[FIELD_MAX_MOVES];
    int count = sos_field_legal_moves(field, moves);
    *bans = (Bans){0};
    for (int i = 0; i < count; i++)
        bans->moves[moves[i]] = field_offers(field, moves[i]);
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            if (!bans->moves[moves[i]] || is_upheld(bans, field, moves[i])) continue;
            bans->moves[moves[i]] = false;
            changed = true;
        }
    }
}
