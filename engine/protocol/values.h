#ifndef SOS_PROTOCOL_VALUES_H
#define SOS_PROTOCOL_VALUES_H

#include "rules/text.h"

enum { VALUES_SIZE = sizeof " Sz26=-2400" * 2 * SOS_MAX_CELLS };

/* Adds " Sa1=1 Oa1=-3 ..." for every move whose value the search has proved, in reading order. */
void values_add(SosText *text, const SosGame *game, const SosSearch *search);

#endif
