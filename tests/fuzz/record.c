/* Fuzzes the readers of records, grids, links and moves. */
#include <string.h>

#include "checks.h"

static void require_clear(const SosError *error, SosResult result) {
    require(error->code == result, "the error holds the result");
    require_printable(error->word);
    require_printable(error->message);
    require(error->message[strlen(error->message) - 1] == '.', "the message is whole");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    SosGame *game = NULL;
    SosError error;
    SosResult result = sos_game_read(bytes, length, &game, &error);
    require((game != NULL) == (result == SOS_OK), "there is a game exactly on success");
    if (game)
        require_round_trip(game);
    else
        require_clear(&error, result);
    sos_game_free(game);

    SosMove move;
    result = sos_move_read((const char *)bytes, length, &move, &error);
    if (result != SOS_OK) require_clear(&error, result);
    return 0;
}
