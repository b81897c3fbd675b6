/* Reviews a game backwards, since positions get harder to solve towards its start. */
#include "analysis/review.h"

#include <stdlib.h>

#include "analysis/mistake.h"
#include "rules/error.h"
#include "rules/queries.h"
#include "search/core/table.h"

enum {
    /* All the proofs share these by default, so a review's longest time is known from its start. */
    DEFAULT_NODES = 3600000,
    /* Enough for a position that the table all but answers, such as one inside a chain. */
    GLANCE_NODES = 150000,
    /* An estimated cost below this may be the estimate's own noise. */
    LARGE_SWING = 3,
    /* The most work on the rival of a best move, which the table has often answered already. */
    TRIAL_NODES = 12000,
    /* A gain is worth more praise than any chain, and a changed result more than any gain. */
    GAIN_MERIT = 1 << 12,
    RESULT_MERIT = 1 << 14,
};

static int sign(int number) {
    return (number > 0) - (number < 0);
}

static bool same_move(SosMove a, SosMove b) {
    return a.letter == b.letter && a.cell.column == b.cell.column && a.cell.row == b.cell.row;
}

/* Turns a number for the mover into one for player 0, or back. */
static int side_of(const SosStatus *status) {
    return status->mover ? -1 : 1;
}

static int lead_of(const SosStatus *status) {
    return status->scores[0] - status->scores[1];
}

/* Did the move bring about the game's result? An estimated lead that is small beside the move's
 * cost had settled nothing yet. */
static bool decides_game(const SosReview *review, const SosFinding *finding) {
    int result = sign(review->entries[review->move_count].finding.outcome);
    if (sign(review->next_outcome) != result) return false;
    if (finding->exact) return sign(finding->outcome) != result;
    return 2 * result * finding->outcome < finding->cost;
}

/* Does a deciding move take the place of the turning move found so far? */
static bool is_more_decisive(const SosReview *review, const SosFinding *finding) {
    if (!review->report.turning_point) return true;
    const SosFinding *rival = &review->entries[review->report.turning_point - 1].finding;
    return !rival->exact && finding->cost > rival->cost;
}

/* Compares the position with the next, which is the result of the move made. */
static void judge_move(SosReview *review, const SosStatus *status, const SosSearchReport *found) {
    Entry *entry = &review->entries[status->move_count];
    SosFinding *finding = &entry->finding;
    int cost = side_of(status) * (finding->outcome - review->next_outcome);
    finding->best = review->played;
    if (cost <= 0 || same_move(found->move, review->played)) return;
    finding->best = found->move;
    finding->cost = cost;
    bool turns = decides_game(review, finding) && is_more_decisive(review, finding);
    SosMistake mistake =
        sos_describe_mistake(review->game, review->played, found->move, review->next_chain);
    bool is_plain = mistake.fault <= SOS_FAULT_MISSES_CHAIN;
    if (!finding->exact && !turns && !is_plain && cost < LARGE_SWING) return;
    entry->mistake = mistake;
    entry->is_mistake = true;
    sos_game_hint(review->game, found, &entry->better, NULL);
    if (turns) review->report.turning_point = status->move_count + 1;
}

/* In a simple game that is lost, as where no line is left, one move is as good as another. */
static bool choice_matters(const Position *position, int value) {
    return position_live_lines(position) && !(position->simple && value < 0);
}

/* Files what is found of the position in hand, and steps back to the one before. */
static void file_finding(SosReview *review, const SosStatus *status, const SosSearchReport *found) {
    int moves = status->move_count;
    int outcome = lead_of(status) + side_of(status) * found->value;
    if (moves < review->report.first_judged) {
        int points = review->played.letter ? abs(review->next_lead - lead_of(status)) : 0;
        /* A chain that the game went on to take is worth more than an estimate that missed it. */
        if (points && side_of(status) * (review->next_outcome - outcome) > 0)
            outcome = review->next_outcome;
        review->entries[moves] = (Entry){
            .finding = {.outcome = outcome, .exact = found->exact},
            .player = status->mover,
            .begins_turn = !status->extra_turn,
            .matters = choice_matters(&review->judge.position, found->value),
        };
        if (review->played.letter) judge_move(review, status, found);
        review->report.first_judged = moves;
        review->next_chain = points + (review->next_mover == status->mover) * review->next_chain;
    }
    review->next_outcome = outcome;
    review->next_mover = status->mover;
    review->next_lead = lead_of(status);
    sos_game_move(review->game, moves - 1, &review->played, NULL);
    review->done = sos_game_undo(review->game, NULL) != SOS_OK;
}

/* An estimate set against a proof would blame a move for the estimator's blindness. So estimates
 * begin one move later, with a position that is solved already. */
static void turn_to_estimates(SosReview *review) {
    review->estimating = true;
    sos_prover_free(review->judge.prover);
    review->judge.prover = NULL;
    if (review->played.letter) sos_game_play(review->game, review->played, NULL);
}

/* A proof that is not quick tends to take twice the nodes of the hardest before it. If the budget
 * cannot pay for that, the rest of it would be spent for nothing. */
static uint64_t proof_deadline(const SosReview *review) {
    uint64_t spent = review->judge.nodes;
    if (review->node_limit) return spent + review->node_limit;
    bool can_pay = spent + 2 * review->hardest < DEFAULT_NODES;
    return can_pay || spent + GLANCE_NODES > DEFAULT_NODES ? DEFAULT_NODES : spent + GLANCE_NODES;
}

/* The move made, as the report of a search that has proved it to be best. */
static SosSearchReport played_as_best(const SosReview *review, const SosStatus *status) {
    int value = side_of(status) * (review->next_outcome - lead_of(status));
    return (SosSearchReport){.move = review->played, .exact = true, .value = value};
}

