#include "search/control/exchange.h"

Exchange sos_exchange_play(ExchangeBoard *board, const Exchange *before, int move) {
    Exchange after = {.count = 0};
    for (int i = 0; i < before->count; i++) {
        after.points += before->gaps[i] == move;
        if (move_cell(before->gaps[i]) != move_cell(move))
            after.gaps[after.count++] = before->gaps[i];
    }
    uint64_t gaps = sos_sketch_view(&board->sketch, move_cell(move)).gaps[move_letter(move)];
    for (; gaps; gaps &= gaps - 1)
        exchange_add(&after, sketch_partner(&board->sketch, move, bits_first(gaps)));
    board->sketch.letters[move_cell(move)] = (uint8_t)move_letter(move);
    board->work++;
    return after;
}

/* An optional point can be taken or spoiled with no other effect. Under per-line, a double line
 * leaves a spare turn, which serves as well. */
bool sos_exchange_is_loony(const ExchangeBoard *board, const Exchange *exchange, int taken) {
    if (taken + exchange->count >= board->loony_chain) return true;
    for (int i = 0; i < exchange->count; i++) {
        int letter = move_letter(exchange->gaps[i]);
        View view = sos_sketch_view(&board->sketch, move_cell(exchange->gaps[i]));
        if (!view.links && !view.points[!letter]) return true;
        if (board->per_line && view.points[letter] > 1) return true;
    }
    return false;
}

/* Plays the move, and follows every order of taking what is then on offer. */
static void follow(ExchangeBoard *board, Option *option, const Exchange *before, int move,
                   int taken) {
    Exchange after = sos_exchange_play(board, before, move);
    taken += after.points;
    for (int i = 0; i < min(after.count, MOST_GAPS); i++)
        option->cells |= board->zones[move_cell(after.gaps[i])];
    option->is_loony = after.count && sos_exchange_is_loony(board, &after, taken);
    for (int i = 0; i < after.count && !option->is_loony; i++)
        follow(board, option, &after, after.gaps[i], taken);
    exchange_erase(board, move);
    if (option->is_loony) return;
    uint64_t links = sos_sketch_view(&board->sketch, move_cell(move)).links;
    for (; links; links &= links - 1)
        option->reach |= board->zones[move_cell(move) + board->sketch.offsets[bits_first(links)]];
}

void sos_exchange_screen(ExchangeBoard *board, Option *option) {
    option->reach = option->cells = board->zones[move_cell(option->move)];
    follow(board, option, &(Exchange){.count = 0}, option->move, 0);
    option->reach = option->is_loony ? option->cells : option->reach | option->cells;
}
