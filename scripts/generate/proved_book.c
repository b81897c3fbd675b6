/* Reads the proof that the second player wins a simple game, and prints the winner's replies as
 * entries of the book. docs/engineers/proofs.md has the format. */
#include <stdio.h>
#include <string.h>

#include "../bench/tool.h"
#include "opening.h"

enum { MOST_OPENINGS = 4096, LINE_SIZE = 256 };

typedef struct {
    Opening openings[MOST_OPENINGS];
    SosGame *games[MOST_OPENINGS];
    int count;
} Book;

static Opening *opening_at(Book *book, const SosGame *game, const Position *position) {
    Opening blank = opening_blank(position);
    for (int i = 0; i < book->count; i++)
        if (book->openings[i].key == blank.key) return &book->openings[i];
    if (!blank.key || book->count == MOST_OPENINGS) tool_fail("The proof", "does not fit the book");
    char record[SOS_RECORD_BUFFER];
    sos_game_write(game, record, sizeof record);
    book->games[book->count] = tool_game(record);
    book->openings[book->count] = blank;
    return &book->openings[book->count++];
}

static int play(SosGame *game, const Position *position, const char *name) {
    SosMove move;
    if (sos_move_read(name, strlen(name), &move, NULL) != SOS_OK) tool_fail("Not a move", name);
    tool_play(game, move);
    return sos_position_import(position, move);
}

/* An offer needs no entry, since any strength that has a book takes it. */
static void add_line(Book *book, const char *record, char *moves) {
    SosGame *game = tool_game(record);
    for (const char *name = strtok(moves, " \r\n"), *reply; name && (reply = strtok(NULL, " \r\n"));
         name = strtok(NULL, " \r\n")) {
        Position position;
        sos_position_load(&position, game);
        Opening *opening = opening_at(book, game, &position);
        int move = play(game, &position, name);
        int answer = play(game, &position, reply);
        if (!position_offers(&position, move))
            opening_answer(opening, opening_slot(&position, move), opening_slot(&position, answer),
                           1);
    }
    sos_game_free(game);
}

int main(void) {
    static Book book;
    char record[LINE_SIZE];
    char line[LINE_SIZE];
    if (scanf("record %255[^\n] %255[^\n]", record, line) != 2 || !strstr(record, "simple") ||
        strcmp(line, "value -1") != 0)
        tool_fail("The proof", "is not that the second player wins a simple game");
    while (fgets(line, sizeof line, stdin))
        if (strncmp(line, "upper", 5) == 0) add_line(&book, record, line + 5);
    for (int i = 0; i < book.count; i++) {
        opening_print(&book.openings[i], book.games[i]);
        sos_game_free(book.games[i]);
    }
    return 0;
}
