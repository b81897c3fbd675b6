/* `sos replay`: prints a record's board, scores and result. */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/load.h"
#include "cli/print.h"

int command_replay(const Arguments *arguments) {
    SosGame *game = load_file(arguments->operand);
    if (!game) return EXIT_FAILURE;
    print_record(game);
    print_position(game);
    sos_game_free(game);
    return EXIT_SUCCESS;
}
