/* Stand-ins for people, to measure the strengths against. Their rates are guesses, and they share
 * no code with the computer's own casual play. */
#ifndef SOS_SCRIPTS_PEOPLE_H
#define SOS_SCRIPTS_PEOPLE_H

#include "tool.h"

/* The chances are in percent, for a line across or down. A diagonal has to be seen twice. */
typedef struct {
    const char *name;
    int sees_point, sees_offer;
} Person;

/* The move in which the person sees the most points, and then the fewest offers. */
SosMove person_move(const Person *person, const SosGame *game, Random *random);

#endif
