#include "search/control/regions.h"

#include "search/core/random.h"

/* Past these, the fight gives up. */
enum {
    MOST_PLAYABLE = 96,
    MOST_DEPTH = 64,      /* this search recurses, and each move takes 2 KB of stack */
    MOST_OVERRUN = 50000, /* of the limit on work, since a chain has no place to stop */
};

enum {
    MOST_DECLINES = 2,   /* in one exchange, after which the taker is taken to win it */
    HEAPS_RECORDED = 32, /* a payload has a bit for each heap that wins, and then the nimber */
    OWN_CHAIN = -1000,   /* in place of the points taken, where the chain must be played out */
    HISTORY_WIN = 1024,
    DISTURBANCE = 30, /* to the rank of a move, for each playable cell in its reach */
};

typedef struct {
    int taken, declines;
} Turn;

/* The options of a region that are not loony. */
typedef struct {
    const Option *options[MOST_PLAYABLE];
    int count;
    Zone cells, reach;
} Playable;

/* Each function that ends in `_wins` answers for the player who is to move. */
static bool region_wins(Fight *fight, const Region *region);
static bool move_wins(Fight *fight, Region region, const Exchange *before, int move, Turn turn);

static void give_up(Fight *fight) {
    fight->stopped = fight->has_given_up = true;
}

static Region empty_region_after(Fight *fight, const Region *region) {
    if (region->options_used + region->count > OPTION_ROOM ||
        region->list - fight->lists + 2 * (ptrdiff_t)region->count > LIST_ROOM)
        give_up(fight);
    return (Region){region->list + region->count, 0, region->heap, region->options_used, {0, 0}};
}

/* ---- Exchanges ---- */

/* Once nothing is on offer, the options that the exchange disturbed are screened again. */
static bool calm_wins(Fight *fight, const Region *before) {
    ExchangeBoard *board = &fight->board;
    Region region = empty_region_after(fight, before);
    for (int i = 0; i < before->count && !fight->stopped; i++) {
        int place = before->list[i];
        if (set_any(fight->options[place].reach & before->written)) {
            int move = fight->options[place].move;
            if (board->sketch.letters[move_cell(move)] != EMPTY) continue;
            if (!sos_sketch_view(&board->sketch, move_cell(move)).bits) {
                region.heap ^= move_letter(move); /* a dead cell is one pass, for its two letters */
                continue;
            }
            place = region.options_used++;
            fight->options[place].move = move;
            sos_exchange_screen(board, &fight->options[place]);
        }
        region.list[region.count++] = (uint16_t)place;
    }
    board->work += (uint64_t)before->count / 8;
    return region_wins(fight, &region);
}

static bool taker_wins(Fight *fight, const Region *region, const Exchange *exchange, Turn turn) {
    const Sketch *sketch = &fight->board.sketch;
    if (exchange->count >= MOST_GAPS) return true;
    if (turn.taken >= 0 && sos_exchange_is_loony(&fight->board, exchange, turn.taken)) return true;
    /* 1. Take a point, keeping those that lead nowhere for last. */
    for (int is_last = 0; is_last < 2; is_last++) {
        for (int i = exchange->count; i--;) {
            int gap = exchange->gaps[i];
            bool leads_nowhere = !sos_sketch_view(sketch, move_cell(gap)).links;
            if (leads_nowhere == is_last && move_wins(fight, *region, exchange, gap, turn))
                return true;
        }
    }
    /* 2. Where one cell is all that is left, spoil it, or hand it back with another behind it. */
    int last = exchange->gaps[0];
    View view = sos_sketch_view(sketch, move_cell(last));
    if (view.points[move_letter(last)] < exchange->count) return false;
    if (move_wins(fight, *region, exchange, move_other_letter(last), turn)) return true;
    for (uint64_t rest = view.gaps[move_letter(last)]; rest; rest &= rest - 1)
        if (move_wins(fight, *region, exchange, sketch_partner(sketch, last, bits_first(rest)),
                      turn))
            return true;
    return false;
}

