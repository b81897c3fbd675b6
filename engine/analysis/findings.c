/* What a review has found so far. */
#include "analysis/review.h"

SosResult sos_review_report(const SosReview *review, SosReviewReport *report) {
    if (!review || !report) return SOS_BAD_ARGUMENT;
    *report = review->report;
    return SOS_OK;
}

bool sos_review_finding(const SosReview *review, int moves, SosFinding *finding) {
    if (!review || !finding || moves < review->report.first_judged || moves > review->move_count)
        return false;
    *finding = review->entries[moves].finding;
    return true;
}

bool sos_review_mistake(const SosReview *review, int number, SosMistake *mistake, SosHint *better) {
    if (!review || number < 1 || number > review->move_count) return false;
    const Entry *entry = &review->entries[number - 1];
    if (!entry->is_mistake || !mistake || !better) return false;
    *mistake = entry->mistake;
    *better = entry->better;
    return true;
}

bool sos_review_hint(const SosReview *review, SosHint *hint) {
    SosMistake mistake = SOS_MISTAKE_INIT;
    return review && sos_review_mistake(review, review->report.turning_point, &mistake, hint);
}

bool sos_review_praise(const SosReview *review, int player, SosPraise *praise, SosHint *hint) {
    if (!review || player < 0 || player > 1 || !praise || !hint) return false;
    const BestMove *best = &review->best_moves[player];
    if (!best->merit) return false;
    *praise = best->praise;
    *hint = best->hint;
    return true;
}

/* Proofs run backwards, so a turn is proved throughout if its first move is. */
SosAccuracy sos_review_accuracy(const SosReview *review, int player) {
    SosAccuracy accuracy = {0, 0};
    if (!review) return accuracy;
    int cost = 0;
    for (int moves = review->move_count - 1; moves >= review->report.first_judged; moves--) {
        const Entry *entry = &review->entries[moves];
        cost += entry->finding.cost;
        if (!entry->begins_turn) continue;
        if (entry->finding.exact && entry->matters && entry->player == player) {
            accuracy.turns++;
            accuracy.flawless += !cost;
        }
        cost = 0;
    }
    return accuracy;
}
