/* A match between players that `sos match` does not have: the computer with a stage switched off,
 * and players with a trick.
 *
 *   duel RULES FIRST SECOND [--games N] [--nodes N] [--ms N] [--seat N] [--seed N]
 *                           [--opening N] [--replays N]
 *
 * A player is a strength, `no-STAGE`, a trick from tricks.c, or `tricks` for each of them in turn.
 * The first takes each seat in turn, or `--seat`, and the second all the others. One round of the
 * seats shares a seed, so players that are alike score exactly alike. A game ends once a search of
 * strength 12 proves that it wins. After each game that the first player loses, the second tries
 * the same moves in `--replays` more games.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/queries.h"
#include "search/play/greedy.h"
#include "search/search.h"
#include "search/stages.h"
#include "tool.h"
#include "tricks.h"

static const char *const WITHOUT[STAGE_COUNT] = {
    [STAGE_OBVIOUS] = "no-obvious",   [STAGE_BOOK] = "no-book",
    [STAGE_MIRROR] = "no-mirror",     [STAGE_COPY] = "no-copy",
    [STAGE_BREAK] = "no-break",       [STAGE_EYE] = "no-eye",
    [STAGE_PLAYOUTS] = "no-playouts", [STAGE_LOOKAHEAD] = "no-lookahead",
    [STAGE_STAKES] = "no-stakes",     [STAGE_FIGHT] = "no-fight",
    [STAGE_SOLVER] = "no-solver",     [STAGE_SWINDLE] = "no-swindle",
};

typedef struct {
    const Trick *tricks;
    int trick_count; /* 0 for the computer */
    unsigned stages_off;
    SosSearchOptions options;
} Player;

typedef struct {
    const char *rules;
    Player players[2];
    int ms, opening, replays;
} Duel;

/* The second player's moves in one game. */
typedef struct {
    int moves[SOS_MAX_CELLS];
    int count;
} Script;

static Player player_named(const char *name, int nodes) {
    Player player = {.options = SOS_SEARCH_OPTIONS_INIT};
    if (strcmp(name, "tricks") == 0) return (Player){.tricks = TRICKS, .trick_count = TRICK_COUNT};
    for (int i = 0; i < TRICK_COUNT; i++)
        if (strcmp(name, TRICKS[i].name) == 0)
            return (Player){.tricks = &TRICKS[i], .trick_count = 1};
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        if (strcmp(name, WITHOUT[stage]) == 0) player.stages_off = 1U << stage;
    if (!player.stages_off) player.options.strength = (int)strtol(name, NULL, 10);
    if (!sos_strength_rating(player.options.strength)) tool_fail("Unknown player", name);
    if (player.options.strength == SOS_MAX_STRENGTH) player.options.node_limit = (uint64_t)nodes;
    if (sos_cache_new(&player.options.cache, NULL)) tool_fail("No memory", "for a cache");
    return player;
}

/* Returns NO_MOVE once the mover is proved to win, if the game `may_end` so. */
static int think(const Player *player, const SosGame *game, const Position *position, int ms,
                 bool may_end) {
    bool is_top = player->options.strength == SOS_MAX_STRENGTH;
    double deadline = ms && is_top ? tool_now_ms() + ms : HUGE_VAL;
    SosSearch *search;
    SosError error;
    if (sos_search_begin_without(player->stages_off, game, &player->options, &search, &error))
        tool_fail("No search", error.message);
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    bool wins;
    do {
        sos_search_step(search);
        sos_search_report(search, &report);
        /* The book's word is not enough: the moves after it must still be found in time. */
        bool has_searched = is_top && report.nodes > 0;
        wins = may_end && has_searched &&
               sos_position_lead(position, position->mover) + report.lower > 0;
    } while (!report.done && !wins && tool_now_ms() < deadline);
    sos_search_free(search);
    return wins ? NO_MOVE : sos_position_import(position, report.move);
}

/* It follows the script unless it sees that the next move is taken, or worse than a greedy one. */
static int replayed_move(const Script *script, int number, bool is_on_track, Position *position,
                         Random *random) {
    int greedy = sos_greedy_move(position, random);
    if (number >= script->count) return greedy;
    int move = script->moves[number];
    if (position->letters[move_cell(move)] != EMPTY) return greedy;
    bool looks_worse = position_points(position, move) < position_points(position, greedy) ||
                       position_offers(position, move) > position_offers(position, greedy);
    return looks_worse && !is_on_track ? greedy : move;
}

static double share_of_win(const SosGame *game, int seat) {
    SosStatus status = status_of(game);
    int winners = 0;
    for (int player = 0; player < rules_of(game).players; player++) {
        if (status.scores[player] > status.scores[seat]) return 0;
        winners += status.scores[player] == status.scores[seat];
    }
    return 1.0 / winners;
}