/* Files a move that is proved best, and `gain` better than its rival if that is known. */
static void file_best_move(SosReview *review, const SosStatus *status, int gain) {
    SosSearchReport found = played_as_best(review, status);
    int outcome = side_of(status) * review->next_outcome;
    int points = abs(review->next_lead - lead_of(status));
    int merit = points ? points + (review->next_mover == status->mover) * review->next_chain : 0;
    if (gain) merit = gain + (sign(outcome) == sign(outcome - gain) ? GAIN_MERIT : RESULT_MERIT);
    BestMove *best = &review->best_moves[status->mover];
    if (merit && merit >= best->merit) {
        *best =
            (BestMove){.merit = merit, .praise = {.number = status->move_count + 1, .gain = gain}};
        if (gain) best->praise.rival = review->rival;
        sos_game_hint(review->game, &found, &best->hint, NULL);
    }
    review->rival.letter = SOS_EMPTY;
    file_finding(review, status, &found);
}

static void step_trial(SosReview *review, const SosStatus *status) {
    Judge *judge = &review->judge;
    int outcome = 0;
    if (sos_judge_step_trial(judge, &outcome))
        file_best_move(review, status, side_of(status) * review->next_outcome - outcome);
    else if (judge->trial_nodes >= TRIAL_NODES)
        file_best_move(review, status, 0);
}

static void file_proof(SosReview *review, const SosStatus *status, const SosSearchReport *found) {
    if (!review->played.letter || found->value != played_as_best(review, status).value)
        file_finding(review, status, found);
    else if (!sos_judge_begin_trial(&review->judge, review->played, &review->rival))
        file_best_move(review, status, 0);
}

static void step_proof(SosReview *review, const SosStatus *status) {
    Judge *judge = &review->judge;
    SosSearchReport found = {.exact = true};
    if (!review->proving) {
        const SosMove *played = review->played.letter ? &review->played : NULL;
        int worth = played_as_best(review, status).value;
        review->proving = sos_judge_begin_proof(judge, review->game, played, worth);
        review->begun_at = judge->nodes;
        review->give_up_at = proof_deadline(review);
    }
    if (review->proving && sos_judge_step_proof(judge, review->give_up_at, &found)) {
        review->proving = false;
        if (judge->nodes - review->begun_at > review->hardest)
            review->hardest = judge->nodes - review->begun_at;
        file_proof(review, status, &found);
    } else if (!review->proving || judge->nodes >= review->give_up_at) {
        turn_to_estimates(review);
    }
}

static void file_end(SosReview *review, SosStatus *status) {
    /* Several lines at once win the simple game, but its outcome is still 1. */
    SosRules rules = rules_of(review->game);
    for (int player = 0; rules.mode == SOS_SIMPLE && player < 2; player++)
        status->scores[player] = sign(status->scores[player]);
    file_finding(review, status, &(SosSearchReport){.exact = true});
}

/* The work still to come is taken to be the rest of the budget, and an estimate of each position.
 */
static void update_progress(SosReview *review) {
    uint64_t spent = review->judge.nodes;
    uint64_t left = (uint64_t)review->report.first_judged * ESTIMATE_NODES;
    if (!review->estimating && spent < review->give_up_at) left += review->give_up_at - spent;
    spent += (uint64_t)(review->move_count + 1 - review->report.first_judged) * ESTIMATE_NODES;
    int progress = review->done ? 100 : (int)(100 * spent / (spent + left));
    review->report.progress = max(review->report.progress, progress);
}

bool sos_review_step(SosReview *review) {
    if (!review || review->done) return true;
    SosStatus status = status_of(review->game);
    SosSearchReport found = SOS_SEARCH_REPORT_INIT;
    if (status.over)
        file_end(review, &status);
    else if (review->rival.letter)
        step_trial(review, &status);
    else if (!review->estimating)
        step_proof(review, &status);
    else if (sos_judge_estimate(&review->judge, review->game, &found))
        file_finding(review, &status, &found);
    else
        review->done = true;
    update_progress(review);
    return review->done;
}

SosResult sos_review_begin(const SosGame *game, const SosReviewOptions *options, SosReview **review,
                           SosError *error) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    if (!review || !options || sos_game_rules(game, &rules) != SOS_OK)
        return sos_fail(error, SOS_BAD_ARGUMENT,
                        "A review needs a game, options and a place for itself.");
    if (rules.players != 2)
        return sos_fail(error, SOS_TWO_PLAYERS_ONLY,
                        "Only a game for two players has an exact value.");
    SosStatus status = status_of(game);
    SosReview *fresh = calloc(1, sizeof *fresh + (size_t)(status.move_count + 1) * sizeof(Entry));
    if (!fresh || sos_game_copy(game, &fresh->game, NULL) != SOS_OK) {
        free(fresh);
        return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory for a review.");
    }
    if (status.resigned >= 0) sos_game_undo(fresh->game, NULL);
    fresh->move_count = status.move_count;
    fresh->report.first_judged = status.move_count + 1;
    fresh->judge.table_bytes = options->table_bytes ? options->table_bytes : DEFAULT_TABLE_BYTES;
    /* Half the range is as good as no limit, and leaves room for sums. */
    fresh->node_limit = options->node_limit < UINT64_MAX / 2 ? options->node_limit : UINT64_MAX / 2;
    fresh->give_up_at = DEFAULT_NODES;
    *review = fresh;
    return SOS_OK;
}

void sos_review_free(SosReview *review) {
    if (!review) return;
    sos_prover_free(review->judge.prover);
    sos_game_free(review->game);
    free(review);
}
