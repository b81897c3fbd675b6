/* Level 5's perfect play on small boards.
 *
 *   perfect check   plays it from both seats against every reply, up to the positions that it
 *                   solves within the budget, and proves each book move on the way
 *   perfect book    prints engine/search/play/openings.c, when built with no book by `make book`
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../bench/tool.h"
#include "search/play/book.h"
#include "search/play/mirror.h"

enum {
    BUDGET = 800000, /* nodes: about a second in WebAssembly */
    /* The work varies with the seed, so the book also takes what comes near the budget. */
    BOOK_BUDGET = BUDGET / 2,
    MOST_POSITIONS = 1 << 16,
    FIRST_MOVES = 3, /* in the book for an empty board, for variety */
};

typedef struct {
    bool writing;
    uint32_t seed;
    uint64_t seen[MOST_POSITIONS];
    int seen_count, book_moves, solved, failures;
    uint64_t most_nodes;
} Walk;

static void visit(Walk *walk, SosGame *game, int seat);

static void visit_after(Walk *walk, SosGame *game, SosMove move, int seat) {
    tool_play(game, move);
    visit(walk, game, seat);
    sos_game_undo(game, NULL);
}

static bool is_new(Walk *walk, const Position *position, int seat) {
    uint64_t key = sos_book_key(position) << 1 | (position->mover == seat);
    for (int i = 0; i < walk->seen_count; i++)
        if (walk->seen[i] == key) return false;
    if (walk->seen_count == MOST_POSITIONS) tool_fail("Too many positions", "raise MOST_POSITIONS");
    walk->seen[walk->seen_count++] = key;
    return true;
}

static SosSearchReport solve(const SosGame *game) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE;
    options.table_bytes = (size_t)1 << 27;
    return tool_search(game, &options, 0);
}

/* Book moves never score, so the opponent moves next. */
static bool keeps_value(SosGame *game, SosMove move, int value) {
    tool_play(game, move);
    bool keeps = !tool_status(game).extra_turn && solve(game).value == -value;
    sos_game_undo(game, NULL);
    return keeps;
}

static void fail_at(Walk *walk, const SosGame *game, const char *why) {
    char record[SOS_RECORD_BUFFER];
    sos_game_write(game, record, sizeof record);
    fprintf(stderr, "%s: %s\n", record, why);
    walk->failures++;
}

static void add_to_book(Walk *walk, SosGame *game, const Position *position, SosMove move,
                        int value) {
    char record[SOS_RECORD_BUFFER];
    char text[SOS_MOVE_BUFFER];
    sos_game_write(game, record, sizeof record);
    Opening opening = sos_book_entry(position, sos_position_import(position, move), value);
    printf("    {0x%013" PRIX64 ", %d, %d}, /* %s: %s */\n", opening.key, opening.move,
           opening.value, record, sos_move_write(move, text));
    walk->book_moves++;
    visit_after(walk, game, move, position->mover);
}

static void write_book_moves(Walk *walk, SosGame *game, const Position *position) {
    SosSearchReport best = solve(game);
    add_to_book(walk, game, position, best.move, best.value);
    /* Further first moves are tried along the diagonal, where no two are reflections. */
    int wanted = tool_status(game).move_count ? 0 : FIRST_MOVES - 1;
    for (int i = 0; wanted && i < 2 * ((min(position->columns, position->rows) + 1) / 2); i++) {
        SosMove move = {i & 1 ? SOS_O : SOS_S, {i / 2, i / 2}};
        if (!memcmp(&move, &best.move, sizeof move) || !keeps_value(game, move, best.value))
            continue;
        add_to_book(walk, game, position, move, best.value);
        wanted--;
    }
}

static void check_book_moves(Walk *walk, SosGame *game, const Position *position) {
    int value = solve(game).value;
    for (int i = 0; i < sos_opening_count; i++) {
        if (sos_openings[i].key != sos_book_key(position)) continue;
        SosMove move =
            sos_position_export(position, sos_opening_move(&sos_openings[i], position, 0));
        if (sos_openings[i].value != value || !keeps_value(game, move, value))
            fail_at(walk, game, "the book is wrong");
        walk->book_moves++;
        visit_after(walk, game, move, position->mover);
    }
}

