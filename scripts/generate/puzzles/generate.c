/* Prints the practice puzzles, or with the argument "daily" the calendar of daily ones. It plays
 * seeded games, and shelves the positions that make good puzzles until every shelf is full. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puzzle.h"

enum { FEWEST_EMPTY = 4, MOST_EMPTY = 16, MOST_DEAD = 3, MOST_LEAD = 3 };
enum { GRADES = 3, WEEKDAYS = 7, WEEKS = 157 /* just over three years */ };

/* How many puzzles of one mode a shelf holds, and the most that share a theme or ask for a draw. */
typedef struct {
    int all, theme, draws;
} Quota;

typedef struct {
    const char *name;
    Grade grade;
    int fewest_empty, most_empty;
    bool is_plain; /* every task is simply to win, under the usual rules */
} Label;

typedef struct {
    Puzzle puzzles[WEEKS];
    int count, by_mode[2], by_theme[2][THEMES], draws[2];
} Shelf;

typedef struct {
    Random random;
    Quota quotas[2];
    int shelf_count;
    Label labels[WEEKDAYS];
    Shelf shelves[WEEKDAYS];
} Bookcase;

static Bookcase practice = {
    .random = {1},
    .quotas = {[SOS_GENERAL] = {40, 9, 10}, [SOS_SIMPLE] = {30, 14, 10}},
    .shelf_count = GRADES,
    .labels = {{"easy", EASY, 4, 9, false},
               {"medium", MEDIUM, 7, 13, false},
               {"hard", HARD, 10, 16, false}},
};

static Bookcase daily = {
    .random = {2},
    .quotas = {[SOS_GENERAL] = {WEEKS - 52, 35, 20}, [SOS_SIMPLE] = {52, 35, 12}},
    .shelf_count = WEEKDAYS,
    .labels = {{"monday", EASY, 4, 5, true},
               {"tuesday", EASY, 6, 7, false},
               {"wednesday", MEDIUM, 8, 9, false},
               {"thursday", MEDIUM, 10, 11, false},
               {"friday", HARD, 12, 12, false},
               {"saturday", HARD, 13, 14, false},
               {"sunday", HARD, 15, 16, false}},
};

static const SosCell SIZES[] = {{4, 4}, {5, 4}, {5, 4}, {5, 5}, {5, 5},
                                {6, 4}, {5, 3}, {6, 3}, {6, 5}, {7, 3}};

/* The likeness of every puzzle that either bookcase holds. */
static uint64_t shelved[(GRADES + WEEKDAYS) * WEEKS];
static int shelved_count;

static bool is_shelved(uint64_t likeness) {
    for (int i = 0; i < shelved_count; i++)
        if (shelved[i] == likeness) return true;
    return false;
}

static bool wants_size(const Bookcase *bookcase, int index, SosMode mode, int empty) {
    const Label *label = &bookcase->labels[index];
    return empty >= label->fewest_empty && empty <= label->most_empty &&
           bookcase->shelves[index].by_mode[mode] < bookcase->quotas[mode].all;
}

static bool has_room(const Bookcase *bookcase, int index, const Puzzle *puzzle) {
    const Shelf *shelf = &bookcase->shelves[index];
    const Quota *quota = &bookcase->quotas[puzzle->mode];
    if (bookcase->labels[index].is_plain && (puzzle->goal != 1 || puzzle->per_line)) return false;
    return wants_size(bookcase, index, puzzle->mode, puzzle->empty) &&
           shelf->by_theme[puzzle->mode][puzzle->theme] < quota->theme &&
           (puzzle->goal || shelf->draws[puzzle->mode] < quota->draws);
}

/* Says what can be said of a position without solving it. */
static bool is_promising(const Bookcase *bookcase, const Position *position) {
    if (position->counts[CELL_DEAD] > min(MOST_DEAD, position->empties / 4)) return false;
    if (position->simple && position->counts[CELL_SCORING]) return false;
    if (abs(sos_position_lead(position, 0)) > MOST_LEAD) return false;
    SosMode mode = position->simple ? SOS_SIMPLE : SOS_GENERAL;
    for (int index = 0; index < bookcase->shelf_count; index++)
        if (wants_size(bookcase, index, mode, position->empties)) return true;
    return false;
}

