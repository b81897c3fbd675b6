#include "search/evaluate.h"

enum {
    /* The count of quiet moves is half believed where the safe cells, squared, are this many. */
    COUNT_TRUST = 16,
    LONGEST_CHAIN = 16,
    WIDEST_CHAIN = 3, /* scoring cells at once */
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

static bool is_lever(const Field *field, int move) {
    return field_is_detached(field, move_cell(move)) && !field_points(field, move_rival(move)) &&
           (!field->per_line || field_points(field, move) == 1);
}

int sos_chain_move(const Field *field) {
    int16_t moves[FIELD_MAX_MOVES];
    int count = sos_field_scoring_moves(field, moves);
    int best = NO_MOVE;
    int best_worth = INT32_MIN;
    for (int i = 0; i < count; i++) {
        int move = moves[i];
        int rival = move_rival(move);
        int worth = 4 * (field_points(field, move) - field_points(field, rival)) +
                    2 * (field_offers(field, move) - field_offers(field, rival));
        if (is_lever(field, move)) worth -= 256;
        if (worth > best_worth) {
            best = move;
            best_worth = worth;
        }
    }
    return best;
}

Chain sos_chain_follow(Field *field) {
    Played played[LONGEST_CHAIN];
    Chain chain = {0};
    while (field->counts[CELL_SCORING]) {
        chain.runs_away =
            chain.length == LONGEST_CHAIN || field->counts[CELL_SCORING] > WIDEST_CHAIN;
        if (chain.runs_away) break;
        int move = sos_chain_move(field);
        chain.forks |= field->counts[CELL_SCORING] > 1;
        chain.keeps_control = is_lever(field, move);
        played[chain.length] = sos_field_play(field, move);
        chain.points += played[chain.length++].points;
    }
    chain.stakes = sos_evaluate_stakes(field);
    for (int i = chain.length; i--;)
        sos_field_undo(field, played[i]);
    return chain;
}
