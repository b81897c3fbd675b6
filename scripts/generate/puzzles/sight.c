#include "sight.h"

#include <string.h>

#include "search/core/position.h"
#include "search/core/random.h"

enum { MEMO_SIZE = 1 << 16, COUNT_DEPTH = 14, COUNT_NODES = 6000 };

typedef struct {
    Position position;
    uint64_t memo[MEMO_SIZE]; /* a question's hash, with its answer in the lowest bit */
} Sight;

static bool position_gains(Sight *sight, int turns, int goal);

/* Within `turns`, does the move net the mover at least `goal` points? */
static bool move_gains(Sight *sight, int move, int turns, int goal) {
    Position *position = &sight->position;
    Undo played = sos_position_play(position, move);
    goal -= position->simple ? min(played.points, 1) : played.points;
    bool gains = position->mover == played.mover ? position_gains(sight, turns, goal)
                                                 : !position_gains(sight, turns - 1, 1 - goal);
    sos_position_undo(position, played);
    return gains;
}

static bool position_gains(Sight *sight, int turns, int goal) {
    Position *position = &sight->position;
    int most = turns && !position_is_over(position) ? position_most_points(position) : 0;
    if (goal > most || goal <= -most) return goal <= -most;
    int question = ((goal * 64 + turns) * 64 + position->turns) * 64 + position->empties;
    uint64_t key = (position->hash ^ scramble((uint64_t)question)) << 1;
    uint64_t *entry = &sight->memo[(key >> 1) % MEMO_SIZE];
    if (*entry >> 1 == key >> 1) return *entry & 1;

    int16_t moves[2 * MAX_MOVES];
    int count =
        sos_position_scoring_moves(position, moves); /* these go first, as they often settle it */
    count += sos_position_legal_moves(position, moves + count);
    bool gains = false;
    for (int i = 0; i < count && !gains; i++)
        gains = move_gains(sight, moves[i], turns, goal);
    *entry = key | gains;
    return gains;
}

bool sight_finds(const SosGame *game, const SosMove *answers, int answer_count, int turns) {
    static Sight sight;
    memset(sight.memo, 0, sizeof sight.memo);
    sos_position_load(&sight.position, game);
    int best = 0;
    while (position_gains(&sight, turns, best + 1))
        best++;
    while (!position_gains(&sight, turns, best))
        best--;
    int16_t moves[MAX_MOVES];
    int count = sos_position_legal_moves(&sight.position, moves);
    for (int i = 0; i < count; i++) {
        bool is_answer = false;
        for (int j = 0; j < answer_count; j++)
            is_answer |= moves[i] == sos_position_import(&sight.position, answers[j]);
        if (!is_answer && move_gains(&sight, moves[i], turns, best)) return false;
    }
    return true;
}

/* With quiet moves alone, can `player` make sure that the opponent is the one who must offer? */
static bool outlasts(Position *position, int player, int depth, int *nodes) {
    int passes = position->counts[CELL_DEAD];
    if (position->counts[CELL_SAFE] + passes > depth || --*nodes < 0) return false;
    int16_t moves[2 * COUNT_DEPTH];
    int count = sos_position_quiet_moves(position, moves);
    if (passes) moves[count++] = (int16_t)position_pass(position);
    bool own_turn = position->mover == player;
    for (int i = 0; i < count; i++) {
        Undo played = sos_position_play(position, moves[i]);
        bool succeeds = outlasts(position, player, depth - 1, nodes);
        sos_position_undo(position, played);
        if (succeeds == own_turn) return own_turn;
    }
    return !own_turn && position->empties;
}

SosReason sight_theme(const SosGame *game, SosMove move, SosReason reason) {
    bool declines = reason == SOS_REASON_GIVES_UP || reason == SOS_REASON_DECLINES;
    bool is_plain = reason == SOS_REASON_LAST_QUIET || reason == SOS_REASON_QUIET ||
                    reason == SOS_REASON_MIRRORS;
    if (!declines && !is_plain) return reason;
    Position position;
    sos_position_load(&position, game);
    int player = sos_position_play(&position, sos_position_import(&position, move)).mover;
    int nodes = COUNT_NODES;
    if (!position.counts[CELL_SCORING] && outlasts(&position, player, COUNT_DEPTH, &nodes))
        return declines ? SOS_REASON_GIVES_UP : SOS_REASON_LAST_QUIET;
    return declines ? SOS_REASON_DECLINES : SOS_REASON_QUIET;
}
