/* What the engine's measuring and fitting programs share. They stop at the first fault. */
#ifndef SOS_SCRIPTS_TOOL_H
#define SOS_SCRIPTS_TOOL_H

#include "search/core/position.h"
#include "search/core/random.h"
#include "sos.h"

_Noreturn void tool_fail(const char *message, const char *detail);
double tool_now_ms(void);

/* Fails on any flag that is not among `flags`, which end in NULL. */
void tool_allow_flags(char **arguments, const char *const *flags);

/* The word after `flag` on the command line, or `fallback`. */
const char *tool_option(char **arguments, const char *flag, const char *fallback);
int tool_number(char **arguments, const char *flag, int fallback);

SosGame *tool_game(const char *record);
void tool_play(SosGame *game, SosMove move);

/* Steps a search until it is done, or for `ms` if that is above 0. */
SosSearchReport tool_search(const SosGame *game, const SosSearchOptions *options, double ms);

/* Plays a random quiet move, or returns false if there is none. */
bool tool_play_quiet(SosGame *game, Random *random);

/* Plays quiet moves until the proof_size is at most `size`. */
void tool_play_down_to(SosGame *game, int size, Random *random);

#endif
