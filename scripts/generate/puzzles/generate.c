/* Prints the puzzles' collection.js. It plays seeded games and keeps the positions that make good
 * puzzles. It asks the solver only for exact values, so tuning the search changes nothing here. */
#include <stdio.h>
#include <stdlib.h>

#include "search/core/position.h"
#include "search/core/random.h"
#include "sight.h"

enum { SEED = 1, FEWEST_EMPTY = 4, MOST_EMPTY = 16, MOST_DEAD = 3, MOST_ANSWERS = 2 };
enum { EASY, MEDIUM, HARD, GRADES };
enum { GRADE_SIZE = 70, THEMES = SOS_REASON_QUIET + 1 };

static const struct {
    const char *name;
    int fewest_empty, most_empty;
} GRADE[GRADES] = {{"easy", 4, 9}, {"medium", 7, 13}, {"hard", 10, 16}};

/* By mode: how many of a grade there are, and the most that may share a theme or ask for a draw. */
static const struct {
    int all, theme, draws;
} QUOTA[] = {[SOS_GENERAL] = {40, 9, 10}, [SOS_SIMPLE] = {30, 14, 10}};

static const SosCell SIZES[] = {{4, 4}, {5, 4}, {5, 4}, {5, 5}, {5, 5},
                                {6, 4}, {5, 3}, {6, 3}, {6, 5}, {7, 3}};

typedef struct {
    char record[256];
    int goal; /* the least outcome that solves it */
    SosReason theme;
    SosMove answers[MOST_ANSWERS];
    int answer_count, empty;
    int effort; /* its rank on the shelf */
} Puzzle;

typedef struct {
    Puzzle puzzles[GRADE_SIZE];
    int count, by_mode[2], by_theme[2][THEMES], draws[2];
} Shelf;

typedef struct {
    int count;
    SosEffect at[2 * SOS_MAX_CELLS];
} Survey;

static void require(SosResult result) {
    if (result == SOS_OK) return;
    fprintf(stderr, "The engine refused a call: %s.\n", sos_result_name(result));
    exit(EXIT_FAILURE);
}

static void take_survey(Survey *survey, const SosGame *game, const SosSearch *solved) {
    survey->count = (int)sos_game_survey(game, solved, survey->at, MAX_MOVES);
}

static void solve(Survey *survey, const SosGame *game) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE_ALL;
    SosSearch *search = NULL;
    require(sos_search_begin(game, &options, &search, NULL));
    while (!sos_search_step(search)) {
    }
    take_survey(survey, game, search);
    sos_search_free(search);
}

/* A player who does not look ahead likes points best, and then quiet moves. */
static int appeal(const SosEffect *effect) {
    return effect->points ? 2 : !effect->offers;
}

static int most_appeal(const Survey *survey) {
    int most = 0;
    for (int i = 0; i < survey->count; i++)
        most = max(most, appeal(&survey->at[i]));
    return most;
}

static SosMove natural_move(const Survey *survey, Random *random) {
    int wanted = random_chance(random, 6) ? 0 : most_appeal(survey);
    for (;;) {
        const SosEffect *effect = &survey->at[random_below(random, survey->count)];
        if (appeal(effect) >= wanted) return effect->move;
    }
}

/* A plain win if few moves give one, and otherwise the best that can be had. */
static int choose_goal(const Survey *survey) {
    int best = INT32_MIN, wins = 0;
    for (int i = 0; i < survey->count; i++) {
        best = max(best, survey->at[i].outcome);
        wins += survey->at[i].outcome > 0;
    }
    return wins && wins <= MOST_ANSWERS ? 1 : best;
}

/* A puzzle has few answers, all with one reason, and a natural move that fails. */
static bool compose(Puzzle *puzzle, const SosGame *game) {
    Survey survey;
    solve(&survey, game);
    *puzzle = (Puzzle){.goal = choose_goal(&survey), .empty = survey.count / 2};
    int natural = most_appeal(&survey);
    bool tempts = false;
    for (const SosEffect *effect = survey.at; effect < survey.at + survey.count; effect++) {
        if (effect->outcome < puzzle->goal) {
            tempts |= appeal(effect) == natural;
            continue;
        }
        SosHint hint = SOS_HINT_INIT;
        require(sos_game_hint(game, &(SosSearchReport){.move = effect->move}, &hint, NULL));
        if (puzzle->answer_count == MOST_ANSWERS) return false;
        SosReason theme = sight_theme(game, effect->move, hint.reason);
        if (puzzle->answer_count && theme != puzzle->theme) return false;
        puzzle->theme = theme;
        puzzle->answers[puzzle->answer_count++] = effect->move;
    }
    sos_game_write(game, puzzle->record, sizeof puzzle->record);
    return tempts && puzzle->goal >= 0;
}

