/* What the record reader needs of a game beyond the public functions. */
#ifndef SOS_RULES_GAME_H
#define SOS_RULES_GAME_H

#include "rules/utf8.h"
#include "sos.h"

/* As sos_game_play with valid arguments, but a refusal quotes `word`: the move as it was typed. */
SosResult sos_game_play_word(SosGame *game, SosMove move, SosSpan word, SosError *error);

#endif