static bool move_wins(Fight *fight, Region region, const Exchange *before, int move, Turn turn) {
    if (fight->depth == MOST_DEPTH || fight->board.work > fight->work_limit + MOST_OVERRUN)
        give_up(fight);
    if (fight->stopped) return false;
    Exchange after = sos_exchange_play(&fight->board, before, move);
    region.written |= fight->board.zones[move_cell(move)];
    turn = after.points ? (Turn){turn.taken + after.points, turn.declines}
                        : (Turn){0, turn.declines + (before->count > 0)};
    bool has_spare_turn = fight->board.per_line && after.points > 1;
    bool next_wins = has_spare_turn || (after.count && turn.declines > MOST_DECLINES);
    fight->depth++;
    if (!next_wins)
        next_wins =
            after.count ? taker_wins(fight, &region, &after, turn) : calm_wins(fight, &region);
    fight->depth--;
    exchange_erase(&fight->board, move);
    return next_wins == (after.points > 0);
}

/* ---- Regions ---- */

static Key make_key(Fight *fight, const Playable *playable) {
    Key key = {{0}, (uint32_t)(2 * fight->board.loony_chain + fight->splits), 0};
    for (int i = 0; i < playable->count; i++)
        key.words[0] += scramble((uint64_t)playable->options[i]->move);
    for (Zone rest = playable->reach; set_any(rest); rest = lines_without_first(rest)) {
        for (int i = lines_first(rest); i < fight->empty_count; i += ZONE_BITS) {
            int cell = fight->empty_cells[i];
            uint64_t view = sos_sketch_view(&fight->board.sketch, cell).bits;
            key.words[0] += scramble(scramble(view) + (uint64_t)cell);
        }
    }
    fight->board.work += (uint64_t)set_count(playable->reach) / 2;
    key_seal(&key, &fight->table);
    return key;
}

/* The cells of the options that are joined to the first. */
static Zone first_cluster(const Playable *playable) {
    Zone cells = playable->options[0]->cells;
    Zone reach = playable->options[0]->reach;
    for (Zone before = {0, 0}; set_any(before ^ cells);) {
        before = cells;
        for (int i = 1; i < playable->count; i++) {
            const Option *option = playable->options[i];
            if (!set_any(option->cells & reach)) continue;
            cells |= option->cells;
            reach |= option->reach;
        }
    }
    return cells;
}

static Region region_without(Fight *fight, const Region *whole, Zone cells) {
    Region region = empty_region_after(fight, whole);
    for (int i = 0; i < whole->count && !fight->stopped; i++) {
        int cell = move_cell(fight->options[whole->list[i]].move);
        if (!set_any(fight->board.zones[cell] & cells))
            region.list[region.count++] = whole->list[i];
    }
    return region;
}

/* A region's nimber is the one heap beside which it loses. Splitting is a guess, so there may be
 * none. */
static bool sum_wins(Fight *fight, const Region *whole, Zone one, Zone other) {
    bool one_is_larger = set_count(one) > set_count(other);
    Region small = region_without(fight, whole, one_is_larger ? one : other);
    for (small.heap = 0; small.heap < HEAPS_RECORDED - 1; small.heap++)
        if (!region_wins(fight, &small) || fight->stopped) break;
    Region large = region_without(fight, whole, one_is_larger ? other : one);
    large.heap ^= small.heap;
    return region_wins(fight, &large);
}

/* Moves that have won before come first, and then those that disturb the most. */
static int rank_of(const Fight *fight, const Playable *playable, const Option *option) {
    return fight->history[option->move] + DISTURBANCE * set_count(option->reach & playable->cells);
}