static bool wants_size(const Shelf *shelves, int grade, SosMode mode, int empty) {
    return empty >= GRADE[grade].fewest_empty && empty <= GRADE[grade].most_empty &&
           shelves[grade].by_mode[mode] < QUOTA[mode].all;
}

static bool has_room(const Shelf *shelves, int grade, SosMode mode, const Puzzle *puzzle) {
    const Shelf *shelf = &shelves[grade];
    return wants_size(shelves, grade, mode, puzzle->empty) &&
           shelf->by_theme[mode][puzzle->theme] < QUOTA[mode].theme &&
           (puzzle->goal || shelf->draws[mode] < QUOTA[mode].draws);
}

static int grade_of(const Puzzle *puzzle, const SosGame *game) {
    if (!sight_finds(game, puzzle->answers, puzzle->answer_count, 6)) return HARD;
    return sight_finds(game, puzzle->answers, puzzle->answer_count, 4) ? EASY : MEDIUM;
}

/* More empty cells are more to think about, and so are a score, a margin and turns in hand. */
static int effort_of(const Puzzle *puzzle, const SosRules *rules) {
    return puzzle->empty + (rules->mode == SOS_GENERAL) + (puzzle->goal != 1) +
           2 * (rules->bonus == SOS_PER_LINE);
}

/* Keeps each shelf in order, so that it gets harder as it goes. */
static void shelve(Shelf *shelf, SosMode mode, const Puzzle *puzzle) {
    int place = shelf->count++;
    for (; place && shelf->puzzles[place - 1].effort > puzzle->effort; place--)
        shelf->puzzles[place] = shelf->puzzles[place - 1];
    shelf->puzzles[place] = *puzzle;
    shelf->by_mode[mode]++;
    shelf->by_theme[mode][puzzle->theme]++;
    shelf->draws[mode] += !puzzle->goal;
}

/* Returns whether the position was kept. */
static bool consider(Shelf *shelves, const SosGame *game, const SosRules *rules) {
    SosMode mode = rules->mode;
    Position position;
    Puzzle puzzle;
    sos_position_load(&position, game);
    if (position.counts[CELL_DEAD] > min(MOST_DEAD, position.empties / 4)) return false;
    if (position.simple && position.counts[CELL_SCORING]) return false;
    bool wanted = false;
    for (int grade = 0; grade < GRADES; grade++)
        wanted |= wants_size(shelves, grade, mode, position.empties);
    if (!wanted || abs(sos_position_lead(&position, 0)) > 3 || !compose(&puzzle, game))
        return false;
    wanted = false;
    for (int grade = 0; grade < GRADES; grade++)
        wanted |= has_room(shelves, grade, mode, &puzzle);
    if (!wanted) return false;
    int grade = grade_of(&puzzle, game);
    if (!has_room(shelves, grade, mode, &puzzle)) return false;
    puzzle.effort = effort_of(&puzzle, rules);
    shelve(&shelves[grade], mode, &puzzle);
    return true;
}

/* A game gives one puzzle at most, so that no two look alike. */
static bool mine_game(Shelf *shelves, Random *random) {
    SosCell size = SIZES[random_below(random, sizeof SIZES / sizeof *SIZES)];
    SosRules rules = SOS_RULES_INIT(size.column, size.row);
    if (random_chance(random, 50))
        rules.mode = SOS_SIMPLE;
    else if (random_chance(random, 20))
        rules.bonus = SOS_PER_LINE;
    int most_empty = FEWEST_EMPTY + random_below(random, MOST_EMPTY - FEWEST_EMPTY + 1);
    SosGame *game = NULL;
    require(sos_game_new(&rules, &game, NULL));
    bool kept = false;
    Survey survey;
    for (take_survey(&survey, game, NULL); !kept && survey.count > 2 * FEWEST_EMPTY;) {
        require(sos_game_play(game, natural_move(&survey, random), NULL));
        take_survey(&survey, game, NULL);
        kept = survey.count && survey.count <= 2 * most_empty && consider(shelves, game, &rules);
    }
    sos_game_free(game);
    return kept;
}

int main(void) {
    static Shelf shelves[GRADES];
    Random random = {SEED};
    for (int found = 0; found < GRADES * GRADE_SIZE;)
        found += mine_game(shelves, &random);

    puts("// Made by `make generate-puzzles`. Each line is a goal and a record.\n");
    puts("export default {");
    for (int grade = 0; grade < GRADES; grade++) {
        printf("  %s: [\n", GRADE[grade].name);
        for (int i = 0; i < GRADE_SIZE; i++) {
            const Puzzle *puzzle = &shelves[grade].puzzles[i];
            printf("    \"%d %s\",\n", puzzle->goal, puzzle->record);
        }
        puts("  ],");
    }
    puts("};");
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
