#include "analysis/mistake.h"

#include <string.h>

#include "analysis/race.h"
#include "search/estimate/chain.h"

enum { RACE_NODES = 3000 };

const char *sos_fault_name(SosFault fault) {
    static const char names[][sizeof "misses-chain"] = {
        "opens-chain", "misses-chain", "wrong-point", "takes-bait",
        "wastes-turn", "loses-race",   "quiet",
    };
    return (unsigned)fault <= SOS_FAULT_QUIET ? names[fault] : "";
}

/* The points of a move, and of the chain that whoever moves next can take after it. */
static int chain_after(Position position, int move) {
    int points = sos_position_play(&position, move).points;
    if (position.simple) return points || position.counts[CELL_SCORING];
    while (position.counts[CELL_SCORING])
        points += sos_position_play(&position, sos_chain_move(&position)).points;
    return points;
}

static bool loses_race(Position position, int move) {
    sos_position_play(&position, move);
    return !position.counts[CELL_SCORING] &&
           sos_race_favours(&position, position.mover, RACE_NODES);
}

/* A hint's value and cells are the lines that its move completes or offers. */
static SosMistake with_lines(SosFault fault, const SosGame *game, SosMove played) {
    SosHint hint = SOS_HINT_INIT;
    sos_game_hint(game, &(SosSearchReport){.move = played}, &hint, NULL);
    SosMistake mistake = {fault, hint.value, hint.cell_count, {{0}}};
    memcpy(mistake.cells, hint.cells, sizeof hint.cells);
    return mistake;
}

SosMistake sos_describe_mistake(const SosGame *game, SosMove played, SosMove better, int taken) {
    Position position;
    sos_position_load(&position, game);
    int move = sos_position_import(&position, played);
    int best = sos_position_import(&position, better);
    int missed = position_points(&position, best) ? chain_after(position, best) : 0;
    bool ends_turn = position.turns == 1;
    if (position_points(&position, move))
        return with_lines(!missed && ends_turn ? SOS_FAULT_TAKES_BAIT : SOS_FAULT_WRONG_POINT, game,
                          played);

    SosMistake mistake = {.fault = SOS_FAULT_QUIET};
    int opened = ends_turn ? chain_after(position, move) : 0;
    if (opened > missed) {
        mistake = with_lines(SOS_FAULT_OPENS_CHAIN, game, played);
        /* The players know the chain by what it scored, unless most of it was overlooked. */
        mistake.value = !position.simple && 2 * taken > opened ? taken : opened;
    } else if (missed) {
        mistake = (SosMistake){SOS_FAULT_MISSES_CHAIN, missed, 1, {better.cell}};
    } else if (!ends_turn) {
        mistake.fault = SOS_FAULT_WASTES_TURN;
    } else if (loses_race(position, move)) {
        mistake.fault = SOS_FAULT_LOSES_RACE;
    }
    return mistake;
}
