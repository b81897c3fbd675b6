/* `make bench-replay`: reading a record should cost the same for each move on any board, and the
 * same for each byte however long and awkward the text. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../tests/engine/support/model.h"
#include "cli/system.h"

enum { BATCHES = 30, READS = 20 };

/* The best batch, which is the one least disturbed by other programs. */
static double microseconds_to_read(const char *text, size_t length) {
    int64_t best = INT64_MAX;
    for (int batch = 0; batch < BATCHES; batch++) {
        int64_t start = system_microseconds();
        for (int i = 0; i < READS; i++) {
            SosGame *game = NULL;
            if (sos_game_read(text, length, &game, NULL) != SOS_OK) exit(EXIT_FAILURE);
            sos_game_free(game);
        }
        int64_t taken = system_microseconds() - start;
        if (taken < best) best = taken;
    }
    return (double)best / READS;
}

static void measure_full_board(int side) {
    uint64_t seed = 1;
    Model model;
    model_begin(&model, (SosRules)SOS_RULES_INIT(side, side));
    SosGame *game = NULL;
    sos_game_new(&model.rules, &game, NULL);
    while (!model_is_over(&model)) {
        SosMove move = model_random_move(&model, &seed);
        model_play(&model, move);
        sos_game_play(game, move, NULL);
    }
    char record[SOS_RECORD_BUFFER];
    double time = microseconds_to_read(record, sos_game_write(game, record, sizeof record));
    printf("%2dx%-2d %5d moves %7.0f us %5.0f ns a move\n", side, side, model.move_count, time,
           1e3 * time / model.move_count);
    sos_game_free(game);
}

/* A title in which every other byte might start a link. */
static void measure_awkward_title(size_t length) {
    static char text[SOS_MAX_RECORD_BYTES];
    static const char size[] = {'\n', '8', 'x', '8'};
    for (size_t i = 0; i < length; i++)
        text[i] = i % 2 ? '#' : '1';
    memcpy(text + length - sizeof size, size, sizeof size);
    double time = microseconds_to_read(text, length);
    printf("title %5zu bytes %7.0f us %5.0f ns a byte\n", length, time,
           1e3 * time / (double)length);
}

int main(void) {
    measure_full_board(8);
    measure_full_board(SOS_MAX_SIDE);
    measure_awkward_title(SOS_MAX_RECORD_BYTES / 16);
    measure_awkward_title(SOS_MAX_RECORD_BYTES);
    return EXIT_SUCCESS;
}
