#include "question.h"

#include <math.h>
#include <stdlib.h>

#include "../../bench/tool.h"
#include "search/core/moves.h"
#include "search/exact/prover.h"

/* Lists one move for each position that can follow, in the order in which the solver would try. */
static int distinct_moves(Position *position, int goal, int16_t *moves) {
    int legal = sos_position_legal_moves(position, moves);
    Prover *prover = sos_prover_new(position, REDUCE_ALL, 0);
    PositionKey *keys = malloc((size_t)legal * sizeof *keys);
    if (!prover || !keys) tool_fail("Out of memory", "the moves");
    int ranks[MAX_MOVES];
    int count = 0;
    for (int i = 0; i < legal; i++) {
        Undo played = sos_position_play(position, moves[i]);
        keys[count] = key_of(position);
        sos_position_undo(position, played);
        int twin = 0;
        while (!key_equals(&keys[twin], &keys[count]))
            twin++;
        if (twin < count) continue;
        moves[count] = moves[i];
        int rank = sos_prover_rank(prover, position, moves[count], goal);
        sos_moves_insert_sorted(moves, ranks, count++, rank);
    }
    free(keys);
    sos_prover_free(prover);
    return count;
}

/* One good move reaches the goal, and to miss it every move must be refuted. A move that has had no
 * job is taken to be as hard to refute as the others have been. The question's own guess counts as
 * one more such move, and so matters less as results come in. */
static void back_up(Question *question) {
    double sample_sum = question->cost[MISSED] / question->count;
    int samples = 1;
    int untried = 0;
    question->finding.outcome = MISSED;
    question->cost[MISSED] = 0;
    question->cost[REACHED] = INFINITY;
    for (const Question *child = question->children; child < question->children + question->count;
         child++) {
        bool is_open = child->finding.outcome == OPEN;
        double to_refute = is_open ? child->cost[!child->good] : 0;
        question->finding.nodes += child->finding.nodes;
        if (child->finding.nodes > 0) {
            sample_sum += child->finding.nodes + to_refute;
            samples++;
            question->cost[MISSED] += to_refute;
        } else {
            untried += is_open;
        }
        if (question->finding.outcome == REACHED || question_is_refuted(child)) continue;
        question->finding.outcome = is_open ? OPEN : REACHED;
        question->finding.move = child->move;
        question->cost[REACHED] = fmin(question->cost[REACHED], child->cost[child->good]);
    }
    question->cost[MISSED] += untried * sample_sum / samples;
}

/* The question comes with its goal, and a guess at its costs. */
static void grow(Question *question, const Journal *journal, Position *position, double budget) {
    question->finding = position_is_over(position)
                            ? (Finding){question->goal <= 0 ? REACHED : MISSED, NO_MOVE, 0}
                            : journal_find(journal, position, question->goal);
    if (question->finding.outcome != OPEN || question->finding.nodes == 0) return;

    int16_t moves[MAX_MOVES];
    question->count = distinct_moves(position, question->goal, moves);
    question->children = calloc((size_t)max(question->count, 1), sizeof(Question));
    if (!question->children) tool_fail("Out of memory", "the questions");
    for (int i = 0; i < question->count; i++) {
        Question *child = &question->children[i];
        Undo played = sos_position_play(position, moves[i]);
        bool moves_again = position->mover == played.mover;
        int still_needed = question->goal - played.points;
        child->move = moves[i];
        child->good = moves_again ? REACHED : MISSED;
        child->goal = moves_again ? still_needed : 1 - still_needed;
        /* The further down the order a move stands, the less likely it is to be good. */
        child->cost[child->good] = budget * (i + 1) * (i + 1);
        child->cost[!child->good] = budget;
        grow(child, journal, position, budget);
        sos_position_undo(position, played);
    }
    back_up(question);
}

Question question_grow(const Journal *journal, Position *position, int goal, double budget) {
    Question root = {.goal = goal, .cost = {budget, budget}};
    grow(&root, journal, position, budget);
    return root;
}

void question_free(Question *question) {
    for (int i = 0; i < question->count; i++)
        question_free(&question->children[i]);
    free(question->children);
}
