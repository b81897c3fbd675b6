#include "search/estimate/stakes.h"

#include <stdlib.h>
#include <string.h>

#include "search/core/moves.h"
#include "search/estimate/chain.h"
#include "search/exact/prover.h"

enum {
    MOST_MOVES = 16,
    /* An ending is worth winning if whoever must open it loses this many points. */
    WORTH_WINNING = 4,
    /* The worse half of the moves is dropped after this many endings each, and at each doubling. */
    FIRST_LAPS = 8,
};

struct Stakes {
    Position position;
    Prover *prover;
    Random random;
    int16_t moves[MOST_MOVES]; /* best first, as of the last complete lap */
    int rich_endings[MOST_MOVES];
    int count, next;
    int laps, laps_to_cut;
    bool asking;
};

Stakes *sos_stakes_new(const Position *position, const int16_t *moves, int count, Random random,
                       size_t table_bytes) {
    Stakes *stakes = malloc(sizeof *stakes);
    if (!stakes) return NULL;
    *stakes = (Stakes){.position = *position,
                       .random = random,
                       .count = min(count, MOST_MOVES),
                       .laps_to_cut = FIRST_LAPS};
    memcpy(stakes->moves, moves, (size_t)stakes->count * sizeof *moves);
    if (sos_prover_accepts(position, REDUCE_ALL))
        stakes->prover = sos_prover_new(position, REDUCE_ALL, table_bytes);
    if (stakes->prover) return stakes;
    free(stakes);
    return NULL;
}

void sos_stakes_free(Stakes *stakes) {
    if (!stakes) return;
    sos_prover_free(stakes->prover);
    free(stakes);
}

static void ask_about_an_ending(Stakes *stakes, uint64_t *nodes) {
    Position ending = stakes->position;
    sos_position_play(&ending, stakes->moves[stakes->next]);
    while (ending.counts[CELL_SCORING])
        sos_position_play(&ending, sos_chain_move(&ending));
    for (int16_t quiet[MAX_MOVES]; ending.counts[CELL_SAFE]; ++*nodes) {
        int count = sos_position_quiet_moves(&ending, quiet);
        sos_position_play(&ending, quiet[random_below(&stakes->random, count)]);
    }
    while (ending.counts[CELL_DEAD])
        sos_position_play(&ending, position_pass(&ending));
    sos_prover_ask(stakes->prover, &ending, NULL, 0, 1 - WORTH_WINNING);
}

static void end_lap(Stakes *stakes) {
    stakes->next = 0;
    for (int i = 1; i < stakes->count; i++)
        sos_moves_insert_sorted(stakes->moves, stakes->rich_endings, i, stakes->rich_endings[i]);
    if (++stakes->laps < stakes->laps_to_cut) return;
    stakes->count = (stakes->count + 1) / 2;
    stakes->laps_to_cut *= 2;
}

bool sos_stakes_run(Stakes *stakes, uint64_t *nodes, uint64_t limit) {
    while (stakes->count > 1 && *nodes < limit) {
        int answer;
        if (!stakes->asking) ask_about_an_ending(stakes, nodes);
        stakes->asking = !sos_prover_run(stakes->prover, nodes, limit, &answer);
        if (stakes->asking) break;
        stakes->rich_endings[stakes->next++] += answer <= -WORTH_WINNING;
        if (stakes->next == stakes->count) end_lap(stakes);
    }
    return stakes->count == 1;
}

int sos_stakes_move(const Stakes *stakes) {
    return stakes->moves[0];
}
