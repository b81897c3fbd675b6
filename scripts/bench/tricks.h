/* Players that do no search, and have a trick that a person can learn in a minute. Each takes every
 * point, and offers none by mistake. */
#ifndef SOS_SCRIPTS_TRICKS_H
#define SOS_SCRIPTS_TRICKS_H

#include "search/core/position.h"
#include "search/core/random.h"

typedef struct {
    const char *name;
    int reflection;     /* in which it copies, as sos_position_reflect numbers them */
    int copies;         /* the chance that it does, in percent */
    bool copies_offers; /* once it has taken the points of the original */
    bool backwards;     /* it then copies the letter that scored, and not the one that offered */
    bool counts;        /* where it does not copy, it leaves an even number of quiet cells */
} Trick;

enum { TRICK_COUNT = 9 };
extern const Trick TRICKS[TRICK_COUNT];

/* `last_move` is the one to copy, or NO_MOVE. */
int trick_move(const Trick *trick, Position *position, int last_move, Random *random);

#endif
