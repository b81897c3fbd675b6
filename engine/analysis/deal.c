/* Deals positions for a quick start: draws them at random until one is fit to play. */
#include <stdlib.h>

#include "rules/error.h"
#include "search/core/position.h"
#include "search/core/random.h"

enum {
    DEMANDS = 4,
    PATIENCE = 400, /* draws, after which a tiny board is excused from one more demand */
    NODES_PER_PROOF = 100000,
    MOST_UNPROVED = 7, /* draws; with the others they take about a second in a browser */
    TABLE_BYTES = 1 << 20,
};

struct SosDeal {
    SosRules rules;
    Position empty;
    Random random;
    SosStart start;   /* the latest draw */
    SosSearch *proof; /* of its value, while that is being found */
    int draws, unproved;
    bool done;
};

static int lines_spoiled(const Position *position, int move) {
    int other = move_other_letter(move);
    return position_lines(position, other, 0) + position_lines(position, other, 1);
}

/* Of two quiet moves, the one that spoils fewer lines. NO_MOVE where every move would offer. */
static int choose_letter(const Position *position, Random *random) {
    int16_t quiet[MAX_MOVES];
    int count = sos_position_quiet_moves(position, quiet);
    if (count == 0) return position->counts[CELL_DEAD] ? position_pass(position) : NO_MOVE;
    int first = quiet[random_below(random, count)];
    int second = quiet[random_below(random, count)];
    return lines_spoiled(position, second) < lines_spoiled(position, first) ? second : first;
}

/* The fewest cells that differ from their image under any reflection. */
static int asymmetry(const Position *position) {
    int fewest = SOS_MAX_CELLS;
    for (int reflection = 1; reflection < position_reflections(position); reflection++) {
        int moved = 0;
        int different = 0;
        for (int i = 0; i < position->columns * position->rows; i++) {
            int cell = cell_at(i % position->columns, i / position->columns);
            int image = sos_position_reflect(position, cell, reflection);
            moved += image != cell;
            different += position->letters[image] != position->letters[cell];
        }
        if (moved) fewest = min(fewest, different);
    }
    return fewest;
}

/* How many of the demands it meets, in the order in which a tiny board is excused from the last. */
static int demands_met(const Position *position) {
    int different = asymmetry(position);
    if (different == 0 || position_live_lines(position) == 0) return 0;
    if (5 * position->empties > 3 * position->columns * position->rows) return 1;
    if (position->counts[CELL_TRAP] == 0) return 2;
    /* One move could mend a single pair of cells, and its player would then mirror the other. */
    return different > 2 ? DEMANDS : 3;
}

static void draw(SosDeal *deal, Position *position) {
    *position = deal->empty;
    deal->start = (SosStart)SOS_START_INIT;
    int letters = (position->empties + random_below(&deal->random, 2)) / 2;
    if (deal->unproved) letters += position->empties / 12; /* a fuller board is sooner solved */
    for (; letters > 0; letters--) {
        int move = choose_letter(position, &deal->random);
        if (move == NO_MOVE) return;
        SosMove written = sos_position_export(position, move);
        deal->start.letters[written.cell.row][written.cell.column] = (uint8_t)written.letter;
        sos_position_play(position, move);
    }
}

/* Leaves `proof` NULL without memory. */
static void begin_proof(SosDeal *deal) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE;
    options.table_bytes = TABLE_BYTES;
    options.node_limit = NODES_PER_PROOF;
    SosGame *game = NULL;
    if (sos_game_new_from(&deal->rules, &deal->start, &game, NULL) == SOS_OK)
        sos_search_begin(game, &options, &deal->proof, NULL);
    sos_game_free(game);
}

static void step_draw(SosDeal *deal) {
    Position position;
    draw(deal, &position);
    int excused = deal->draws++ / PATIENCE;
    if (demands_met(&position) + excused < DEMANDS) return;
    if (deal->rules.mode == SOS_GENERAL && deal->rules.players == 2 && excused <= DEMANDS)
        begin_proof(deal);
    deal->done = !deal->proof;
}

/* A draw that is proved uneven is never dealt. One that is too hard is, once the work is spent. */
static void step_proof(SosDeal *deal) {
    bool ended = sos_search_step(deal->proof);
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(deal->proof, &report);
    bool is_uneven = report.lower > 0 || report.upper < 0;
    if (!ended && !is_uneven) return;
    sos_search_free(deal->proof);
    deal->proof = NULL;
    bool is_too_large = report.nodes == 0;
    deal->done = !is_uneven && (report.exact || is_too_large || ++deal->unproved == MOST_UNPROVED);
}

SosResult sos_deal_begin(const SosRules *rules, uint32_t seed, SosDeal **deal, SosError *error) {
    if (!deal) return sos_fail(error, SOS_BAD_ARGUMENT, "The deal is NULL.");
    SosGame *game = NULL;
    SosResult result = sos_game_new(rules, &game, error);
    if (result != SOS_OK) return result;
    SosDeal *made = calloc(1, sizeof *made);
    if (made) {
        sos_game_rules(game, &made->rules);
        sos_position_load(&made->empty, game);
        made->random.state = seed;
        made->start = (SosStart)SOS_START_INIT;
        *deal = made;
    }
    sos_game_free(game);
    return made ? SOS_OK : sos_fail(error, SOS_NO_MEMORY, "There is not enough memory for a deal.");
}

bool sos_deal_step(SosDeal *deal) {
    if (!deal || deal->done) return true;
    if (deal->proof)
        step_proof(deal);
    else
        step_draw(deal);
    return deal->done;
}

SosResult sos_deal_start(const SosDeal *deal, SosStart *start) {
    if (!deal || !start) return SOS_BAD_ARGUMENT;
    *start = deal->start;
    return SOS_OK;
}

void sos_deal_free(SosDeal *deal) {
    if (deal) sos_search_free(deal->proof);
    free(deal);
}