/* Grading is slow, so it waits until some shelf is known to have room. */
static Shelf *shelf_for(Bookcase *bookcase, const Puzzle *puzzle, const SosGame *game) {
    bool is_graded = false;
    Grade grade = EASY;
    for (int index = 0; index < bookcase->shelf_count; index++) {
        if (!has_room(bookcase, index, puzzle)) continue;
        if (!is_graded) grade = puzzle_grade(puzzle, game);
        is_graded = true;
        if (bookcase->labels[index].grade == grade) return &bookcase->shelves[index];
    }
    return NULL;
}

/* Returns whether the position was kept. */
static bool consider(Bookcase *bookcase, const SosGame *game) {
    Position position;
    Puzzle puzzle;
    sos_position_load(&position, game);
    if (!is_promising(bookcase, &position) || !puzzle_compose(&puzzle, game)) return false;
    uint64_t likeness = puzzle_likeness(&position);
    if (bookcase == &daily && is_shelved(likeness)) return false;
    Shelf *shelf = shelf_for(bookcase, &puzzle, game);
    if (!shelf) return false;
    shelved[shelved_count++] = likeness;
    shelf->puzzles[shelf->count++] = puzzle;
    shelf->by_mode[puzzle.mode]++;
    shelf->by_theme[puzzle.mode][puzzle.theme]++;
    shelf->draws[puzzle.mode] += !puzzle.goal;
    return true;
}

/* A game gives one puzzle at most, so that no two look alike. */
static bool mine_game(Bookcase *bookcase) {
    Random *random = &bookcase->random;
    SosCell size = SIZES[random_below(random, sizeof SIZES / sizeof *SIZES)];
    SosRules rules = SOS_RULES_INIT(size.column, size.row);
    if (random_chance(random, 50))
        rules.mode = SOS_SIMPLE;
    else if (random_chance(random, 20))
        rules.bonus = SOS_PER_LINE;
    int most_empty = FEWEST_EMPTY + random_below(random, MOST_EMPTY - FEWEST_EMPTY + 1);
    SosGame *game = NULL;
    require(sos_game_new(&rules, &game, NULL));
    bool kept = false;
    for (int empty = size.column * size.row; !kept && empty > FEWEST_EMPTY;) {
        empty = play_naturally(game, random);
        kept = empty && empty <= most_empty && consider(bookcase, game);
    }
    sos_game_free(game);
    return kept;
}

static void fill(Bookcase *bookcase) {
    int shelf_size = bookcase->quotas[SOS_GENERAL].all + bookcase->quotas[SOS_SIMPLE].all;
    for (int found = 0; found < bookcase->shelf_count * shelf_size;)
        found += mine_game(bookcase);
}

/* More empty cells are more to think about, and so are a score, a margin and turns in hand. */
static int effort_of(const Puzzle *puzzle) {
    return puzzle->empty + (puzzle->mode == SOS_GENERAL) + (puzzle->goal != 1) +
           2 * puzzle->per_line;
}

static void swap(Puzzle *a, Puzzle *b) {
    Puzzle held = *a;
    *a = *b;
    *b = held;
}

/* Equal puzzles keep their order, which qsort does not promise. */
static void sort_by_effort(Shelf *shelf) {
    for (Puzzle *next = shelf->puzzles; next < shelf->puzzles + shelf->count; next++)
        for (Puzzle *at = next; at > shelf->puzzles && effort_of(at - 1) > effort_of(at); at--)
            swap(at - 1, at);
}

/* The rare themes are found last, and would otherwise all fall in the third year. */
static void shuffle(Shelf *shelf, Random *random) {
    for (int last = shelf->count - 1; last > 0; last--)
        swap(&shelf->puzzles[last], &shelf->puzzles[random_below(random, last + 1)]);
}

static void print(const Bookcase *bookcase) {
    puts("// Made by `make generate-puzzles`. Each line is a goal and a record.\n");
    puts("export default {");
    for (int index = 0; index < bookcase->shelf_count; index++) {
        const Shelf *shelf = &bookcase->shelves[index];
        printf("  %s: [\n", bookcase->labels[index].name);
        for (int i = 0; i < shelf->count; i++)
            printf("    \"%d %s\",\n", shelf->puzzles[i].goal, shelf->puzzles[i].record);
        puts("  ],");
    }
    puts("};");
}

int main(int count, char **arguments) {
    fill(&practice); /* the daily puzzles must differ from these */
    if (count > 1 && !strcmp(arguments[1], "daily")) {
        fill(&daily);
        for (int index = 0; index < WEEKDAYS; index++)
            shuffle(&daily.shelves[index], &daily.random);
        print(&daily);
    } else {
        for (int index = 0; index < GRADES; index++)
            sort_by_effort(&practice.shelves[index]);
        print(&practice);
    }
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
