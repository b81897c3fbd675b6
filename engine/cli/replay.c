/* `sos replay`: prints a record's board, scores and result. */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/load.h"
#include "cli/print.h"

int command_replay(const Arguments *arguments) {
    SosGame *game = load_file(arguments->operands[0]);
    if (!game) return EXIT_FAILURE;
    print_record(stdout, game);
    print_position(game);
    sos_game_free(game);
    return EXIT_SUCCESS;
}
