/* The referee of `sos match` and `sos rate`: it plays games, keeps their records and counts them.
 */
#ifndef SOS_CLI_ARENA_ARENA_H
#define SOS_CLI_ARENA_ARENA_H

#include <stdio.h>

#include "cli/arena/player.h"
#include "cli/commands.h"

typedef struct {
    int won, drawn, lost;
    double points, squares; /* a win is 1 point, which a draw divides among its players */
} Tally;

typedef struct {
    const Arguments *arguments;
    SosGame *start;
    int seats;
    int opening_moves; /* random quiet ones, the same for a game from each seat */
    Player players[2]; /* the first takes each seat in turn, and the second all the others */
    FILE *records;     /* or NULL */
    int played, forfeits;
} Arena;

/* Begins a match between the first so many operands, of which there are one or two. Returns an exit
 * status, and prints the cause of a failure. The arena must be closed in either case. */
int arena_open(Arena *arena, const Arguments *arguments, int operands);

/* Plays the next game, and gives the first player's points. Returns false, with no game counted,
 * once all have been played or the user has interrupted. */
bool arena_play(Arena *arena, double *points);

/* Returns `status`, or a failure if the records could not be written. */
int arena_close(Arena *arena, int status);

void tally_add(Tally *tally, double points);
void tally_print(const Tally *tally);

#endif
