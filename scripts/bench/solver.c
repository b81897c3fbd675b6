/* The native half of the benchmark; scripts/bench/solver.js runs it.
 *
 *   bench positions               prints the seeded positions
 *   bench run RECORD [--task N] [--off MASK] [--nodes N]   prints value, move, nodes and time
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tool.h"

static void print_positions(void) {
    static const struct {
        const char *rules;
        int size;
    } KINDS[] = {{"6x6 general once", 29},
                 {"8x8 general once", 27},
                 {"7x7 general per-line", 25},
                 {"8x8 simple", 48}};
    Random random = {1};
    for (int i = 0; i < 20; i++) {
        SosGame *game = tool_game(KINDS[i % 4].rules);
        tool_play_down_to(game, KINDS[i % 4].size, &random);
        char record[SOS_RECORD_BUFFER];
        sos_game_write(game, record, sizeof record);
        puts(record);
        sos_game_free(game);
    }
}

static void run(const char *record, char **arguments) {
    SosGame *game = tool_game(record);
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = (SosTask)tool_number(arguments, "--task", SOS_SOLVE);
    options.reductions_off = (unsigned)tool_number(arguments, "--off", 0);
    options.node_limit = (uint64_t)tool_number(arguments, "--nodes", 0);
    double start = tool_now_ms();
    SosSearchReport report = tool_search(game, &options, 0);
    double ms = tool_now_ms() - start;
    char move[SOS_MOVE_BUFFER];
    printf("{\"exact\": %s, \"value\": %d, \"move\": \"%s\", \"nodes\": %" PRIu64
           ", \"ms\": %.3f}\n",
           report.exact ? "true" : "false", report.value, sos_move_write(report.move, move),
           report.nodes, ms);
    sos_game_free(game);
}

int main(int argc, char **argv) {
    tool_allow_flags(argv, (const char *[]){"--task", "--off", "--nodes", NULL});
    if (argc == 2 && strcmp(argv[1], "positions") == 0)
        print_positions();
    else if (argc > 2 && strcmp(argv[1], "run") == 0)
        run(argv[2], argv);
    else
        tool_fail("Usage", "bench positions, or bench run RECORD");
    return 0;
}
