/* What a mistake did: the plainest of the faults that are true of it. */
#ifndef SOS_ANALYSIS_MISTAKE_H
#define SOS_ANALYSIS_MISTAKE_H

#include "sos.h"

/* `played` is a legal move of the game, and `taken` is what the opponent then scored in one turn.
 */
SosMistake sos_describe_mistake(const SosGame *game, SosMove played, SosMove better, int taken);

#endif
