#include "puzzle.h"

#include <stdio.h>
#include <stdlib.h>

#include "sight.h"

typedef struct {
    int count;
    SosEffect at[2 * SOS_MAX_CELLS];
} Survey;

void require(SosResult result) {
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

int play_naturally(SosGame *game, Random *random) {
    Survey survey;
    take_survey(&survey, game, NULL);
    require(sos_game_play(game, natural_move(&survey, random), NULL));
    return (int)sos_game_survey(game, NULL, NULL, 0) / 2;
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

bool puzzle_compose(Puzzle *puzzle, const SosGame *game) {
    Survey survey;
    SosRules rules = SOS_RULES_INIT(0, 0);
    require(sos_game_rules(game, &rules));
    solve(&survey, game);
    *puzzle = (Puzzle){.mode = rules.mode,
                       .per_line = rules.bonus == SOS_PER_LINE,
                       .goal = choose_goal(&survey),
                       .empty = survey.count / 2};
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

Grade puzzle_grade(const Puzzle *puzzle, const SosGame *game) {
    if (!sight_finds(game, puzzle->answers, puzzle->answer_count, 6)) return HARD;
    return sight_finds(game, puzzle->answers, puzzle->answer_count, 4) ? EASY : MEDIUM;
}

uint64_t puzzle_likeness(const Position *position) {
    uint64_t least = UINT64_MAX;
    for (int reflection = 0; reflection < position_reflections(position); reflection++) {
        uint64_t sum = 0;
        for (int cell = GRID_ORIGIN; cell < GRID_CELLS; cell++) {
            if (position->letters[cell] != EMPTY) continue;
            uint64_t image = (uint64_t)sos_position_reflect(position, cell, reflection);
            sum += scramble(image << 32 | position->tallies[cell]);
        }
        if (sum < least) least = sum;
    }
    return least;
}
