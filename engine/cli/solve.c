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

static void run(SosSearch *search, int64_t start, int64_t time_limit_ms) {
    int64_t shown_at = 0;
    while (!sos_search_step(search)) {
        int64_t ms = ms_since(start);
        if (time_limit_ms > 0 && ms >= time_limit_ms) break;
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

static int solve(const SosGame *game, const Arguments *arguments) {
    int64_t start = system_microseconds();
    SosSearch *search = NULL;
    SosError error;
    SosSearchOptions options = arguments->search;
    options.task = arguments->all ? SOS_SOLVE_ALL : SOS_SOLVE;
    if (sos_search_begin(game, &options, &search, &error) != SOS_OK) {
        print_error(&error);
        return EXIT_FAILURE;
    }
    run(search, start, arguments->ms);

    SosSearchReport report = report_of(search);
    if (report.exact) {
        char move[SOS_MOVE_BUFFER];
        printf("value %d\nbestmove %s\n", report.value, sos_move_write(report.move, move));
        print_result(game, report.value);
    } else {
        printf("unfinished with a value from %d to %d\n", report.lower, report.upper);
        if (report.done) fputs(too_large, stderr);
    }
    if (arguments->all) print_values(game, search);
    printf("nodes %" PRIu64 "\nseconds %.3f\n", report.nodes, (double)ms_since(start) / 1e3);
    sos_search_free(search);
    return report.exact ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_solve(const Arguments *arguments) {
    SosGame *game = load_text(arguments->operands[0]);
    if (!game) return EXIT_FAILURE;
    int status = solve(game, arguments);
    sos_game_free(game);
    return status;
}
