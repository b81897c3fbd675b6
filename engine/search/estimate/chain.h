/* Taking the points on offer one after another, by rule of thumb. */
#ifndef SOS_SEARCH_CHAIN_H
#define SOS_SEARCH_CHAIN_H

#include "search/core/position.h"

/* A scoring move that carries on the chain, and keeps a lever (see position.c) for last. */
int sos_chain_move(const Field *field);

typedef struct {
    int points;
    bool keeps_control; /* it has a lever */
    bool forks;         /* its taker has a choice of cells at some point */
    bool runs_away;     /* it is too long or wide to be worth following to its end */
    int stakes;         /* of what is left after it */
    int length;
} Chain;

/* What the mover gets by taking everything on offer. */
Chain sos_chain_follow(Field *field);

#endif