/* Returns the first player's share of the win. Each side's moves are written to `played`. With
 * `model`, which has those of an earlier game, the second player replays that game. */
static double play(Duel *duel, int seat, uint32_t seed, const Script *model, Script played[2]) {
    SosGame *game = tool_game(duel->rules);
    Random random = {scramble(seed)};
    for (int i = 0; i < duel->opening; i++)
        tool_play_quiet(game, &random);
    for (int side = 0; side < 2; side++) {
        duel->players[side].options.seed = seed;
        sos_cache_clear(duel->players[side].options.cache);
        played[side].count = 0;
    }
    bool is_on_track = true;
    int side = 0;
    int move = NO_MOVE;
    int last_moves[2] = {NO_MOVE, NO_MOVE};
    while (!status_of(game).over) {
        Position position;
        sos_position_load(&position, game);
        side = position.mover != seat;
        const Player *player = &duel->players[side];
        int number = played[side].count++;
        const Trick *trick =
            player->trick_count ? &player->tricks[seed % (uint32_t)player->trick_count] : NULL;
        if (side && model)
            move = replayed_move(&model[1], number, is_on_track, &position, &random);
        else if (trick)
            move =
                trick_move(trick, &position, trick->backwards ? move : last_moves[!side], &random);
        else
            move = think(player, game, &position, duel->ms, !side || !duel->replays);
        if (move == NO_MOVE) break;
        played[side].moves[number] = last_moves[side] = move;
        is_on_track = is_on_track && model && model[side].moves[number] == move;
        tool_play(game, sos_position_export(&position, move));
    }
    double share = move == NO_MOVE ? !side : share_of_win(game, seat);
    sos_game_free(game);
    return share;
}

/* How many of the replays of a game the second player wins. */
static int replay(Duel *duel, int seat, uint32_t seed, const Script model[2]) {
    int wins = 0;
    Script played[2];
    for (uint64_t i = 0; i < (uint64_t)duel->replays; i++)
        wins += play(duel, seat, (uint32_t)scramble(i << 32 | seed), model, played) == 0;
    return wins;
}

int main(int argc, char **argv) {
    tool_allow_flags(argv, (const char *[]){"--games", "--nodes", "--ms", "--seat", "--seed",
                                            "--opening", "--replays", NULL});
    if (argc < 4) tool_fail("Usage", "duel RULES FIRST SECOND, and the flags in duel.c");
    int ms = tool_number(argv, "--ms", 0);
    int nodes = tool_number(argv, "--nodes", ms ? 0 : SOS_RATED_NODES);
    Duel duel = {argv[1],
                 {player_named(argv[2], nodes), player_named(argv[3], nodes)},
                 ms,
                 tool_number(argv, "--opening", 0),
                 tool_number(argv, "--replays", 0)};
    SosGame *start = tool_game(duel.rules);
    int only_seat = tool_number(argv, "--seat", 0);
    if (only_seat > rules_of(start).players) tool_fail("No such seat in", duel.rules);
    int seats = only_seat ? 1 : rules_of(start).players;
    int rounds = max(2, tool_number(argv, "--games", 400) / seats);
    uint32_t seed = (uint32_t)tool_number(argv, "--seed", 1) * (uint32_t)rounds;
    int won = 0;
    int lost = 0;
    int replays_won = 0;
    double sum = 0;
    double squares = 0;
    for (int round = 0; round < rounds; round++, seed++) {
        double score = 0;
        for (int turn = 0; turn < seats; turn++) {
            Script played[2] = {0};
            int seat = only_seat ? only_seat - 1 : turn;
            double share = play(&duel, seat, seed, NULL, played);
            score += 100 * share / seats;
            won += share == 1;
            lost += share == 0;
            if (share == 0) replays_won += replay(&duel, seat, seed, played);
        }
        sum += score;
        squares += score * score;
    }
    double error = 1.96 * sqrt(fmax(0, squares - sum * sum / rounds) / (rounds - 1) / rounds);
    printf("%s, %s against %s: %d won, %d drawn, %d lost, score %.1f%% ± %.1f\n", duel.rules,
           argv[2], argv[3], won, rounds * seats - won - lost, lost, sum / rounds, error);
    if (duel.replays) printf("replays that won: %d of %d\n", replays_won, lost * duel.replays);
    sos_game_free(start);
    sos_cache_free(duel.players[0].options.cache);
    sos_cache_free(duel.players[1].options.cache);
    return EXIT_SUCCESS;
}
