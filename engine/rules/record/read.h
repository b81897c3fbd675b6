#ifndef SOS_RULES_RECORD_READ_H
#define SOS_RULES_RECORD_READ_H

#include "rules/record/link.h"

/* As sos_game_read, and gives the name of the link in the text, even if its game is refused. */
SosResult sos_read_with_link(const void *bytes, size_t length, SosGame **game, SosLink *link,
                             SosError *error);

#endif
