/* `make soak-native`: the fast strengths play each other under random rules, refereed by the model.
 */
#include <stdio.h>
#include <stdlib.h>

#include "../../tests/engine/support/model.h"
#include "cli/system.h"

enum { FAST_STRENGTHS = 8, LARGE_BOARD_EVERY = 200, REPORT_EVERY = 10000 };

/* Returns what went wrong, or NULL. */
static const char *play_move(Model *model, SosGame *game, const SosSearchOptions *options) {
    SosSearch *search = NULL;
    if (sos_search_begin(game, options, &search, NULL) != SOS_OK) return "start of a search";
    while (!sos_search_step(search)) {
    }
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    sos_search_free(search);
    if (model_play(model, report.move) != SOS_OK) return "choice: an illegal move";
    if (sos_game_play(game, report.move, NULL) != SOS_OK) return "refusal of a legal move";
    return NULL;
}

/* Returns the number of moves, and exits at a fault. */
static int play_game(long number) {
    uint64_t seed = (uint64_t)number;
    Model model;
    model_begin(&model, random_rules(&seed, number % LARGE_BOARD_EVERY == 0 ? SOS_MAX_SIDE : 8));
    int strengths[SOS_MAX_PLAYERS];
    for (int player = 0; player < SOS_MAX_PLAYERS; player++)
        strengths[player] = 1 + random_below(&seed, FAST_STRENGTHS);
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.seed = (uint32_t)number;

    SosGame *game = NULL;
    const char *fault = sos_game_new(&model.rules, &game, NULL) == SOS_OK ? NULL : "refusal";
    while (!fault && !model_is_over(&model)) {
        options.strength = strengths[model.mover];
        fault = play_move(&model, game, &options);
    }
    if (!fault) fault = model_difference(&model, game);
    if (fault) {
        char record[SOS_RECORD_BUFFER];
        sos_game_write(game, record, sizeof record);
        fprintf(stderr, "Wrong %s at strength %d, seed %ld: %s\n", fault, options.strength, number,
                record);
        exit(EXIT_FAILURE);
    }
    sos_game_free(game);
    return model.move_count;
}

int main(int argc, char **argv) {
    long games = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (games < 1) {
        fputs("Usage: soak GAMES\n", stderr);
        return EXIT_FAILURE;
    }
    int64_t start = system_microseconds();
    long moves = 0;
    for (long number = 1; number <= games; number++) {
        moves += play_game(number);
        if (number % REPORT_EVERY != 0 && number < games) continue;
        printf("%ld games, %ld moves, none illegal, %.0f s\n", number, moves,
               (double)(system_microseconds() - start) / 1e6);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
