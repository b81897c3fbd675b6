#include "cli/print.h"

#include <stdarg.h>

#include "cli/system.h"
#include "rules/queries.h"
#include "rules/text.h"

static void print_board(const SosGame *game, const SosRules *rules) {
    printf("  ");
    for (int column = 0; column < rules->columns; column++)
        printf(" %c", 'a' + column);
    for (int row = 0; row < rules->rows; row++) {
        printf("\n%2d", row + 1);
        for (int column = 0; column < rules->columns; column++)
            printf(" %c", sos_letter_symbol(sos_game_letter(game, (SosCell){column, row})));
    }
    printf("\n\n");
}

static void print_scores(const SosStatus *status, int players) {
    printf("Scores: %d", status->scores[0]);
    for (int player = 1; player < players; player++)
        printf("-%d", status->scores[player]);
    printf("\n");
}

static void print_winners(unsigned winners) {
    for (int player = 0; winners != 0; player++, winners >>= 1) {
        if (!(winners & 1)) continue;
        unsigned later = winners >> 1;
        printf("%d", player + 1);
        if (later != 0) printf("%s", (later & (later - 1)) != 0 ? ", " : " and ");
    }
}

static void print_result(const SosStatus *status) {
    if (status->over) {
        printf("Result: %s", status->draw ? "a draw between players " : "player ");
        print_winners(status->winners);
        if (!status->draw) printf(" wins");
        if (status->resigned >= 0) printf(", resigned=%d", status->resigned + 1);
        printf("\n");
        return;
    }
    printf("Result: unfinished, player %d to move", status->mover + 1);
    if (status->turns > 1) printf(" with %d turns in hand", status->turns);
    printf("%s\n", status->settled ? "; no more lines can be made" : "");
}

void clear_progress(void) {
    if (system_stderr_is_terminal()) fputs("\r\033[K", stderr);
}

void print_progress(const char *format, ...) {
    if (!system_stderr_is_terminal()) return;
    clear_progress();
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
}

void print_record(FILE *file, const SosGame *game) {
    char record[SOS_RECORD_BUFFER];
    sos_game_write(game, record, sizeof record);
    fprintf(file, "%s\n", record);
    fflush(file);
}

void print_position(const SosGame *game) {
    SosRules rules = rules_of(game);
    SosStatus status = status_of(game);
    putchar('\n');
    print_board(game, &rules);
    print_scores(&status, rules.players);
    print_result(&status);
}
