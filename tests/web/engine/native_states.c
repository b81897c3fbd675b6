/* The WASM's front end, built natively, for parity.test.js. For each record on standard input it
 * prints a line of JSON for every position, from the last back to the first move. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wasm/game.h"

int main(void) {
    char record[SOS_RECORD_BUFFER + 1];
    while (fgets(record, sizeof record, stdin)) {
        SosGame *game = NULL;
        SosStatus status = SOS_STATUS_INIT;
        if (sos_game_read(record, strlen(record), &game, NULL) != SOS_OK) return EXIT_FAILURE;
        sos_game_status(game, &status);
        for (int index = status.move_count - 1; index >= 0; index--) {
            printf("{\"state\":%s,", game_state(game));
            printf("\"result\":%s}\n", game_move(game, index));
            game_undo(game);
        }
        game_free(game);
    }
    return EXIT_SUCCESS;
}
