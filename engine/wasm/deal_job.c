/* A SosDeal as a job. */
#include <stdlib.h>

#include "rules/text.h"
#include "wasm/job.h"

typedef struct {
    SosDeal *deal;
    SosRules rules;
} Dealing;

static bool step(void *work) {
    return sos_deal_step(((Dealing *)work)->deal);
}

static void write_board(const void *work) {
    const Dealing *dealing = work;
    SosStart start = SOS_START_INIT;
    sos_deal_start(dealing->deal, &start);
    char text[SOS_MAX_SIDE + 1] = "";
    reply_open("board", '[');
    for (int row = 0; row < dealing->rules.rows; row++) {
        for (int column = 0; column < dealing->rules.columns; column++)
            text[column] = sos_letter_symbol(start.letters[row][column]);
        reply_string(NULL, text);
    }
    reply_close(']');
}

static void release(void *work) {
    sos_deal_free(((Dealing *)work)->deal);
    free(work);
}

const char *deal_begin(const SosGame *game, size_t table_bytes, uint32_t seed) {
    static const JobKind kind = {step, write_board, release};
    (void)table_bytes;
    Dealing *dealing = malloc(sizeof *dealing);
    if (!dealing) return reply_with_no_memory();
    sos_game_rules(game, &dealing->rules);
    if (sos_deal_begin(&dealing->rules, seed, &dealing->deal, NULL) == SOS_OK)
        return job_begin(&kind, dealing);
    free(dealing);
    return reply_with_no_memory();
}
