/* Chooses the jobs to run next. */
#ifndef SOS_SCRIPTS_BATCH_H
#define SOS_SCRIPTS_BATCH_H

#include "question.h"
#include "walk.h"

/* Prints a record and a goal for each job of an open question, enough for so many workers. */
void batch_print(const Question *root, const Walk *walk, int workers);

#endif
