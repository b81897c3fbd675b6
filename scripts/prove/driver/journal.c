#define _POSIX_C_SOURCE 200809L
#include "journal.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../bench/tool.h"

enum { RECORD, GOAL, OUTCOME, NODES, SECONDS, FIELDS };

/* A longer job that misses is read as split, with a reply to each move, so that the proof goes a
 * round deeper and its leaves are quick to check. */
enum { MOST_LEAF_NODES = 1000000 };

static char *after(const char *prefix, char *text) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool read_number(const char *text, double *number) {
    char *end = NULL;
    if (text) *number = strtod(text, &end);
    return end != text && !*end;
}

static int read_move(const char *name, size_t length, const Position *position) {
    SosMove move;
    if (sos_move_read(name, length, &move, NULL) != SOS_OK) return NO_MOVE;
    return sos_position_import(position, move);
}

static void add(Journal *journal, const Position *position, int goal, Finding finding) {
    Entry *entries = realloc(journal->entries, (journal->count + 1) * sizeof *entries);
    if (!entries) tool_fail("Out of memory", "the journal");
    journal->entries = entries;
    entries[journal->count++] = (Entry){key_of(position), goal, finding};
}

/* The text has pairs such as " Sa1=Ob2", and each is a result for the position after its move. */
static bool add_replies(Journal *journal, Position *position, int goal, char *text) {
    for (char *pair = strtok(text, " "); pair; pair = strtok(NULL, " ")) {
        const char *name = strchr(pair, '=');
        int move = name ? read_move(pair, (size_t)(name++ - pair), position) : NO_MOVE;
        if (move == NO_MOVE) return false;
        Undo played = sos_position_play(position, move);
        int reply = read_move(name, strlen(name), position);
        if (reply == NO_MOVE) return false;
        add(journal, position, 1 - goal, (Finding){REACHED, reply, 0});
        sos_position_undo(position, played);
    }
    return true;
}

static bool add_job(Journal *journal, char *const fields[FIELDS]) {
    SosGame *game;
    if (sos_game_read(fields[RECORD], strlen(fields[RECORD]), &game, NULL) != SOS_OK) return false;
    Position position;
    sos_position_load(&position, game);
    sos_game_free(game);
    double goal;
    Finding finding = {.outcome = OPEN};
    if (!read_number(fields[GOAL], &goal) ||
        !read_number(after("nodes ", fields[NODES]), &finding.nodes))
        return false;
    finding.nodes++; /* so that a job always counts as work */
    char *name = after("reached by ", fields[OUTCOME]);
    char *replies = after("missed", fields[OUTCOME]);
    if (name) {
        finding.outcome = REACHED;
        finding.move = read_move(name, strlen(name), &position);
        if (finding.move == NO_MOVE) return false;
    } else if (replies && *replies && finding.nodes > MOST_LEAF_NODES) {
        if (!add_replies(journal, &position, (int)goal, replies)) return false;
    } else if (replies) {
        finding.outcome = MISSED;
    } else if (!after("unfinished ", fields[OUTCOME])) {
        return false;
    }
    add(journal, &position, (int)goal, finding);
    journal->jobs++;
    return true;
}

/* A kill may cut a line short. It then has too few fields, and its job is simply done again. */
static bool add_line(Journal *journal, char *line) {
    char *fields[FIELDS];
    int count = 0;
    for (char *field = strtok(line, "\t\r\n"); field; field = strtok(NULL, "\t\r\n")) {
        if (count == FIELDS) return false;
        fields[count++] = field;
    }
    if (count < FIELDS) return !count || isdigit((unsigned char)*fields[RECORD]);
    return add_job(journal, fields);
}

static int by_key(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->key.text, ((const Entry *)b)->key.text);
}

Journal journal_read(const char *path) {
    Journal journal = {0};
    FILE *file = fopen(path, "r");
    if (!file && errno == ENOENT) return journal;
    if (!file) tool_fail(path, strerror(errno));
    char *line = NULL;
    size_t room = 0;
    for (int number = 1; getline(&line, &room, file) >= 0; number++) {
        if (add_line(&journal, line)) continue;
        fprintf(stderr, "%s: Line %d is not the result of a job.\n", path, number);
        exit(EXIT_FAILURE);
    }
    if (ferror(file)) tool_fail(path, strerror(errno));
    free(line);
    fclose(file);
    if (journal.count) qsort(journal.entries, journal.count, sizeof(Entry), by_key);
    return journal;
}

/* A goal that is reached settles all lower goals too, and one that is missed all higher ones. */
static bool settles(const Entry *entry, int goal) {
    if (entry->finding.outcome == OPEN) return false;
    return entry->finding.outcome == REACHED ? entry->goal >= goal : entry->goal <= goal;
}

Finding journal_find(const Journal *journal, const Position *position, int goal) {
    Finding found = {.outcome = OPEN};
    Entry wanted = {.key = key_of(position)};
    const Entry *entry =
        journal->count ? bsearch(&wanted, journal->entries, journal->count, sizeof wanted, by_key)
                       : NULL;
    if (!entry) return found;
    while (entry > journal->entries && !by_key(entry - 1, &wanted))
        entry--;
    for (; entry < journal->entries + journal->count && !by_key(entry, &wanted); entry++) {
        if (entry->goal == goal) found.nodes += entry->finding.nodes;
        if (!settles(entry, goal)) continue;
        found.outcome = entry->finding.outcome;
        if (found.outcome == REACHED)
            found.move = key_carry_move(entry->finding.move, &entry->key, position);
    }
    return found;
}
