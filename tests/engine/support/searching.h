/* Helpers for tests of the search. */
#ifndef SOS_TESTS_SEARCHING_H
#define SOS_TESTS_SEARCHING_H

#include "sos.h"

SosSearchOptions options_for(SosTask task, int strength, uint32_t seed);

/* A search that has been stepped to its end. The caller frees it. */
SosSearch *finished_search(const SosGame *game, SosSearchOptions options);
SosSearchReport report_of(const SosSearch *search);
SosSearchReport search_report(const SosGame *game, SosSearchOptions options);

/* A seeded game with at most `blanks` empty cells, or NULL if it ended. Its moves are mostly quiet,
 * since those leave the traps and chains that random letters would not. */
SosGame *random_endgame(uint64_t *seed, SosRules rules, int blanks);

#endif
