/* `sos play`: a game in the terminal. The player to move is the user, and the rest the computer. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/load.h"
#include "cli/print.h"
#include "cli/system.h"
#include "cli/think.h"
#include "rules/queries.h"

enum { LINE_SIZE = 256 };

static const char help[] = "Sb1     write an S in column b, row 1; Oc3 writes an O\n"
                           "hint    suggest a move\n"
                           "undo    take back your last move\n"
                           "resign  give up the game\n"
                           "quit    leave, and print the record to go on from\n";

typedef struct {
    SosGame *game;
    int user;
    int first_move; /* undo goes no further back than the record that was given */
    SosSearchOptions computer;
    int64_t ms;
} Match;

static bool choose_move(const Match *match, const SosSearchOptions *options, SosMove *move) {
    SosError error;
    SosResult result = think(match->game, options, match->ms, move, &error);
    if (result != SOS_OK) print_error(&error);
    return result == SOS_OK && !system_is_interrupted();
}

static bool play_computer(const Match *match) {
    SosMove move;
    char text[SOS_MOVE_BUFFER];
    if (!choose_move(match, &match->computer, &move)) return false;
    printf("Player %d plays %s.\n", status_of(match->game).mover + 1, sos_move_write(move, text));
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
    if (status_of(match->game).move_count == match->first_move) {
        puts("There is no move of yours to undo.");
        return false;
    }
    while (sos_game_undo(match->game, NULL) == SOS_OK &&
           status_of(match->game).mover != match->user) {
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
    return !system_is_interrupted() && (byte != EOF || length > 0);
}

static bool is_command(const char *line, const char *command) {
    while (*command && tolower((unsigned char)*line) == *command) {
        line++;
        command++;
    }
    return !*line && !*command;
}

static bool resign(const Match *match) {
    SosError error;
    bool has_resigned = sos_game_resign(match->game, match->user, &error) == SOS_OK;
    if (!has_resigned) puts(error.message);
    return has_resigned;
}

/* Returns whether the position has changed. */
static bool obey(const Match *match, const char *line) {
    if (is_command(line, "undo")) return undo(match);
    if (is_command(line, "resign")) return resign(match);
    if (is_command(line, "help") || is_command(line, "?"))
        fputs(help, stdout);
    else if (is_command(line, "hint"))
        give_hint(match);
    else if (line[0])
        return play_typed(match, line);
    return false;
}

/* Asks until the position changes. Returns false if the user leaves instead. */
static bool play_user(const Match *match) {
    print_position(match->game);
    for (char line[LINE_SIZE] = ""; prompt(line);) {
        if (is_command(line, "quit") || is_command(line, "q") || is_command(line, "exit")) break;
        if (obey(match, line)) return true;
    }
    return false;
}

int command_play(const Arguments *arguments) {
    Match match = {
        .game = load_text(arguments->operands[0]),
        .computer = arguments->search,
        .ms = arguments->ms,
    };
    if (!match.game) return EXIT_FAILURE;
    match.user = status_of(match.game).mover;
    match.first_move = status_of(match.game).move_count;
    system_catch_interruptions();

    if (match.user >= 0)
        printf("You are player %d. Type a move such as Sb1, or hint, undo, resign, help or quit.\n",
               match.user + 1);
    bool goes_on = true;
    while (goes_on && !status_of(match.game).over)
        goes_on =
            status_of(match.game).mover == match.user ? play_user(&match) : play_computer(&match);
    SosStatus last = status_of(match.game);
    if (last.over) print_position(match.game);
    putchar('\n');
    print_record(stdout, match.game);
    sos_game_free(match.game);
    return last.over || last.mover == match.user ? EXIT_SUCCESS : EXIT_FAILURE;
}
