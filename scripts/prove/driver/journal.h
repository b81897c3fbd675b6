/* The results of the jobs so far. Each is a line of fields with tabs between them: the record and
 * the goal that `sos solve` was given, and then the three lines that it printed. */
#ifndef SOS_SCRIPTS_JOURNAL_H
#define SOS_SCRIPTS_JOURNAL_H

#include "key.h"

/* Of the question whether a position's value for its mover reaches a goal. */
typedef enum { MISSED, REACHED, OPEN } Outcome;

typedef struct {
    Outcome outcome;
    int move;     /* one that reaches the goal, if that is the outcome */
    double nodes; /* spent on this very question, or 0 if it has had no job */
} Finding;

typedef struct {
    PositionKey key;
    int goal;
    Finding finding;
} Entry;

typedef struct {
    Entry *entries; /* sorted by key */
    size_t count, jobs;
} Journal;

/* A file that is not there yet is an empty journal. */
Journal journal_read(const char *path);
Finding journal_find(const Journal *journal, const Position *position, int goal);

#endif
