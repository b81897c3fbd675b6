/* `sos solve`: proves a position's value, and shows its progress on a terminal. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/load.h"
#include "cli/print.h"
#include "cli/system.h"
#include "protocol/values.h"
#include "rules/queries.h"

enum { PROGRESS_INTERVAL_MS = 200 };

static const char too_large[] = "sos: The position is too large to solve: the limits are 128 live "
                                "lines, 64 live cells and 127 turns in hand.\n";

static SosSearchReport report_of(const SosSearch *search) {
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    return report;
}

static int64_t ms_since(int64_t start) {
    return (system_microseconds() - start) / 1000;
}

static void show_progress(const SosSearch *search, int64_t ms) {
    SosSearchReport report = report_of(search);
    print_progress("value from %d to %d, %.1f million nodes, %.1f s", report.lower, report.upper,
                   (double)report.nodes / 1e6, (double)ms / 1e3);
}

static bool settles_goal(SosSearchReport report, const SosSearchOptions *options) {
    return options->has_goal && (report.lower >= options->goal || report.upper < options->goal);
}

static void run(SosSearch *search, int64_t start, const Arguments *arguments) {
    int64_t shown_at = 0;
    while (!settles_goal(report_of(search), &arguments->search) && !sos_search_step(search)) {
        int64_t ms = ms_since(start);
        if (arguments->ms > 0 && ms >= arguments->ms) break;
        if (ms - shown_at >= PROGRESS_INTERVAL_MS) {
            show_progress(search, ms);
            shown_at = ms;
        }
    }
    clear_progress();
}

/* The value counts only the points still to come, so the result adds those already made. */
static void print_result(const SosGame *game, int value) {
    SosRules rules = rules_of(game);
    SosStatus status = status_of(game);
    int lead = status.scores[0] - status.scores[1] + (status.mover == 0 ? value : -value);
    if (lead == 0) {
        printf("result a draw\n");
        return;
    }
    printf("result player %d wins", lead > 0 ? 1 : 2);
    if (rules.mode == SOS_GENERAL) printf(" by %d", abs(lead));
    printf("\n");
}

static void print_values(const SosGame *game, const SosSearch *search) {
    char values[VALUES_SIZE];
    SosText text = sos_text_begin(values, sizeof values);
    values_add(&text, game, search);
    printf("values%s\n", values);
}

/* Prints what refutes the move, if the opponent moves next, and returns the nodes that it took. */
static uint64_t print_reply(SosGame *game, SosMove move, SosSearchOptions options) {
    SosStatus before = status_of(game);
    if (sos_game_play(game, move, NULL) != SOS_OK) return 0;
    SosSearch *search = NULL;
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    options.goal = 1 - options.goal; /* a move that ends a turn scores nothing */
    if (status_of(game).mover != before.mover &&
        sos_search_begin(game, &options, &search, NULL) == SOS_OK) {
        run(search, system_microseconds(), &(Arguments){.search = options});
        report = report_of(search);
        char names[2][SOS_MOVE_BUFFER];
        sos_move_write(move, names[0]);
        sos_move_write(report.move, names[1]);
        if (report.lower >= options.goal) printf(" %s=%s", names[0], names[1]);
    }
    sos_search_free(search);
    sos_game_undo(game, NULL);
    return report.nodes;
}

/* The cache has the proof of the miss, so this is little more than looking each reply up. */
static uint64_t print_replies(SosGame *game, const SosSearchOptions *options) {
    SosRules rules = rules_of(game);
    uint64_t nodes = 0;
    for (int cell = 0; cell < rules.columns * rules.rows; cell++) {
        SosCell place = {cell % rules.columns, cell / rules.columns};
        nodes += print_reply(game, (SosMove){SOS_S, place}, *options);
        nodes += print_reply(game, (SosMove){SOS_O, place}, *options);
    }
    return nodes;
}

static int solve(SosGame *game, const Arguments *arguments, SosCache *cache) {
    int64_t start = system_microseconds();
    SosSearch *search = NULL;
    SosError error;
    SosSearchOptions options = arguments->search;
    options.cache = cache;
    options.task = arguments->all ? SOS_SOLVE_ALL : SOS_SOLVE;
    if (sos_search_begin(game, &options, &search, &error) != SOS_OK) {
        print_error(&error);
        return EXIT_FAILURE;
    }
    run(search, start, arguments);

    SosSearchReport report = report_of(search);
    bool is_finished = report.exact || settles_goal(report, &options);
    bool is_spent = options.node_limit && report.nodes >= options.node_limit;
    char move[SOS_MOVE_BUFFER];
    sos_move_write(report.move, move);
    if (!is_finished) {
        printf("unfinished with a value from %d to %d\n", report.lower, report.upper);
        if (report.done && !is_spent) fputs(too_large, stderr);
    } else if (!options.has_goal) {
        printf("value %d\nbestmove %s\n", report.value, move);
        print_result(game, report.value);
    } else if (report.lower >= options.goal) {
        printf("reached by %s\n", move);
    } else {
        sos_search_free(search);
        search = NULL;
        printf("missed");
        if (arguments->replies) report.nodes += print_replies(game, &options);
        printf("\n");
    }
    if (arguments->all) print_values(game, search);
    printf("nodes %" PRIu64 "\nseconds %.3f\n", report.nodes, (double)ms_since(start) / 1e3);
    sos_search_free(search);
    return is_finished ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_solve(const Arguments *arguments) {
    if (arguments->all && arguments->search.has_goal) {
        fputs("sos: Give --all or --goal, and not both.\n", stderr);
        return EXIT_USAGE;
    }
    if (arguments->replies && !arguments->search.has_goal) {
        fputs("sos: --replies needs --goal.\n", stderr);
        return EXIT_USAGE;
    }
    SosGame *game = load_text(arguments->operands[0]);
    if (!game) return EXIT_FAILURE;
    SosCache *cache = NULL;
    sos_cache_new(&cache, NULL); /* without one, replies only take longer */
    int status = solve(game, arguments, cache);
    sos_cache_free(cache);
    sos_game_free(game);
    return status;
}
