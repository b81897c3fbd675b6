/* `make ladder`: each strength against the one below, and stand-ins for people against each. */
#include <math.h>
#include <pthread.h>
#include <stdio.h>

#include "people.h"

enum {
    THREADS = 2,
    OUTCLASSED = 15, /* a person who scores less than this percentage meets no stronger opponent */
};

static const Person PEOPLE[] = {{"novice", 75, 55}, {"casual", 92, 85}, {"careful", 100, 100}};

typedef struct {
    const Person *person; /* or NULL for the computer */
    int strength;
} Player;

/* The first player takes each seat in turn, and the second takes all the others. */
typedef struct {
    const char *rules;
    int games, ms, seed;
    Player players[2];
} Match;

/* Sums over the games, as the first player sees them. */
typedef struct {
    double share, squares; /* of the win, which is divided in a draw */
    double scored, goalless, lines;
    double first_point; /* the number of the move that made it, in the games that had one */
} Tally;

/* A thread plays every game whose number leaves this remainder. */
typedef struct {
    const Match *match;
    int remainder;
    Tally tally;
} Worker;

static SosMove choose(const Match *match, Player player, const SosGame *game, Random *random) {
    if (player.person) return person_move(player.person, game, random);
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.strength = player.strength;
    options.seed = (uint32_t)random_below(random, INT32_MAX);
    return tool_search(game, &options, player.strength == SOS_MAX_STRENGTH ? match->ms : 0).move;
}

static void play_game(const Match *match, int number, Tally *tally) {
    Random random = {scramble((uint64_t)match->seed << 32 | (uint64_t)number)};
    SosGame *game = tool_game(match->rules);
    SosRules rules = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &rules);
    int seat = number % rules.players;
    SosStatus status = tool_status(game);
    for (; !status.over; status = tool_status(game))
        tool_play(game, choose(match, match->players[status.mover != seat], game, &random));

    double share = status.winners >> seat & 1 ? 1.0 / bits_count(status.winners) : 0;
    tally->share += share;
    tally->squares += share * share;
    tally->scored += status.scores[seat] > 0;
    tally->lines += status.line_count;
    SosLine first;
    if (sos_game_line(game, 0, &first) == SOS_OK)
        tally->first_point += first.move_number;
    else
        tally->goalless++;
    sos_game_free(game);
}

static void *work(void *argument) {
    Worker *worker = argument;
    for (int number = worker->remainder; number < worker->match->games; number += THREADS)
        play_game(worker->match, number, &worker->tally);
    return NULL;
}

static Tally play_match(const Match *match) {
    Worker workers[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (Worker){.match = match, .remainder = i};
        if (pthread_create(&threads[i], NULL, work, &workers[i])) tool_fail("No thread", "ladder");
    }
    Tally sum = {0};
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        Tally part = workers[i].tally;
        sum = (Tally){sum.share + part.share,   sum.squares + part.squares,
                      sum.scored + part.scored, sum.goalless + part.goalless,
                      sum.lines + part.lines,   sum.first_point + part.first_point};
    }
    return sum;
}

/* Plays a match, prints its row, and returns the first player's score in percent. */
static double report(Match match, Player first, Player second) {
    match.players[0] = first;
    match.players[1] = second;
    Tally tally = play_match(&match);
    double games = match.games;
    double score = tally.share / games;
    double error = 1.96 * sqrt((tally.squares / games - score * score) / games);
    if (first.person)
        printf("%-8s", first.person->name);
    else
        printf("%-8d", first.strength);
    printf("%7d %6.1f%% +/- %3.1f %7.1f%% %5.1f%% %6.1f %12.1f\n", second.strength, 100 * score,
           100 * error, 100 * tally.scored / games, 100 * tally.goalless / games,
           tally.lines / games, tally.first_point / fmax(games - tally.goalless, 1));
    fflush(stdout);
    return 100 * score;
}

int main(int argc, char **argv) {
    (void)argc;
    tool_allow_flags(
        argv, (const char *[]){"--rules", "--games", "--from", "--to", "--ms", "--seed", NULL});
    Match match = {.rules = tool_option(argv, "--rules", "6x6 general once"),
                   .games = max(tool_number(argv, "--games", 400), 1),
                   .ms = max(tool_number(argv, "--ms", 100), 1),
                   .seed = tool_number(argv, "--seed", 1)};
    int from = max(tool_number(argv, "--from", SOS_MIN_STRENGTH), SOS_MIN_STRENGTH);
    int to = min(tool_number(argv, "--to", SOS_MAX_STRENGTH), SOS_MAX_STRENGTH);

    printf("%s, %d games a row, strength 12 at %d ms a move\n", match.rules, match.games, match.ms);
    puts("player  against   score     95%  scores in   0-0  lines  first point");
    for (int strength = max(from, SOS_MIN_STRENGTH + 1); strength <= to; strength++)
        report(match, (Player){NULL, strength}, (Player){NULL, strength - 1});
    if (from > SOS_MIN_STRENGTH) return 0;
    for (size_t i = 0; i < sizeof PEOPLE / sizeof *PEOPLE; i++)
        for (int strength = from; strength <= to; strength++)
            if (report(match, (Player){&PEOPLE[i], 0}, (Player){NULL, strength}) < OUTCLASSED)
                break;
    return 0;
}