static bool some_move_wins(Fight *fight, const Region *region, Playable *playable) {
    int ranks[MOST_PLAYABLE];
    for (int i = 0; i < playable->count; i++)
        ranks[i] = rank_of(fight, playable, playable->options[i]);
    for (int left = playable->count; left-- && !fight->stopped;) {
        int best = left;
        for (int i = 0; i < left; i++)
            if (ranks[i] > ranks[best]) best = i;
        int move = playable->options[best]->move;
        playable->options[best] = playable->options[left];
        ranks[best] = ranks[left];
        bool wins = move_wins(fight, *region, &(Exchange){.count = 0}, move, (Turn){0, 0});
        if (!fight->stopped)
            fight->history[move] += (wins * HISTORY_WIN - fight->history[move]) / 8;
        if (wins) return true;
    }
    Region smaller = *region;
    for (smaller.heap = 0; smaller.heap < region->heap; smaller.heap++)
        if (!region_wins(fight, &smaller)) return true;
    return false;
}

static void list_playable(Fight *fight, const Region *region, Playable *playable) {
    playable->count = 0;
    playable->cells = playable->reach = (Zone){0, 0};
    for (int i = 0; i < region->count && !fight->stopped; i++) {
        const Option *option = &fight->options[region->list[i]];
        if (option->is_loony) continue;
        playable->options[playable->count++] = option;
        playable->cells |= option->cells;
        playable->reach |= option->reach;
        if (playable->count == MOST_PLAYABLE) give_up(fight);
    }
}

static bool region_wins(Fight *fight, const Region *region) {
    Playable playable;
    list_playable(fight, region, &playable);
    if (fight->stopped || !playable.count) return region->heap > 0;
    Key key = make_key(fight, &playable);
    uint64_t known = 0;
    table_find(&fight->table, &key, &known);
    int nimber = (int)(known >> HEAPS_RECORDED) - 1;
    if (nimber >= 0) return nimber != region->heap;
    uint64_t this_heap = bit(region->heap);
    if (known & this_heap) return true;

    uint64_t work_before = fight->board.work;
    Zone cluster = fight->splits ? first_cluster(&playable) : playable.cells;
    Zone rest = playable.cells & ~cluster;
    bool wins = set_any(rest) ? sum_wins(fight, region, cluster, rest)
                              : some_move_wins(fight, region, &playable);
    if (fight->stopped) return false;
    table_find(&fight->table, &key, &known);
    known |= wins ? this_heap : (uint64_t)(region->heap + 1) << HEAPS_RECORDED;
    sos_table_store(&fight->table, &key, known, fight->board.work - work_before);
    /* It stops only here, so that every run leaves something new in the table. */
    fight->stopped = fight->board.work >= fight->work_limit;
    return wins;
}

static void add_option(Fight *fight, const Position *position, int move) {
    Region *whole = &fight->whole;
    fight->options[whole->count] = (Option){.reach = whole->written, .move = move};
    whole->list[whole->count] = (uint16_t)whole->count;
    whole->options_used = ++whole->count;
    for (int i = position_points(position, move); i--;)
        exchange_add(&fight->on_offer, move);
}

bool sos_fight_init(Fight *fight, const Position *position, size_t table_bytes) {
    sos_sketch_init(&fight->board.sketch, position);
    fight->board.per_line = position->per_line;
    fight->whole = (Region){.list = fight->lists, .written = {UINT64_MAX, UINT64_MAX}};
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (position->letters[cell] != EMPTY) continue;
        int number = fight->empty_count++;
        fight->empty_cells[number] = (int16_t)cell;
        fight->board.zones[cell][number % ZONE_BITS / 64] = bit(number % 64);
        add_option(fight, position, move_at(cell, END));
        add_option(fight, position, move_at(cell, MIDDLE));
    }
    fight->has_given_up = fight->on_offer.count >= MOST_GAPS;
    return sos_table_init(&fight->table, 64, table_bytes);
}

bool sos_fight_is_won_by(Fight *fight, int move, uint64_t work_limit) {
    fight->work_limit = work_limit;
    fight->stopped = fight->has_given_up;
    return move_wins(fight, fight->whole, &fight->on_offer, move, (Turn){OWN_CHAIN, 0});
}
