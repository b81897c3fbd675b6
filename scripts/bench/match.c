/* Plays one player against another. Each random opening is played from every seat. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "program.h"
#include "search/play/greedy.h"
#include "tricks.h"

static const char USAGE[] =
    "match PLAYER OPPONENT [--rules RULES] [--rounds N] [--ms MS] [--opponent-ms MS] [--seed N]\n"
    "                      [--opening MOVES] [--seat N]\n"
    "  A player is a level from 1 to 5; greedy or plain; a trick (mirror, flip, shadow, counter);\n"
    "  or else the command of a program that speaks the protocol. See docs/engineers/computer.md.";

typedef struct {
    const char *name;
    int ms;
    Trick *trick;
    Program program; /* if it has a command */
    SosCache *cache;
    double spent_ms, longest_ms;
    int moves;
} Player;

typedef struct {
    const char *rules;
    int opening_moves;
    int seat; /* the first player's, counting from 1, or 0 for each in turn */
} Terms;

typedef struct {
    int games, wins, draws, margin;
    double shares[SOS_MAX_PLAYERS]; /* of the wins, by seat */
    double squares;                 /* of each round's mean share */
} Tally;

static Player player_named(const char *name, int ms) {
    Player player = {.name = name, .ms = ms, .trick = trick_named(name)};
    bool is_ours = strlen(name) == 1 || strcmp(name, "greedy") == 0 || strcmp(name, "plain") == 0;
    if (!is_ours && !player.trick) player.program = program_start(name);
    if (sos_cache_new(&player.cache, NULL)) tool_fail("No memory", name);
    return player;
}

static SosMove choose(const Player *player, const SosGame *game, Random *random) {
    if (player->trick) return trick_move(player->trick, game, random);
    if (player->program.command) return program_move(&player->program, game, player->ms);
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.seed = (uint32_t)random_below(random, INT32_MAX);
    if (strcmp(player->name, "plain") == 0) {
        options.task = SOS_SOLVE;
        options.reductions_off = ~0U;
        SosSearchReport report = tool_search(game, &options, player->ms);
        if (report.exact) return report.move;
    } else if (strcmp(player->name, "greedy") != 0) {
        options.strength = player->name[0] - '0';
        options.cache = player->cache;
        return tool_search(game, &options, player->ms).move;
    }
    Position position;
    sos_position_load(&position, game);
    return sos_position_export(&position, sos_greedy_move(&position, random));
}

/* Returns the first player's share of the win. */
static double play_game(SosGame *game, Player players[2], int seat, Random *random, Tally *tally) {
    SosStatus status = tool_status(game);
    for (; !status.over; status = tool_status(game)) {
        Player *player = &players[status.mover != seat];
        double start = tool_now_ms();
        tool_play(game, choose(player, game, random));
        double taken = tool_now_ms() - start;
        player->spent_ms += taken;
        player->longest_ms = fmax(player->longest_ms, taken);
        player->moves++;
    }
    Position position;
    sos_position_load(&position, game);
    bool is_winner = status.winners >> seat & 1;
    double share = is_winner ? 1.0 / bits_count(status.winners) : 0;
    tally->games++;
    tally->wins += is_winner && !status.draw;
    tally->draws += is_winner && status.draw;
    tally->margin += sos_position_lead(&position, seat);
    tally->shares[seat] += share;
    return share;
}

static int play_round(Terms terms, Player players[2], Random *random, Tally *tally) {
    SosGame *opening = tool_game(terms.rules);
    SosRules parsed = SOS_RULES_INIT(0, 0);
    sos_game_rules(opening, &parsed);
    if (terms.seat > parsed.players) tool_fail("There is no such seat", terms.rules);
    for (int i = 0; i < terms.opening_moves; i++)
        tool_play_quiet(opening, random);
    double mean = 0;
    for (int i = 0; i < parsed.players; i++) {
        SosGame *game;
        if (sos_game_copy(opening, &game, NULL)) tool_fail("No memory", terms.rules);
        int seat = terms.seat ? terms.seat - 1 : i;
        mean += play_game(game, players, seat, random, tally) / parsed.players;
        sos_game_free(game);
    }
    tally->squares += mean * mean;
    sos_game_free(opening);
    return parsed.players;
}

/* The 95% interval over rounds. Two won and two lost rounds are added, so that a one-sided match
 * does not claim an error of 0. */
static double error_bar(double sum, double squares, int rounds) {
    double count = rounds + 4;
    double variance = (squares + 2 - (sum + 2) * (sum + 2) / count) / (count - 1);
    return 1.96 * sqrt(variance / count);
}

int main(int argc, char **argv) {
    tool_allow_flags(argv, (const char *[]){"--rules", "--rounds", "--ms", "--opponent-ms",
                                            "--seed", "--opening", "--seat", NULL});
    if (argc < 3) tool_fail("Usage", USAGE);
    Terms terms = {tool_option(argv, "--rules", "8x8 general once"),
                   tool_number(argv, "--opening", 2), tool_number(argv, "--seat", 0)};
    int rounds = max(tool_number(argv, "--rounds", 50), 1);
    int ms = tool_number(argv, "--ms", 1000);
    Player players[2] = {player_named(argv[1], ms),
                         player_named(argv[2], tool_number(argv, "--opponent-ms", ms))};
    Random random = {scramble((uint64_t)tool_number(argv, "--seed", 1))};
    Tally tally = {0};
    int seats = 0;
    for (int round = 0; round < rounds; round++)
        seats = play_round(terms, players, &random, &tally);

    double total = 0;
    for (int seat = 0; seat < seats; seat++)
        total += tally.shares[seat];
    printf("%s against %s, %s: +%d =%d -%d, score %.1f%% +/- %.1f, margin %+.1f", argv[1], argv[2],
           terms.rules, tally.wins, tally.draws, tally.games - tally.wins - tally.draws,
           100 * total / tally.games, 100 * error_bar(total / seats, tally.squares, rounds),
           (double)tally.margin / tally.games);
    for (int seat = 0; seat < seats && !terms.seat; seat++)
        printf("%s %.0f%%", seat ? "" : ", by seat", 100 * tally.shares[seat] / rounds);
    printf(", %.1f ms a move (longest %.0f)\n", players[0].spent_ms / max(players[0].moves, 1),
           players[0].longest_ms);
    sos_cache_free(players[0].cache);
    sos_cache_free(players[1].cache);
    return 0;
}
