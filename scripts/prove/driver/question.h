/* The tree of a long solve, which is grown afresh from the journal before each batch of jobs.
 *
 * A question asks whether a position's value for its mover reaches a goal. If its job ran out of
 * nodes, it is split into a question for each move. As in proof-number search, each open question
 * has a cost for either outcome. These count the solver's nodes, and so tell hard jobs from easy.
 */
#ifndef SOS_SCRIPTS_QUESTION_H
#define SOS_SCRIPTS_QUESTION_H

#include "journal.h"

typedef struct Question {
    int move;     /* that led here */
    Outcome good; /* the outcome here that reaches the parent's goal */
    int goal;
    Finding finding; /* its outcome and its nodes take in those of the children */
    double cost[2];  /* a guess at the nodes that it will yet take to prove each outcome */
    struct Question *children; /* the most promising move first */
    int count;
} Question;

/* `budget` is the nodes that a job may take. The position ends as it began. */
Question question_grow(const Journal *journal, Position *position, int goal, double budget);
void question_free(Question *question);

static inline bool question_is_refuted(const Question *child) {
    return child->finding.outcome == !child->good;
}

#endif
