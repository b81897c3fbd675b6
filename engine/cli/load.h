/* Getting a game from the command line. On failure these print the cause and return NULL. */
#ifndef SOS_CLI_LOAD_H
#define SOS_CLI_LOAD_H

#include "sos.h"

/* "-" is standard input, and a link may stand for a file. */
SosGame *load_file(const char *path);
SosGame *load_text(const char *record);

void print_error(const SosError *error);

#endif
