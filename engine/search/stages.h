/* What a search does. For two players, a move is chosen in stages:
 *   1. A move that is obvious, or in the book, is played at once.
 *   2. The mirror, or else the race of quiet moves, may name a favourite.
 *   3. The lookahead orders the moves by its estimates.
 *   4. On a board full of traps, the fight for control takes the race's place, and picks one.
 *   5. The solver proves or refutes them in that order.
 *   6. Where it proves no win, the swindle picks the best move that is hardest to answer.
 * The strength's budgets say which stages run. A move is ready from the start, and after every
 * step.
 */
#ifndef SOS_SEARCH_STAGES_H
#define SOS_SEARCH_STAGES_H

#include "search/control/control.h"
#include "search/estimate/lookahead.h"
#include "search/estimate/race.h"
#include "search/play/mirror.h"
#include "search/play/playouts.h"
#include "search/play/swindle.h"
#include "search/strengths.h"

typedef enum { RACING, LOOKING, FIGHTING, SOLVING, SWINDLING, PLAYING_OUT, FINISHED } Stage;

struct SosSearch {
    SosSearchOptions options;
    Position position;
    Strength strength;
    Stage stage;
    int move, estimate;
    bool exact;
    int favourite; /* goes first whatever its estimate, unless it is NO_MOVE */
    Mirror mirror;
    Random random;
    Bounds bounds;
    uint64_t proof_nodes, light_nodes;
    Race *race;
    int16_t order[MAX_MOVES]; /* the moves, best first by the lookahead */
    int order_count;
    Lookahead *lookahead;
    Control *control;
    bool has_fought;
    Prover *prover; /* may come from the cache, before the solver has begun */
    Solver solver;
    Swindle swindle;
    Playouts playouts;
};

/* For a zeroed search with options that have been checked. Returns false without memory. */
bool sos_stages_begin(SosSearch *search, const SosGame *game);

uint64_t sos_stages_nodes(const SosSearch *search);

#endif
