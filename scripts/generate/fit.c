/* Fits the evaluation, and prints engine/search/estimate/shares.c.
 *
 * Seeded games are played by eye, which owes nothing to the evaluation, and their endings are
 * solved. Each kind of position then gets the share of the stakes that comes closest to the solved
 * values, by least squares. */
#include <math.h>
#include <stdio.h>

#include "../bench/tool.h"
#include "rules/queries.h"
#include "search/estimate/evaluate.h"
#include "search/estimate/shortlist.h"
#include "search/play/casual.h"

enum {
    NODE_LIMIT = 100000,
    /* Each kind begins with this many level positions of these stakes, so a rare one says little.
     */
    PRIOR_POSITIONS = 8,
    PRIOR_STAKES = 8 * POINT,
};

typedef struct {
    double products, squares;
} Sums;

typedef Sums Totals[SHARE_ROWS][2][SHARE_COLUMNS];

static int count_tempo_offers(Position *position) {
    Shortlist shortlist = {0};
    int16_t moves[MAX_MOVES];
    sos_shortlist_moves(&shortlist, position, moves, &(uint64_t){0});
    return sos_shortlist_tempo_offers(&shortlist, position);
}

/* Plays until no safe cell is left, or the game is over. */
static SosGame *random_game(bool simple, Random *random) {
    char rules[32];
    int columns = 5 + random_below(random, 4);
    snprintf(rules, sizeof rules, "%dx%d %s", columns, 6 + random_below(random, 2),
             simple ? "simple" : "general");
    SosGame *game = tool_game(rules);
    Habits habits = {.choices = (uint8_t)(1 + random_below(random, 16))};
    for (Position position; !status_of(game).over;) {
        sos_position_load(&position, game);
        if (!position.counts[CELL_SAFE]) break;
        int move = sos_casual_move(&position, habits, NO_MOVE, random);
        tool_play(game, sos_position_export(&position, move));
    }
    return game;
}

/* Returns false if the position is too early to learn from. */
static bool learn(Totals table, const SosGame *game, SosCache *cache) {
    Position position;
    sos_position_load(&position, game);
    if (position.counts[CELL_SAFE] >= SHARE_COLUMNS) return false;
    if (position.counts[CELL_SCORING] || !position.counts[CELL_TRAP]) return true;
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE;
    options.node_limit = NODE_LIMIT;
    options.cache = cache;
    SosSearchReport report = tool_search(game, &options, 0);
    if (!report.exact) return false;
    ShareIndex at = sos_evaluate_index(&position, count_tempo_offers(&position));
    Sums *sums = &table[at.row][at.parity][at.column];
    double stakes = sos_evaluate_stakes(&position);
    sums->products += stakes * report.value * (position.simple ? SIMPLE_WIN : POINT);
    sums->squares += stakes * stakes;
    return true;
}

static void print_row(Sums row[SHARE_COLUMNS]) {
    for (int column = 0; column < SHARE_COLUMNS; column++) {
        double squares = row[column].squares + PRIOR_POSITIONS * pow(PRIOR_STAKES, 2);
        printf("%s%ld", column ? ", " : "{", lround(WHOLE_SHARE * row[column].products / squares));
    }
    printf("}");
}

int main(int argc, char **argv) {
    (void)argc;
    tool_allow_flags(argv, (const char *[]){"--games", "--seed", NULL});
    Random random = {scramble((uint64_t)tool_number(argv, "--seed", 1))};
    Totals table = {0};
    SosCache *cache;
    if (sos_cache_new(&cache, NULL)) tool_fail("No memory", "for a cache");
    for (int left = tool_number(argv, "--games", 2000); left--;) {
        SosGame *game = random_game(left % 4 == 0, &random);
        while (learn(table, game, cache) && sos_game_undo(game, NULL) == SOS_OK) {
        }
        sos_game_free(game);
    }
    sos_cache_free(cache);

    puts("/* Written by `make fit`. */\n#include \"search/estimate/evaluate.h\"\n\n"
         "const int16_t sos_shares[SHARE_ROWS][2][SHARE_COLUMNS] = {");
    for (int row = 0; row < SHARE_ROWS; row++) {
        for (int parity = 0; parity < 2; parity++) {
            printf(parity ? ", " : "    {");
            print_row(table[row][parity]);
        }
        puts("},");
    }
    puts("};");
    return 0;
}
