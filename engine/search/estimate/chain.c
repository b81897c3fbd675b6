#include "search/estimate/chain.h"

#include "search/estimate/evaluate.h"

enum {
    LONGEST_CHAIN = 16,
    WIDEST_CHAIN = 3, /* scoring cells at once */
};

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
