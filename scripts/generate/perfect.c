/* Strength 12's perfect play on a small board. It plays from one seat against every reply, up to
 * the positions that it solves within the budget.
 *
 *   perfect check RULES SEAT   fails on a wrong book move, or a position that needs one
 *   perfect book RULES SEAT    prints the openings that it needs, when built with no book
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../bench/tool.h"
#include "opening.h"
#include "search/core/moves.h"
#include "search/exact/prover.h"
#include "search/play/mirror.h"
#include "search/strengths.h"

enum {
    BUDGET = 800000, /* nodes: about a second in WebAssembly */
    /* The work varies with the seed, so the book also takes what comes near the budget. */
    BOOK_BUDGET = BUDGET / 2,
    JUDGE_TABLE_BYTES = 1 << 30,
    MOST_POSITIONS = 1 << 16,
};

typedef struct {
    SosGame *game;
    int seat;
    bool writing;
    uint32_t seed;
    Prover *judge; /* has no budget, and keeps its table through the whole walk */
    uint64_t seen[MOST_POSITIONS];
    int seen_count, book_moves, solved, failures;
    uint64_t most_nodes;
} Walk;

/* Where a book move for the position in hand would be written. */
typedef struct {
    Opening *opening;
    int slot;
} Place;

static void visit(Walk *walk, Place place);

static bool is_new(Walk *walk, const Position *position) {
    uint64_t key = UINT64_MAX;
    for (int reflection = 0; reflection < position_reflections(position); reflection++) {
        uint64_t own = sos_book_key(position, reflection) << 1 | (uint64_t)position->mover;
        if (own < key) key = own;
    }
    for (int i = 0; i < walk->seen_count; i++)
        if (walk->seen[i] == key) return false;
    if (walk->seen_count == MOST_POSITIONS) tool_fail("Too many positions", "raise MOST_POSITIONS");
    walk->seen[walk->seen_count++] = key;
    return true;
}

/* Does the position reach the goal? With a move, does that? */
static bool reaches(Walk *walk, Position *position, int move, int goal) {
    uint64_t nodes = 0;
    int answer;
    sos_prover_ask(walk->judge, position, &move, move != NO_MOVE, goal);
    sos_prover_run(walk->judge, &nodes, UINT64_MAX, &answer);
    return answer >= goal;
}

static int value_of(Walk *walk, Position *position) {
    int value = 0;
    while (reaches(walk, position, NO_MOVE, value + 1))
        value++;
    while (!reaches(walk, position, NO_MOVE, value))
        value--;
    return value;
}

static void fail_here(Walk *walk, const char *why) {
    char record[SOS_RECORD_BUFFER];
    sos_game_write(walk->game, record, sizeof record);
    fprintf(stderr, "%s: %s\n", record, why);
    walk->failures++;
}

static void visit_each(Walk *walk, const Position *position, const int16_t *moves, int count) {
    Opening opening = opening_blank(position);
    for (int i = 0; i < count; i++) {
        int slot = opening_slot(position, moves[i]);
        tool_play(walk->game, sos_position_export(position, moves[i]));
        visit(walk, (Place){&opening, slot});
        sos_game_undo(walk->game, NULL);
    }
    opening_print(&opening, walk->game);
}

/* Of the best moves, the one that leaves the least to solve keeps the book the smallest. */
static int16_t simplest_best_move(Walk *walk, Position *position, int value) {
    int16_t moves[MAX_MOVES];
    int ease[MAX_MOVES];
    int count = sos_position_legal_moves(position, moves);
    for (int i = 0; i < count; i++) {
        Undo played = sos_position_play(position, moves[i]);
        int left = proof_size(position) + position_live_lines(position);
        sos_position_undo(position, played);
        sos_moves_insert_sorted(moves, ease, i, -left);
    }
    int chosen = 0;
    while (!reaches(walk, position, moves[chosen], value))
        chosen++;
    return moves[chosen];
}

