#include "wasm/job.h"

#include <stdlib.h>

struct Job {
    const JobKind *kind;
    void *work;
};

const char *job_begin(const JobKind *kind, void *work) {
    Job *job = malloc(sizeof *job);
    if (!job) {
        kind->free(work);
        return reply_with_no_memory();
    }
    *job = (Job){kind, work};
    return reply_with_address(job);
}

SosCache *job_cache(bool remembers) {
    static SosCache *cache;
    if (!cache) sos_cache_new(&cache, NULL);
    if (!remembers) sos_cache_clear(cache);
    return remembers ? cache : NULL;
}

bool job_step(Job *job) {
    return job->kind->step(job->work);
}

const char *job_report(const Job *job) {
    reply_begin();
    reply_open(NULL, '{');
    job->kind->report(job->work);
    reply_close('}');
    return reply_end();
}

void job_free(Job *job) {
    job->kind->free(job->work);
    free(job);
}
