/* Judges a game backwards, since positions get harder to solve towards its start. */
#include <stdlib.h>

#include "rules/error.h"
#include "rules/sized.h"

enum { DEFAULT_NODE_LIMIT = 2000000, ESTIMATING_NODES = 3000 };

struct SosReview {
    SosGame *game;           /* taken back to the position in hand */
    SosSearch *search;       /* of that position, once begun */
    SosSearchOptions method; /* SOS_SOLVE, until a position proves too large */
    SosMove played;          /* from that position, or SOS_EMPTY at the last */
    int next_outcome;        /* after that move, by the same method */
    int move_count;
    bool done;
    SosReviewReport report;
    SosHint better; /* than the turning move */
    SosFinding findings[SOS_MAX_CELLS + 1];
};

static int sign(int number) {
    return (number > 0) - (number < 0);
}

static bool same_move(SosMove a, SosMove b) {
    return a.letter == b.letter && a.cell.column == b.cell.column && a.cell.row == b.cell.row;
}

/* Does a move that changed the result take the place of the turning move found so far? */
static bool is_more_decisive(const SosReview *review, const SosFinding *finding) {
    if (!review->report.turning_point) return true;
    const SosFinding *rival = &review->findings[review->report.turning_point - 1];
    return !rival->exact && (finding->exact || finding->cost > rival->cost);
}

/* Compares the position with the next, which is the result of the move made. */
static void judge_move(SosReview *review, const SosStatus *status, const SosSearchReport *found) {
    SosFinding *finding = &review->findings[status->move_count];
    int side = status->mover ? -1 : 1;
    int cost = side * (finding->outcome - review->next_outcome);
    finding->best = review->played;
    if (cost <= 0 || same_move(found->move, review->played)) return;
    finding->best = found->move;
    finding->cost = cost;
    int result = sign(review->findings[review->move_count].outcome);
    bool decides = sign(finding->outcome) != result && sign(review->next_outcome) == result;
    if (!decides || !is_more_decisive(review, finding)) return;
    review->report.turning_point = status->move_count + 1;
    SosSearchReport known = *found;
    known.exact = finding->exact;
    sos_game_hint(review->game, &known, &review->better, NULL);
}

/* Files what is found of the position in hand, and steps back to the one before. */
static void judge(SosReview *review, const SosStatus *status, const SosSearchReport *found) {
    int moves = status->move_count;
    int outcome = status->scores[0] - status->scores[1] + (status->mover ? -1 : 1) * found->value;
    if (moves < review->report.first_judged) {
        bool exact = review->method.task == SOS_SOLVE;
        review->findings[moves] = (SosFinding){.outcome = outcome, .exact = exact};
        if (moves < review->move_count) judge_move(review, status, found);
        review->report.first_judged = moves;
    }
    review->next_outcome = outcome;
    sos_game_move(review->game, moves - 1, &review->played, NULL);
    review->done = sos_game_undo(review->game, NULL) != SOS_OK;
}

/* An estimate set against a proof would blame a move for the estimator's blindness. So estimates
 * begin one move later, with a position that is solved already. */
static void turn_to_estimates(SosReview *review) {
    review->method.task = SOS_CHOOSE_MOVE;
    review->method.node_limit = ESTIMATING_NODES;
    if (review->played.letter) sos_game_play(review->game, review->played, NULL);
}

static void step_search(SosReview *review, const SosStatus *status) {
    if (!sos_search_step(review->search)) return;
    SosSearchReport found = SOS_SEARCH_REPORT_INIT;
    sos_search_report(review->search, &found);
    sos_search_free(review->search);
    review->search = NULL;
    if (found.exact || review->method.task != SOS_SOLVE)
        judge(review, status, &found);
    else
        turn_to_estimates(review);
}

bool sos_review_step(SosReview *review) {
    if (!review || review->done) return true;
    SosStatus status = SOS_STATUS_INIT;
    sos_game_status(review->game, &status);
    if (status.over) {
        /* Several lines at once win the simple game, but its outcome is still 1. */
        SosRules rules = SOS_RULES_INIT(0, 0);
        sos_game_rules(review->game, &rules);
        for (int player = 0; rules.mode == SOS_SIMPLE && player < 2; player++)
            status.scores[player] = sign(status.scores[player]);
        judge(review, &status, &(SosSearchReport){.value = 0});
    } else if (review->search) {
        step_search(review, &status);
    } else {
        review->done = sos_search_begin(review->game, &review->method, &review->search, NULL);
    }
    return review->done;
}

SosResult sos_review_begin(const SosGame *game, const SosReviewOptions *options, SosReview **review,
                           SosError *error) {
    SosReviewOptions chosen = SOS_REVIEW_OPTIONS_INIT;
    SosRules rules = SOS_RULES_INIT(0, 0);
    if (!review || sos_game_rules(game, &rules) != SOS_OK ||
        !sos_sized_read(&chosen, options, SOS_SIZE_THROUGH(SosReviewOptions, node_limit)))
        return sos_fail(error, SOS_BAD_ARGUMENT,
                        "A review needs a game, options and a place for itself.");
    if (rules.players != 2)
        return sos_fail(error, SOS_TWO_PLAYERS_ONLY,
                        "Only a game for two players has an exact value.");
    SosReview *fresh = calloc(1, sizeof *fresh);
    if (!fresh || sos_game_copy(game, &fresh->game, NULL) != SOS_OK) {
        free(fresh);
        return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory for a review.");
    }
    SosStatus status = SOS_STATUS_INIT;
    sos_game_status(game, &status);
    fresh->move_count = status.move_count;
    fresh->report = (SosReviewReport){sizeof fresh->report, status.move_count + 1, 0};
    fresh->better.size = sizeof fresh->better;
    fresh->method = (SosSearchOptions){
        .size = sizeof fresh->method,
        .task = SOS_SOLVE,
        .strength = SOS_MAX_STRENGTH,
        .table_bytes = chosen.table_bytes,
        .node_limit = chosen.node_limit ? chosen.node_limit : DEFAULT_NODE_LIMIT,
    };
    *review = fresh;
    return SOS_OK;
}

SosResult sos_review_report(const SosReview *review, SosReviewReport *report) {
    bool written = review && sos_sized_write(&review->report, report,
                                             SOS_SIZE_THROUGH(SosReviewReport, turning_point));
    return written ? SOS_OK : SOS_BAD_ARGUMENT;
}

bool sos_review_finding(const SosReview *review, int moves, SosFinding *finding) {
    if (!review || !finding || moves < review->report.first_judged || moves > review->move_count)
        return false;
    *finding = review->findings[moves];
    return true;
}

bool sos_review_hint(const SosReview *review, SosHint *hint) {
    return review && review->report.turning_point &&
           sos_sized_write(&review->better, hint, SOS_SIZE_THROUGH(SosHint, outcome));
}

void sos_review_free(SosReview *review) {
    if (!review) return;
    sos_search_free(review->search);
    sos_game_free(review->game);
    free(review);
}
