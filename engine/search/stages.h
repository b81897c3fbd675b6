/* A search is a row of stages, from cheap guesses to proof. Each reads the Choice that those before
 * it have left, and may improve on it. They share nothing else. */
#ifndef SOS_SEARCH_STAGES_H
#define SOS_SEARCH_STAGES_H

#include "search/exact/solver.h"
#include "search/play/casual.h"

typedef struct {
    /* The question. */
    SosSearchOptions options;
    Position position;
    int last_move; /* or NO_MOVE */
    Habits habits;
    int playout_laps;
    Random random;

    /* The answer so far. */
    int move;
    int16_t moves[MAX_MOVES]; /* best first; one move may stand for all those in dead cells */
    int count;
    int contenders; /* how many of them a later estimate may choose from */
    bool is_firm;   /* the move gives way only to one that is proved to win, or to be the best */
    int estimate;
    uint64_t nodes;

    /* What is proved. */
    Bounds bounds;
    bool exact;
    bool is_safe; /* the move is worth at least `bounds.lower`, and gives way only to a better */
    Bounds move_bounds; /* of a safe move */
    Prover *prover;     /* has the proofs in its table; NULL until there is need of one */
    Solver solver;      /* has the bounds of each move, once it has begun */
} Choice;

typedef enum {
    WORKING,   /* it wants another step */
    PASSES,    /* on to the next stage */
    ADVISES,   /* only a stage that overrules may change its move */
    DECIDES,   /* the search is done */
    NO_MEMORY, /* so is this one, and the move so far stands */
} Verdict;

/* A stage that needs no search has only `begin`. Any other leaves its state in `*work`, is stepped
 * while it is WORKING and has budget left, and is then ended. A step stops once `choice->nodes`
 * gets to `limit`. */
typedef struct {
    Verdict (*begin)(Choice *choice, void **work);
    Verdict (*step)(Choice *choice, void *work, uint64_t limit);
    void (*end)(void *work);
    bool overrules;
} Stage;

/* In the order in which they run. */
typedef enum {
    STAGE_OBVIOUS,
    STAGE_BOOK,
    STAGE_MIRROR,
    STAGE_COPY,
    STAGE_BREAK,
    STAGE_EYE,
    STAGE_PLAYOUTS,
    STAGE_LOOKAHEAD,
    STAGE_STAKES,
    STAGE_FIGHT,
    STAGE_SOLVER,
    STAGE_SWINDLE,
    STAGE_COUNT,
} StageName;

extern const Stage sos_stages[STAGE_COUNT];

#endif
