#include "search/estimate/chain.h"

#include "search/estimate/evaluate.h"

enum {
    LONGEST_CHAIN = 16,
    WIDEST_CHAIN = 3, /* scoring cells at once */
};

static bool is_optional_point(const Position *position, int move) {
    return position_is_isolated(position, move_cell(move)) &&
           !position_points(position, move_other_letter(move)) &&
           (!position->per_line || position_points(position, move) == 1);
}

int sos_chain_move(const Position *position) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_scoring_moves(position, moves);
    int best = NO_MOVE;
    int best_worth = INT32_MIN;
    for (int i = 0; i < count; i++) {
        int move = moves[i];
        int spoiler = move_other_letter(move);
        int worth = 4 * (position_points(position, move) - position_points(position, spoiler)) +
                    2 * (position_offers(position, move) - position_offers(position, spoiler));
        if (is_optional_point(position, move)) worth -= 256;
        if (worth > best_worth) {
            best = move;
            best_worth = worth;
        }
    }
    return best;
}

Chain sos_chain_follow(Position *position) {
    Undo played[LONGEST_CHAIN];
    Chain chain = {0};
    while (position->counts[CELL_SCORING]) {
        chain.runs_away =
            chain.length == LONGEST_CHAIN || position->counts[CELL_SCORING] > WIDEST_CHAIN;
        if (chain.runs_away) break;
        int move = sos_chain_move(position);
        chain.forks |= position->counts[CELL_SCORING] > 1;
        chain.keeps_control = is_optional_point(position, move);
        played[chain.length] = sos_position_play(position, move);
        chain.points += played[chain.length++].points;
    }
    chain.stakes = sos_evaluate_stakes(position);
    for (int i = chain.length; i--;)
        sos_position_undo(position, played[i]);
    return chain;
}