static void write_book_move(Walk *walk, Position *position, Place place) {
    int value = value_of(walk, position);
    int16_t move = simplest_best_move(walk, position, value);
    opening_answer(place.opening, place.slot, opening_slot(position, move), value);
    walk->book_moves++;
    visit_each(walk, position, &move, 1);
}

/* Returns false if the book has no move. */
static bool check_book_moves(Walk *walk, Position *position) {
    int16_t moves[BOOK_MOST_MOVES];
    int value;
    int count = sos_book_moves(position, moves, &value);
    for (int i = 0; i < count; i++)
        if (value != value_of(walk, position) || !reaches(walk, position, moves[i], value))
            fail_here(walk, "the book is wrong");
    walk->book_moves += count > 0;
    visit_each(walk, position, moves, count);
    return count > 0;
}

static SosSearchReport think(Walk *walk) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.seed = walk->seed++;
    options.node_limit = walk->writing ? BOOK_BUDGET : BUDGET;
    SosSearch *search;
    if (sos_search_begin(walk->game, &options, &search, NULL))
        tool_fail("No memory", "for a search");
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    while (!report.done && !report.exact) {
        sos_search_step(search);
        sos_search_report(search, &report);
    }
    sos_search_free(search);
    return report;
}

static void take_turn(Walk *walk, Position *position, Place place) {
    if (check_book_moves(walk, position)) return;
    /* The mirror is safe with no search, so it needs no book move wherever it keeps the value. */
    bool mirrors = sos_mirror(position, &(Random){0}).move != NO_MOVE;
    SosSearchReport report = think(walk);
    if (report.exact) {
        walk->solved++;
        if (report.nodes > walk->most_nodes) walk->most_nodes = report.nodes;
    } else if (mirrors) {
        int16_t move = (int16_t)sos_position_import(position, report.move);
        if (!reaches(walk, position, move, value_of(walk, position)))
            fail_here(walk, "the mirror gives up the value");
        visit_each(walk, position, &move, 1);
    } else if (walk->writing) {
        write_book_move(walk, position, place);
    } else {
        fail_here(walk, "neither in the book nor solved within the budget");
    }
}

static void visit(Walk *walk, Place place) {
    Position position;
    sos_position_load(&position, walk->game);
    if (position_is_over(&position) || !is_new(walk, &position)) return;
    int16_t moves[MAX_MOVES];
    if (position.mover == walk->seat)
        take_turn(walk, &position, place);
    else
        visit_each(walk, &position, moves, sos_position_legal_moves(&position, moves));
}

int main(int argc, char **argv) {
    static Walk walk;
    tool_allow_flags(argv, (const char *[]){"--seed", NULL});
    walk.writing = argc > 1 && strcmp(argv[1], "book") == 0;
    if (argc < 4 || (!walk.writing && strcmp(argv[1], "check") != 0) ||
        (strcmp(argv[3], "1") != 0 && strcmp(argv[3], "2") != 0))
        tool_fail("Usage", "perfect check|book RULES 1|2 [--seed N]");
    if (walk.writing && sos_openings[0].key) tool_fail("This engine has a book", "run make book");
    walk.game = tool_game(argv[2]);
    walk.seat = argv[3][0] - '1';
    walk.seed = (uint32_t)tool_number(argv, "--seed", walk.writing ? 1 : 1000000);

    Position start;
    sos_position_load(&start, walk.game);
    if (!sos_book_key(&start, 0) || start.columns < start.rows || start.columns > 5)
        tool_fail(argv[2], "the book is for default rules up to 5x5, no taller than wide");
    walk.judge = sos_prover_new(&start, REDUCE_ALL, JUDGE_TABLE_BYTES);
    if (!walk.judge) tool_fail("No memory", "for a prover");
    Opening first = opening_blank(&start);
    visit(&walk, (Place){&first, BOOK_NO_MOVE});
    opening_print(&first, walk.game);
    fprintf(stderr,
            "%s, seat %s: %d book moves, %d positions solved in at most %" PRIu64 " nodes\n",
            argv[2], argv[3], walk.book_moves, walk.solved, walk.most_nodes);
    return walk.failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
