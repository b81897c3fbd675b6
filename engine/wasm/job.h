/* Long work that web/engine/runner.js drives a step at a time.
 *
 * A kind of job is a JobKind and one export, NAME_begin(game, table_bytes, ...), whose further
 * arguments are numbers and which ends in job_begin. The game outlives the job.
 */
#ifndef SOS_WASM_JOB_H
#define SOS_WASM_JOB_H

#include "wasm/exchange.h"

typedef struct {
    bool (*step)(void *work);         /* returns true once the work is done */
    void (*report)(const void *work); /* writes the members of the reply's object */
    void (*free)(void *work);
} JobKind;

typedef struct Job Job;

/* Takes ownership of `work`, and replies with the address of a new job. */
const char *job_begin(const JobKind *kind, void *work);

EXPORT bool job_step(Job *job);

/* Replies with the findings so far. */
EXPORT const char *job_report(const Job *job);

EXPORT void job_free(Job *job);

/* The cache that timed moves share, or NULL. The runner counts no memory for it, so any other job
 * with a large table must begin by emptying it, which `remembers` = false does. */
SosCache *job_cache(bool remembers);

/* The arguments are those of SosSearchOptions; a double carries the 64-bit node limit. */
EXPORT const char *search_begin(const SosGame *game, size_t table_bytes, SosTask task, int strength,
                                uint32_t seed, double node_limit, bool remembers);

/* Replies with the rating of each strength. */
EXPORT const char *search_ratings(void);

EXPORT const char *hint_begin(const SosGame *game, size_t table_bytes);
EXPORT const char *survey_begin(const SosGame *game, size_t table_bytes);
EXPORT const char *explain_begin(const SosGame *game, size_t table_bytes);
EXPORT const char *review_begin(const SosGame *game, size_t table_bytes);

/* Deals a start under the game's rules. */
EXPORT const char *deal_begin(const SosGame *game, size_t table_bytes, uint32_t seed);

#endif
