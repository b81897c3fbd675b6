#include "search/play/playouts.h"

#include "search/core/moves.h"
#include "search/play/greedy.h"

enum {
    WIN_REWARD = 600, /* divides among any number of winners */
    POINT_REWARD = 4,
    MOVE_COST = 4,
    MOST_SAFE_CELLS = 60, /* with more, the end is too far off for playouts to tell moves apart */
};

static void add_candidates(Playouts *playouts, int16_t *moves, int count) {
    while (count && playouts->count < PLAYOUT_CANDIDATES) {
        int pick = random_below(&playouts->random, count);
        bool known = false;
        for (int i = 0; i < playouts->count; i++)
            known |= playouts->moves[i] == moves[pick];
        if (!known) playouts->moves[playouts->count++] = moves[pick];
        moves[pick] = moves[--count];
    }
}

void sos_playouts_init(Playouts *playouts, const Position *position, int first_move, Random random,
                       int first_laps) {
    *playouts =
        (Playouts){position, random, {(int16_t)first_move}, .count = 1, .laps_to_cut = first_laps};
    bool taking = position->counts[CELL_SCORING];
    if (position->counts[CELL_SAFE] > MOST_SAFE_CELLS || (taking && position->simple)) return;
    int16_t moves[MAX_MOVES];
    int count = sos_position_scoring_moves(position, moves);
    if (position->counts[CELL_SCORING] == 1) moves[count++] = (int16_t)move_other_letter(moves[0]);
    add_candidates(playouts, moves, count);
    if (taking) return;
    count = sos_position_quiet_moves(position, moves);
    if (position->counts[CELL_DEAD]) moves[count++] = (int16_t)position_pass(position);
    add_candidates(playouts, moves, count);
    if (count > PLAYOUT_CANDIDATES / 4 && position->turns == 1) return;
    add_candidates(playouts, moves, sos_position_legal_moves(position, moves));
}

/* In the lookahead's nodes. Choosing the least offer means following many chains. */
static uint64_t cost_of_greedy_move(const Position *position) {
    const int *counts = position->counts;
    bool must_offer = counts[CELL_TRAP] == position->empties;
    int offers = must_offer ? GREEDY_OFFERS_TRIED * counts[CELL_TRAP] : 0;
    int cost = MOVE_COST + counts[CELL_SCORING] / 4 + offers / 4;
    return (uint64_t)cost;
}

/* Returns true once the next candidate's game is decided. */
static bool play_on(Playouts *playouts, uint64_t *nodes, uint64_t limit) {
    Position *game = &playouts->game;
    if (!playouts->playing) {
        *game = *playouts->position;
        sos_position_play(game, playouts->moves[playouts->next]);
        *nodes += MOVE_COST;
    }
    for (;;) {
        playouts->playing = position_live_lines(game) && !position_is_over(game);
        if (!playouts->playing || *nodes >= limit) return !playouts->playing;
        *nodes += cost_of_greedy_move(game);
        sos_position_play(game, sos_greedy_move(game, &playouts->random));
    }
}

static int reward_of(const Position *game, int player) {
    int lead = sos_position_lead(game, player);
    int winners = 1;
    for (int other = 0; other < game->players; other++)
        winners += other != player && game->scores[other] == game->scores[player];
    return (lead >= 0 ? WIN_REWARD / winners : 0) + POINT_REWARD * lead;
}

bool sos_playouts_run(Playouts *playouts, uint64_t *nodes, uint64_t limit) {
    while (playouts->count > 1 && *nodes < limit && play_on(playouts, nodes, limit)) {
        playouts->rewards[playouts->next++] +=
            reward_of(&playouts->game, playouts->position->mover);
        if (playouts->next < playouts->count) continue;
        playouts->next = 0;
        for (int i = 1; i < playouts->count; i++)
            sos_moves_insert_sorted(playouts->moves, playouts->rewards, i, playouts->rewards[i]);
        if (++playouts->laps == playouts->laps_to_cut) {
            playouts->count = (playouts->count + 1) / 2;
            playouts->laps_to_cut *= 2;
        }
    }
    return playouts->count == 1;
}
