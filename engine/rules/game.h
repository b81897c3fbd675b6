/* What the record reader needs of a game beyond the public functions. */
#ifndef SOS_RULES_GAME_H
#define SOS_RULES_GAME_H

#include "rules/start.h"

/* As sos_game_new_from, but a refusal quotes the word at fault. */
SosResult sos_game_new_from_words(const SosRules *rules, const SosStart *start,
                                  const SosStartWords *words, SosGame **game, SosError *error);

/* As sos_game_play with valid arguments, but a refusal quotes `word`: the move as it was typed. */
SosResult sos_game_play_word(SosGame *game, SosMove move, SosSpan word, SosError *error);

#endif
