/* `sos play`: a game in the terminal. The player to move is the user, and the rest the computer. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/load.h"
#include "cli/print.h"
#include "cli/system.h"

enum { DEFAULT_MS = 1000, LINE_SIZE = 256 };

typedef struct {
    SosGame *game;
    int user;
    int first_move; /* undo goes no further back than the record that was given */
    SosSearchOptions computer;
    int64_t ms;
} Match;

static SosStatus status_of(const Match *match) {
    SosStatus status = SOS_STATUS_INIT;
    sos_game_status(match->game, &status);
    return status;
}

static bool choose_move(const Match *match, const SosSearchOptions *options, SosMove *move) {
    int64_t deadline = system_microseconds() + 1000 * match->ms;
    SosSearch *search = NULL;
    SosError error;
    if (sos_search_begin(match->game, options, &search, &error) != SOS_OK) {
        print_error(&error);
        return false;
    }
    while (!sos_search_step(search) && system_microseconds() < deadline) {
    }
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    sos_search_free(search);
    *move = report.move;
    return true;
}

static bool play_computer(const Match *match) {
    SosMove move;
    char text[SOS_MOVE_BUFFER];
    if (!choose_move(match, &match->computer, &move)) return false;
    printf("Player %d plays %s.\n", status_of(match).mover + 1, sos_move_write(move, text));
    return sos_game_play(match->game, move, NULL) == SOS_OK;
}

static void give_hint(const Match *match) {
    SosMove move;
    char text[SOS_MOVE_BUFFER];
    if (choose_move(match, &(SosSearchOptions)SOS_SEARCH_OPTIONS_INIT, &move))
        printf("Try %s.\n", sos_move_write(move, text));
}

/* Back to the user's last choice. Returns false if there was none. */
static bool undo(const Match *match) {
    if (status_of(match).move_count == match->first_move) {
        puts("There is no move of yours to undo.");
        return false;
    }
    while (sos_game_undo(match->game, NULL) == SOS_OK && status_of(match).mover != match->user) {
    }
    return true;
}

static bool play_typed(const Match *match, const char *typed) {
    SosMove move;
    SosError error;
    bool played = sos_move_read(typed, strlen(typed), &move, &error) == SOS_OK &&
                  sos_game_play(match->game, move, &error) == SOS_OK;
    if (!played) puts(error.message);
    return played;
}

/* Without its spaces, and cut to fit. Returns false at the end of the input. */
static bool prompt(char line[LINE_SIZE]) {
    fputs("> ", stdout);
    fflush(stdout);
    int length = 0;
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (!isspace(byte) && length + 1 < LINE_SIZE) line[length++] = (char)byte;
    line[length] = '\0';
    return byte != EOF || length > 0;
}

static bool is_command(const char *line, const char *command) {
    while (*command && tolower((unsigned char)*line) == *command) {
        line++;
        command++;
    }
    return !*line && !*command;
}

/* Asks until the position changes. Returns false if the user leaves instead. */
static bool play_user(const Match *match) {
    print_position(match->game);
    for (char line[LINE_SIZE] = ""; prompt(line) && !is_command(line, "quit");) {
        if (is_command(line, "hint"))
            give_hint(match);
        else if (line[0] && (is_command(line, "undo") ? undo(match) : play_typed(match, line)))
            return true;
    }
    return false;
}

int command_play(const Arguments *arguments) {
    Match match = {
        .game = load_text(arguments->operand),
        .computer = arguments->search,
        .ms = arguments->time_limit_ms ? arguments->time_limit_ms : DEFAULT_MS,
    };
    if (!match.game) return EXIT_FAILURE;
    match.user = status_of(&match).mover;
    match.first_move = status_of(&match).move_count;
    match.computer.task = SOS_CHOOSE_MOVE;

    if (match.user >= 0)
        printf("You are player %d. Type a move such as Sb1, or hint, undo or quit.\n",
               match.user + 1);
    bool goes_on = true;
    while (goes_on && !status_of(&match).over)
        goes_on = status_of(&match).mover == match.user ? play_user(&match) : play_computer(&match);
    SosStatus last = status_of(&match);
    if (last.over) print_position(match.game);
    putchar('\n');
    print_record(match.game);
    sos_game_free(match.game);
    return last.over || last.mover == match.user ? EXIT_SUCCESS : EXIT_FAILURE;
}