static void take_turn(Walk *walk, SosGame *game, const Position *position) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.seed = walk->seed++;
    options.node_limit = walk->writing ? BOOK_BUDGET : BUDGET;
    SosSearch *search;
    if (sos_search_begin(game, &options, &search, NULL)) tool_fail("No memory", "for a search");
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    while (!report.done && !report.exact) {
        sos_search_step(search);
        sos_search_report(search, &report);
    }
    sos_search_free(search);
    int value;
    Position copy = *position;
    bool mirrors = sos_mirror(&copy, &(Random){0}).move != NO_MOVE;
    if (mirrors && !report.exact) {
        /* The book gives way to the mirror, whose move must then be right with no proof. */
        if (!keeps_value(game, report.move, solve(game).value))
            fail_at(walk, game, "the mirror gives up the value");
        visit_after(walk, game, report.move, position->mover);
    } else if (sos_book_move(position, &(Random){0}, &value) != NO_MOVE) {
        check_book_moves(walk, game, position);
    } else if (report.exact) {
        walk->solved++;
        if (report.nodes > walk->most_nodes) walk->most_nodes = report.nodes;
    } else if (walk->writing) {
        write_book_moves(walk, game, position);
    } else {
        fail_at(walk, game, "neither in the book nor solved within the budget");
    }
}

static void visit(Walk *walk, SosGame *game, int seat) {
    Position position;
    sos_position_load(&position, game);
    if (position_is_over(&position) || !is_new(walk, &position, seat)) return;
    if (position.mover == seat) {
        take_turn(walk, game, &position);
        return;
    }
    int16_t moves[MAX_MOVES];
    for (int i = sos_position_legal_moves(&position, moves); i--;)
        visit_after(walk, game, sos_position_export(&position, moves[i]), seat);
}

static void walk_board(Walk *walk, const char *rules) {
    SosGame *game = tool_game(rules);
    walk->book_moves = walk->solved = 0;
    walk->most_nodes = 0;
    visit(walk, game, 0);
    visit(walk, game, 1);
    fprintf(stderr, "%-12s %3d book moves, %4d positions solved in at most %" PRIu64 " nodes\n",
            rules, walk->book_moves, walk->solved, walk->most_nodes);
    sos_game_free(game);
}

int main(int argc, char **argv) {
    static const char *const SIZES[] = {"3x1", "4x1", "5x1", "3x2", "4x2", "5x2",
                                        "3x3", "4x3", "5x3", "4x4", "5x4", "5x5"};
    static Walk walk;
    walk.writing = argc > 1 && strcmp(argv[1], "book") == 0;
    if (!walk.writing && (argc < 2 || strcmp(argv[1], "check") != 0))
        tool_fail("Usage", "perfect check|book [--seed N]");
    tool_allow_flags(argv, (const char *[]){"--seed", NULL});
    if (walk.writing && sos_opening_count) tool_fail("This engine has a book", "run make book");
    walk.seed = (uint32_t)tool_number(argv, "--seed", walk.writing ? 1 : 1000000);
    if (walk.writing)
        puts("/* Written by `make book`. */\n#include \"search/play/book.h\"\n\n"
             "const Opening sos_openings[] = {");
    for (size_t i = 0; i < 2 * sizeof SIZES / sizeof *SIZES; i++) {
        char rules[32];
        snprintf(rules, sizeof rules, "%s %s", SIZES[i / 2], i % 2 ? "general" : "simple");
        if (strcmp(rules, "5x5 general") != 0) walk_board(&walk, rules);
    }
    if (walk.writing)
        puts("};\n\nconst int sos_opening_count = sizeof sos_openings / sizeof *sos_openings;");
    return walk.failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
