/* The moves behind a count, so that a person can check it on the board. */
#include "analysis/race.h"
#include "search/estimate/chain.h"

/* Several times what a hint or a review spends on a race, so whatever they speak of is found. */
enum { RACE_NODES = 30000 };

static bool load_unfinished(Position *position, const SosGame *game) {
    SosStatus status = SOS_STATUS_INIT;
    if (sos_game_status(game, &status) != SOS_OK || status.over) return false;
    sos_position_load(position, game);
    return true;
}

static SosStep take_step(Position *position, int move) {
    Undo played = sos_position_play(position, move);
    return (SosStep){sos_position_export(position, move), played.mover, played.points};
}

size_t sos_game_chain(const SosGame *game, SosStep *steps, size_t capacity) {
    Position position;
    if (!load_unfinished(&position, game)) return 0;
    size_t count = 0;
    for (; position.counts[CELL_SCORING] && !position_is_over(&position); count++) {
        SosStep step = take_step(&position, sos_chain_move(&position));
        if (steps && count < capacity) steps[count] = step;
    }
    return count;
}

/* The quiet move that spoils the fewest others is the easiest to count. The winner's must also keep
 * the race won. */
static int plainest_quiet_move(Position *position, int winner) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_legal_moves(position, moves);
    int plainest = NO_MOVE;
    int fewest_traps = SOS_MAX_CELLS;
    for (int i = 0; i < count; i++) {
        if (position_offers(position, moves[i])) continue;
        Undo played = sos_position_play(position, moves[i]);
        if (position->empties && position->counts[CELL_TRAP] < fewest_traps &&
            (played.mover != winner || sos_race_favours(position, winner, RACE_NODES))) {
            plainest = moves[i];
            fewest_traps = position->counts[CELL_TRAP];
        }
        sos_position_undo(position, played);
    }
    return plainest;
}

size_t sos_game_quiet_moves(const SosGame *game, SosStep *steps, size_t capacity) {
    Position position;
    if (!load_unfinished(&position, game)) return 0;
    if (position.players != 2 || position.turns > 1 || position.counts[CELL_SCORING]) return 0;
    int winner = sos_race_favours(&position, 0, RACE_NODES) ? 0 : 1;
    if (winner && !sos_race_favours(&position, winner, RACE_NODES)) return 0;
    size_t count = 0;
    for (; position.counts[CELL_TRAP] < position.empties; count++) {
        int move = plainest_quiet_move(&position, winner);
        if (move == NO_MOVE) return 0;
        SosStep step = take_step(&position, move);
        if (steps && count < capacity) steps[count] = step;
    }
    return count;
}
