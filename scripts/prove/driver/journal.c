#define _POSIX_C_SOURCE 200809L
#include "journal.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../bench/tool.h"

enum { RECORD, GOAL, OUTCOME, NODES, SECONDS, FIELDS };

static const char *after(const char *prefix, const char *text) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool read_number(const char *text, double *number) {
    char *end = NULL;
    if (text) *number = strtod(text, &end);
    return end != text && !*end;
}

static bool read_outcome(const char *text, const Position *position, Finding *finding) {
    const char *name = after("reached by ", text);
    SosMove move;
    finding->outcome = name ? REACHED : strcmp(text, "missed") == 0 ? MISSED : OPEN;
    if (!name) return finding->outcome == MISSED || after("unfinished ", text);
    if (sos_move_read(name, strlen(name), &move, NULL) != SOS_OK) return false;
    finding->move = sos_position_import(position, move);
    return finding->move != NO_MOVE;
}

static bool read_entry(char *const fields[FIELDS], Entry *entry) {
    SosGame *game;
    if (sos_game_read(fields[RECORD], strlen(fields[RECORD]), &game, NULL) != SOS_OK) return false;
    Position position;
    sos_position_load(&position, game);
    sos_game_free(game);
    double goal;
    if (!read_number(fields[GOAL], &goal)) return false;
    *entry = (Entry){.key = key_of(&position), .goal = (int)goal};
    bool has_nodes = read_number(after("nodes ", fields[NODES]), &entry->finding.nodes);
    return has_nodes && read_outcome(fields[OUTCOME], &position, &entry->finding);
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
    Entry *entries = realloc(journal->entries, (journal->count + 1) * sizeof *entries);
    if (!entries) tool_fail("Out of memory", "the journal");
    journal->entries = entries;
    return read_entry(fields, &entries[journal->count++]);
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
        if (entry->goal == goal) found.nodes += entry->finding.nodes + 1;
        if (!settles(entry, goal)) continue;
        found.outcome = entry->finding.outcome;
        if (found.outcome == REACHED)
            found.move = key_carry_move(entry->finding.move, &entry->key, position);
    }
    return found;
}
