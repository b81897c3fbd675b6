/* A review's state: review.c fills it in, and findings.c reads it out. */
#ifndef SOS_ANALYSIS_REVIEW_H
#define SOS_ANALYSIS_REVIEW_H

#include "analysis/judge.h"

typedef struct {
    SosFinding finding;
    bool is_mistake;
    SosMistake mistake;
    SosHint better;
    int player;
    bool begins_turn, matters; /* it matters unless every move is known to be as good */
} Entry;

typedef struct {
    int merit; /* 0 until a move deserves praise */
    SosPraise praise;
    SosHint hint;
} BestMove;

struct SosReview {
    SosGame *game; /* taken back to the position in hand */
    Judge judge;
    uint64_t node_limit, give_up_at;
    uint64_t begun_at, hardest; /* in nodes: the proof in hand, and the longest so far */
    bool estimating, proving, done;
    SosMove rival; /* the move on trial against the move made, or SOS_EMPTY */
    /* The move made in the position in hand, or SOS_EMPTY in the last, and what followed it. */
    SosMove played;
    int next_outcome; /* by the same method as the position's own */
    int next_mover, next_lead;
    int next_chain; /* what the next mover scored before that turn ended */
    int move_count;
    SosReviewReport report;
    BestMove best_moves[2];
    Entry entries[];
};

#endif
