/* The driver of `make prove`, which docs/engineers/proofs.md describes:
 *
 *     prove RECORD JOURNAL --workers N --budget NODES
 *
 * It prints the next jobs, with its progress on the standard error. Once the journal settles the
 * value it prints the proof instead, and ends with the status PROVED. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../bench/tool.h"
#include "batch.h"
#include "rules/queries.h"
#include "search/exact/prover.h"

enum { PROVED = 3 };

static Walk begin_walk(const char *record) {
    Walk walk;
    SosGame *game = tool_game(record);
    if (status_of(game).over) tool_fail("The game is over", record);
    sos_position_load(&walk.position, game);
    sos_game_write(game, walk.record, sizeof walk.record);
    sos_game_free(game);
    if (!sos_prover_accepts(&walk.position, REDUCE_ALL))
        tool_fail("The solver takes two players, 128 live lines and 64 live cells at most", record);
    return walk;
}

/* A large simple game is mostly won by the player who would fill the last cell. One question then
 * settles the value. */
static int first_goal(const Position *position) {
    return position->simple ? position->empties % 2 : 1;
}

static void print_progress(const Question *root, const Journal *journal) {
    int refuted = 0;
    for (int i = 0; i < root->count; i++)
        refuted += question_is_refuted(&root->children[i]);
    fprintf(stderr, "%zu jobs done. Is the value %d or more?", journal->jobs, root->goal);
    if (root->count)
        fprintf(stderr, " %d of %d moves are refuted, after %.0f thousand nodes.", refuted,
                root->count, root->finding.nodes / 1e3);
    fputc('\n', stderr);
}

/* A line of the proof is the moves to a leaf, which follow the first `skipped` bytes of a record.
 * The move that a job found is kept, since the checker would take long to find it again. */
static void print_leaves(const char *bound, const Question *question, const Walk *walk,
                         size_t skipped) {
    Finding finding = question->finding;
    bool has_move = finding.outcome == REACHED && finding.move != NO_MOVE;
    if (!question->count) {
        Walk leaf = has_move ? walk_after(walk, finding.move) : *walk;
        printf("%s%s\n", bound, leaf.record + skipped);
    }
    for (int i = 0; i < question->count; i++) {
        const Question *child = &question->children[i];
        if (has_move && child->move != finding.move) continue;
        Walk next = walk_after(walk, child->move);
        print_leaves(bound, child, &next, skipped);
    }
}

int main(int argc, char **argv) {
    if (argc < 3) tool_fail("Usage", "prove RECORD JOURNAL --workers N --budget NODES");
    int workers = tool_number(argv + 3, "--workers", 1);
    int budget = tool_number(argv + 3, "--budget", 1);
    Walk walk = begin_walk(argv[1]);
    Journal journal = journal_read(argv[2]);

    /* The goals work outwards from the first, until one is reached and the next is missed. */
    Question roots[OPEN + 1] = {0};
    bool is_met[OPEN + 1] = {0};
    for (int goal = first_goal(&walk.position);
         !is_met[OPEN] && !(is_met[REACHED] && is_met[MISSED]);) {
        Question root = question_grow(&journal, &walk.position, goal, budget);
        question_free(&roots[root.finding.outcome]);
        roots[root.finding.outcome] = root;
        is_met[root.finding.outcome] = true;
        goal += root.finding.outcome == REACHED ? 1 : -1;
    }

    if (is_met[OPEN]) {
        print_progress(&roots[OPEN], &journal);
        batch_print(&roots[OPEN], &walk, workers);
    } else {
        printf("record %s\nvalue %d\n", walk.record, roots[REACHED].goal);
        print_leaves("lower", &roots[REACHED], &walk, strlen(walk.record));
        print_leaves("upper", &roots[MISSED], &walk, strlen(walk.record));
    }
    for (int i = 0; i <= OPEN; i++)
        question_free(&roots[i]);
    free(journal.entries);
    return is_met[OPEN] ? EXIT_SUCCESS : PROVED;
}
