/* Taking the points on offer one after another, by rule of thumb. */
#ifndef SOS_SEARCH_CHAIN_H
#define SOS_SEARCH_CHAIN_H

#include "search/core/position.h"

/* A scoring move that carries on the chain, and keeps an optional point for last: one that can
 * be taken or spoiled with no other effect. */
int sos_chain_move(const Position *position);

typedef struct {
    int points;
    bool keeps_control; /* it ends in an optional point */
    bool forks;         /* its taker has a choice of cells at some point */
    bool runs_away;     /* it is too long or wide to be worth following to its end */
    int stakes;         /* of what is left after it */
    int length;
} Chain;

/* What the mover gets by taking everything on offer. */
Chain sos_chain_follow(Position *position);

#endif
