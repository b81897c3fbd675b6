/* The rules once more, as plainly as they can be written and sharing no code with the engine: a
 * move's points are found by counting every line on the board before and after it. */
#ifndef SOS_TESTS_MODEL_H
#define SOS_TESTS_MODEL_H

#include "sos.h"

typedef struct {
    SosRules rules;
    SosStart start;
    char letters[SOS_MAX_SIDE][SOS_MAX_SIDE]; /* 'S', 'O' or 0, by row, then column */
    SosMove moves[SOS_MAX_CELLS];
    int movers[SOS_MAX_CELLS];
    int filled, standing_lines; /* in the start */
    int move_count, line_count, mover, turns;
    int scores[SOS_MAX_PLAYERS];
} Model;

/* A seeded number from 0 to bound - 1. */
int random_below(uint64_t *seed, int bound);

/* Any rule set, on a board whose sides are at most `longest`. */
SosRules random_rules(uint64_t *seed, int longest);

/* Any letters, mover, scores and turns that the rules allow. */
SosStart random_start(uint64_t *seed, SosRules rules);

void model_begin(Model *model, SosRules rules);
void model_begin_from(Model *model, SosRules rules, const SosStart *start);
bool model_is_over(const Model *model);

/* These return the result that the engine must give. */
SosResult model_play(Model *model, SosMove move);
SosResult model_undo(Model *model);

/* A legal move, in a game that is not over. */
SosMove model_random_move(const Model *model, uint64_t *seed);

/* Names the first thing in which the game differs from the model, or returns NULL. */
const char *model_difference(const Model *model, const SosGame *game);

#endif
