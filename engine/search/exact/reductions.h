/* The solvers' shortcuts. Each is proved where it is used, and each can be switched off, which must
 * change the work and never a value. */
#ifndef SOS_SEARCH_REDUCTIONS_H
#define SOS_SEARCH_REDUCTIONS_H

typedef enum {
    REDUCE_PASSES = 1 << 0,    /* dead cells become passes, and pairs of passes cancel */
    REDUCE_SYMMETRY = 1 << 1,  /* reflections of a position share its entry */
    REDUCE_CONTROL = 1 << 2,   /* general game: a chain that keeps control bounds the value */
    REDUCE_DOMINATED = 1 << 3, /* general game: moves that ignore a point on offer are skipped */
    REDUCE_BANS = 1 << 4,      /* simple game: moves that can never be quiet are forgotten */
    REDUCE_REGIONS = 1 << 5,   /* simple game: separate regions add up as nimbers */
    REDUCE_TRAPLESS = 1 << 6,  /* regions that can hold no trap become passes */
    REDUCE_ORDER = 1 << 7,     /* general game: a chain is not searched again in another order */
    REDUCE_CONFLICTS = 1 << 8, /* general game: of two lines that clash, one at most is made */
    REDUCE_ANSWERS = 1 << 9,   /* simple game: one reply refutes all the passes beside it */
    REDUCE_CHAINS = 1 << 10,   /* general game: offers that open one chain are refuted as one */
    REDUCE_ALL = (1 << 11) - 1,
} Reduction;

#endif
