/* What makes a position a puzzle, and how hard it is. Only exact values are asked of the solver, so
 * tuning the search changes nothing here. */
#ifndef SOS_SCRIPTS_PUZZLE_H
#define SOS_SCRIPTS_PUZZLE_H

#include "search/core/position.h"
#include "search/core/random.h"

enum { MOST_ANSWERS = 2, THEMES = SOS_REASON_QUIET + 1 };

/* A player who counts only points finds the answer by looking four turns ahead, six, or further. */
typedef enum { EASY, MEDIUM, HARD } Grade;

typedef struct {
    char record[256];
    SosMode mode;
    bool per_line;
    int goal; /* the least outcome that solves it */
    SosReason theme;
    SosMove answers[MOST_ANSWERS];
    int answer_count, empty;
} Puzzle;

/* Ends the program unless the engine's call succeeded. */
void require(SosResult result);

/* Plays as someone who does not look ahead. Returns the cells left, or 0 if the game is over. */
int play_naturally(SosGame *game, Random *random);

/* A puzzle has few answers, all with one reason, and a natural move that fails. */
bool puzzle_compose(Puzzle *puzzle, const SosGame *game);

Grade puzzle_grade(const Puzzle *puzzle, const SosGame *game);

/* The same for positions that are reflections, or that differ only in letters on no live line. */
uint64_t puzzle_likeness(const Position *position);

#endif
