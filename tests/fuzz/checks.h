/* What the fuzzers demand beyond not crashing. A breach aborts. */
#ifndef SOS_FUZZ_CHECKS_H
#define SOS_FUZZ_CHECKS_H

#include "sos.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

void require(bool condition, const char *what);

/* The game's record and link read back as the same game. */
void require_round_trip(const SosGame *game);

/* The text is one line of valid UTF-8 that is safe to print. */
void require_printable(const char *text);

#endif
