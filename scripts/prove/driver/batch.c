#include "batch.h"

#include <stdio.h>
#include <stdlib.h>

#include "../../bench/tool.h"

/* Workers stand idle while a batch ends, so it is long. It is not longer, because its later jobs
 * are chosen without the results of the earlier ones. */
enum { MOST_JOBS_PER_WORKER = 8 };

typedef struct {
    PositionKey *keys;
    int count, most;
    int spread; /* how many more moves of each question are tried than look necessary */
} Batch;

static void add_job(Batch *batch, const Question *question, const Walk *walk) {
    PositionKey key = key_of(&walk->position);
    for (int i = 0; i < batch->count; i++)
        if (key_equals(&batch->keys[i], &key)) return;
    batch->keys[batch->count++] = key;
    printf("%s\t%d\n", walk->record, question->goal);
}

static int by_promise(const void *a, const void *b) {
    const Question *first = a;
    const Question *second = b;
    double difference = first->cost[first->good] - second->cost[second->good];
    return difference == 0 ? first->move - second->move : difference < 0 ? -1 : 1;
}

/* It follows the move that looks the cheapest to prove good. The more moves have been refuted, the
 * likelier it is that all must be, so the more of them are followed at once. */
static void add_jobs(Batch *batch, const Question *question, const Walk *walk) {
    if (!question->count) {
        add_job(batch, question, walk);
        return;
    }
    Question *open = malloc((size_t)question->count * sizeof *open);
    if (!open) tool_fail("Out of memory", "the batch");
    int count = 0;
    for (int i = 0; i < question->count; i++)
        if (question->children[i].finding.outcome == OPEN) open[count++] = question->children[i];
    qsort(open, (size_t)count, sizeof *open, by_promise);
    int width = min(count, 1 + (question->count - count) / 2 + batch->spread);
    for (int i = 0; i < width && batch->count < batch->most; i++) {
        Walk next = walk_after(walk, open[i].move);
        add_jobs(batch, &open[i], &next);
    }
    free(open);
}

void batch_print(const Question *root, const Walk *walk, int workers) {
    Batch batch = {.most = workers};
    batch.keys = malloc((size_t)workers * MOST_JOBS_PER_WORKER * sizeof *batch.keys);
    if (!batch.keys) tool_fail("Out of memory", "the batch");
    for (; batch.count < workers && batch.spread < workers; batch.spread++) {
        batch.most = batch.spread ? workers : workers * MOST_JOBS_PER_WORKER;
        add_jobs(&batch, root, walk);
    }
    free(batch.keys);
}
