/* SOS: the rules of the game and a computer player.
 *
 * The library keeps no global state, does no I/O and reads no clock. Different objects may be used
 * from different threads. A call that fails changes nothing. A NULL or out-of-range argument gives
 * SOS_BAD_ARGUMENT, or the neutral value that the function's comment names. Every `SosError *` may
 * be NULL.
 *
 * Start a struct from its _INIT macro where it has one, which gives every member its default.
 */
#ifndef SOS_H
#define SOS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default) /* the shared library hides all else */
#endif

#define SOS_VERSION "2.0.0"

/* C and C++ spell "all zero" differently. */
/* clang-format off */
#ifdef __cplusplus
#define SOS_ZERO_INIT {}
#else
#define SOS_ZERO_INIT {0}
#endif
/* clang-format on */

enum {
    SOS_MAX_SIDE = 26,
    SOS_MAX_CELLS = SOS_MAX_SIDE * SOS_MAX_SIDE,
    SOS_MIN_PLAYERS = 2,
    SOS_MAX_PLAYERS = 6,
    SOS_MIN_STRENGTH = 1,
    SOS_MAX_STRENGTH = 12,
    SOS_MAX_START_COUNT = 9999,       /* of a score, or of the turns in hand, in a start position */
    SOS_MAX_RECORD_BYTES = 64 * 1024, /* the longest text that is read */
    SOS_RECORD_BUFFER = 4096,         /* holds any written record, with its NUL */
    SOS_MOVE_BUFFER = 5,              /* holds any written move, such as "Sz26", with its NUL */
};

/* ---- Results ---- */

typedef enum {
    SOS_OK,
    SOS_BAD_SIZE,
    SOS_BAD_RULES,
    SOS_BAD_WORD,
    SOS_OFF_BOARD,
    SOS_CELL_TAKEN,
    SOS_GAME_OVER,
    SOS_TOO_LARGE,
    SOS_NO_MEMORY,
    SOS_BAD_ARGUMENT,
    SOS_NOTHING_TO_UNDO,
    SOS_TWO_PLAYERS_ONLY, /* exact values and resigning are defined for two players */
    SOS_BAD_LINK,         /* it holds no game, or has been cut short or altered */
    SOS_BAD_START,        /* a start position does not fit its rules */
    SOS_NOT_SETTLED,      /* a line can still be completed */
    SOS_BAD_ENCODING,     /* a text is not UTF-8 */
} SosResult;

typedef struct {
    SosResult code;
    int move_number;   /* counting from 1, or 0 where no move is at fault */
    char word[48];     /* the word at fault in UTF-8, cut short if long, or "" */
    char message[192]; /* a sentence in English that names the cause */
} SosError;

const char *sos_result_name(SosResult result); /* a stable name such as "cell-taken" */

/* ---- Rules and moves ---- */

typedef enum { SOS_GENERAL, SOS_SIMPLE } SosMode;
typedef enum { SOS_ONCE, SOS_PER_LINE } SosBonus;
typedef enum { SOS_WORD_SOS, SOS_WORD_OSO } SosWord;
typedef enum { SOS_EMPTY, SOS_S, SOS_O } SosLetter;

typedef struct {
    int columns, rows;
    SosMode mode;
    SosBonus bonus;
    int players;
    SosWord word;
    bool diagonals;
} SosRules;

/* The usual rules on a board of that size, as in: SosRules rules = SOS_RULES_INIT(8, 8); */
#define SOS_RULES_INIT(columns, rows) \
    { (columns), (rows), SOS_GENERAL, SOS_ONCE, 2, SOS_WORD_SOS, true }

typedef struct {
    int column, row; /* counted from 0 at the top left */
} SosCell;

typedef struct {
    SosLetter letter;
    SosCell cell;
} SosMove;

typedef struct {
    int player;       /* counting from 0 */
    int move_number;  /* the move that completed it, counting from 1 */
    SosCell cells[3]; /* in reading order */
} SosLine;

/* Reads one move such as "Sc1". Whether it lies on a board is for sos_game_play to say. */
SosResult sos_move_read(const char *text, size_t length, SosMove *move, SosError *error);

/* Writes a move such as "Sc1", or "" for one that no board holds. Returns `text`. */
char *sos_move_write(SosMove move, char text[SOS_MOVE_BUFFER]);

/* ---- Games ---- */

typedef struct SosGame SosGame;

typedef struct {
    int move_count, line_count; /* since the start position */
    int scores[SOS_MAX_PLAYERS];
    int mover;        /* counting from 0, or -1 after the end */
    int turns;        /* in the mover's hand, or 0 after the end */
    bool extra_turn;  /* the last move was the mover's too */
    bool settled;     /* no line can be completed any more */
    bool over, draw;  /* a draw has several winners */
    unsigned winners; /* bit N is player N; 0 until the end */
    int resigned;     /* the player who gave up, or -1 */
} SosStatus;

#define SOS_STATUS_INIT SOS_ZERO_INIT

/* The position from which a game's moves are played. Lines that stand in it score nothing. A simple
 * game cannot start with a line or a score. */
typedef struct {
    uint8_t letters[SOS_MAX_SIDE][SOS_MAX_SIDE]; /* a SosLetter for each row, then column */
    int scores[SOS_MAX_PLAYERS];                 /* 0 to SOS_MAX_START_COUNT */
    int mover;                                   /* counting from 0 */
    int turns; /* 1, or up to SOS_MAX_START_COUNT in the general game under SOS_PER_LINE */
} SosStart;

#define SOS_START_INIT \
    { {{0}}, {0}, 0, 1 }

SosResult sos_game_new(const SosRules *rules, SosGame **game, SosError *error);
SosResult sos_game_new_from(const SosRules *rules, const SosStart *start, SosGame **game,
                            SosError *error);
SosResult sos_game_copy(const SosGame *game, SosGame **copy, SosError *error);
void sos_game_free(SosGame *game);

/* Builds a game from the bytes of a record, a file or a link, in UTF-8. */
SosResult sos_game_read(const void *bytes, size_t length, SosGame **game, SosError *error);

/* Writes the record, as snprintf would: returns its whole length, and stores at most `capacity`
 * bytes, ending in a NUL. Returns 0 for a NULL game. */
size_t sos_game_write(const SosGame *game, char *text, size_t capacity);

SosResult sos_game_play(SosGame *game, SosMove move, SosError *error);

/* Ends a game for two, on anyone's turn: the other player wins, whatever the score. */
SosResult sos_game_resign(SosGame *game, int player, SosError *error);

/* Plays a settled game to its end, with an S in each empty cell in reading order. */
SosResult sos_game_finish(SosGame *game, SosError *error);

/* Takes back the resignation if there is one, and otherwise the last move. */
SosResult sos_game_undo(SosGame *game, SosError *error);

SosResult sos_game_rules(const SosGame *game, SosRules *rules);
SosResult sos_game_start(const SosGame *game, SosStart *start);
SosResult sos_game_status(const SosGame *game, SosStatus *status);
SosLetter sos_game_letter(const SosGame *game, SosCell cell); /* SOS_EMPTY off the board */

/* The move or line at `index`, counting from 0 in the order made. `move`, `player` may be NULL. */
SosResult sos_game_move(const SosGame *game, int index, SosMove *move, int *player);
SosResult sos_game_line(const SosGame *game, int index, SosLine *line);

/* The lines that stand in the start position, whose `player` is -1 and `move_number` 0. Returns how
 * many there are, or 0 for a NULL game, and stores at most `capacity`. */
size_t sos_game_standing(const SosGame *game, SosLine *lines, size_t capacity);

/* ---- Searches ----
 *
 * Begin a search, step it until it is done or your time is up, read its report, and free it. A step
 * is a fixed amount of work, a few milliseconds at most, so results depend on the number of steps
 * and never on a clock. It returns true once the search is done, and for NULL.
 *
 * A value is the points that the mover will make from here on, less the opponent's, under best
 * play. In the simple game it is 1, 0 or -1.
 */

typedef struct SosSearch SosSearch;

/* A strength's Elo rating, measured on 6x6, or 0 for a number that is no strength. The top strength
 * is rated with a `node_limit` of SOS_RATED_NODES, and is stronger with more. */
enum { SOS_RATED_NODES = 100000 };
int sos_strength_rating(int strength);

/* Carries proofs from one search to the next, so that a game that has been solved is not solved
 * again at each move. It holds one table at most, and drops it when a search is about another game.
 * Values never depend on it, but the choice among equal moves may. Strengths below the top ignore
 * it. It must outlive its searches, and they must all be on one thread. */
typedef struct SosCache SosCache;

SosResult sos_cache_new(SosCache **cache, SosError *error);
void sos_cache_clear(SosCache *cache); /* frees its table */
void sos_cache_free(SosCache *cache);

typedef enum {
    SOS_CHOOSE_MOVE, /* a move, as the computer plays at `strength` */
    SOS_SOLVE,       /* the exact value, and a move that keeps it */
    SOS_SOLVE_ALL,   /* the same, and the exact value of every legal move */
} SosTask;

typedef struct {
    SosTask task;
    int strength; /* 1 to 12 */
    uint32_t seed;
    size_t table_bytes;      /* the most that the table may grow to, or 0 for 24 MiB */
    uint64_t node_limit;     /* the search is done after about this much work, or 0 for no limit */
    unsigned reductions_off; /* 0, or ~0u for a plain alpha-beta search; other values are private */
    SosCache *cache;         /* or NULL */
    bool has_goal;           /* SOS_SOLVE then settles first whether the value is `goal` or more */
    int goal;
} SosSearchOptions;

#define SOS_SEARCH_OPTIONS_INIT \
    { SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, 0, 0, 0, 0, NULL, false, 0 }

typedef struct {
    SosMove move;     /* the best so far: a legal move, even before the first step */
    bool done;        /* more steps would change nothing */
    bool exact;       /* `value` is proved and `move` keeps it; SOS_SOLVE_ALL has every value */
    int value;        /* an estimate unless `exact` */
    int lower, upper; /* proved bounds on the value */
    uint64_t nodes;
} SosSearchReport;

#define SOS_SEARCH_REPORT_INIT SOS_ZERO_INIT

/* The search takes its own copy of the position, so the game may change or be freed meanwhile. */
SosResult sos_search_begin(const SosGame *game, const SosSearchOptions *options, SosSearch **search,
                           SosError *error);
bool sos_search_step(SosSearch *search);
SosResult sos_search_report(const SosSearch *search, SosSearchReport *report);
void sos_search_free(SosSearch *search);

/* The exact value of a move for the player who makes it, its own points included. Returns false
 * where the move is illegal or its value is not proved. SOS_SOLVE_ALL proves them all. */
bool sos_search_move_value(const SosSearch *search, SosMove move, int *value);

/* ---- Analysis ----
 *
 * A move scores if it completes a line, offers if it leaves one a letter short, and is quiet if it
 * does neither. A trap is an empty cell where neither letter scores and both offer. A mover with a
 * spare turn offers nothing, and so faces no trap.
 *
 * An outcome is the mover's final score less the opponent's under best play: a value, plus the lead
 * so far. Only a game for two players has one.
 */

typedef struct {
    SosMove move;
    int points;  /* the lines that it completes */
    int offers;  /* the lines that it leaves a letter short for the next player */
    int sets_up; /* the same, where the mover plays again; one of the two is 0 */
    bool trap;   /* its cell is a trap */
    bool exact;  /* `outcome` is proved; otherwise it is 0 */
    int outcome;
} SosEffect;

/* Says what each legal move would do, in reading order and S before O. Returns how many there are,
 * or 0 for a NULL game, and stores at most `capacity`. The outcomes come from `solved`, which is
 * NULL or a SOS_SOLVE_ALL search of the same position, done or not. */
size_t sos_game_survey(const SosGame *game, const SosSearch *solved, SosEffect *effects,
                       size_t capacity);

/* Each comment says what is true of the move, then what `value` and `cells` are, if anything. */
typedef enum {
    SOS_REASON_SCORES,     /* it completes lines: how many, and their cells */
    SOS_REASON_GIVES_UP,   /* as DECLINES, and LAST_QUIET holds too */
    SOS_REASON_DECLINES,   /* it ends the turn without scoring: the most it could have, and where */
    SOS_REASON_SETS_UP,    /* it offers, but the mover plays again: as FORCED */
    SOS_REASON_SACRIFICES, /* it offers, though a quiet move was left: as FORCED */
    SOS_REASON_FORCED,     /* it offers, as every move does: how many lines, and their gaps */
    SOS_REASON_SETS_TRAP,  /* it is quiet and makes traps: how many, and where */
    SOS_REASON_LAST_QUIET, /* if both play quietly while they can, the opponent must offer first */
    SOS_REASON_SETTLED,    /* no line can be completed any more */
    SOS_REASON_WINS,       /* it is quiet and proved to win: the outcome */
    SOS_REASON_DRAWS,      /* it is quiet and proved to draw */
    SOS_REASON_QUIET,      /* it is quiet, and nothing better is known of it */
    SOS_REASON_MIRRORS,    /* it leaves a simple game symmetric, so copying cannot lose */
} SosReason;

const char *sos_reason_name(SosReason reason); /* a stable name such as "sets-trap", or "" */

enum { SOS_MAX_HINT_CELLS = 17 };

typedef struct {
    SosMove move;
    SosReason reason; /* always true of the position, whether or not the move is the best */
    int value;
    int cell_count;
    SosCell cells[SOS_MAX_HINT_CELLS]; /* in reading order */
    bool exact; /* no move is better, and `outcome` is proved; else it is 0 */
    int outcome;
} SosHint;

#define SOS_HINT_INIT SOS_ZERO_INIT

/* Explains the move in `report`, which comes from a search of the same position, done or not. Only
 * its `move`, `exact` and `value` are read, so any legal move can be explained. */
SosResult sos_game_hint(const SosGame *game, const SosSearchReport *report, SosHint *hint,
                        SosError *error);

/* A move of a line of play that the engine foresees. */
typedef struct {
    SosMove move;
    int player, points;
} SosStep;

/* Each of these two returns how many steps there are, or 0, and stores at most `capacity`.
 *
 * The chain is one way for the mover to take every point on offer. The quiet moves are one way for
 * both players to use them all up, where it is proved who gets the last and that the other must
 * then offer. */
size_t sos_game_chain(const SosGame *game, SosStep *steps, size_t capacity);
size_t sos_game_quiet_moves(const SosGame *game, SosStep *steps, size_t capacity);

/* The bounds on the outcome that are known with no search, because the opening has been solved or
 * the mirror applies. Returns false where nothing is. */
bool sos_game_known(const SosGame *game, int *least, int *most);

/* A review judges each position of a game for two, from the last to the first. It solves them until
 * one is too large, and estimates the rest. It is stepped like a search. */
typedef struct SosReview SosReview;

typedef struct {
    size_t table_bytes;  /* as in SosSearchOptions */
    uint64_t node_limit; /* the most work for one position, or 0 for all to share a few seconds */
} SosReviewOptions;

#define SOS_REVIEW_OPTIONS_INIT SOS_ZERO_INIT

/* A position of the game, and the move that was made in it. */
typedef struct {
    int outcome;  /* for player 0, whoever is to move */
    bool exact;   /* otherwise `outcome`, `best` and `cost` are estimates */
    SosMove best; /* the move made, unless a better was found; SOS_EMPTY after the last */
    int cost;     /* how much worse the move made left the outcome for its player, or 0 */
} SosFinding;

typedef struct {
    int first_judged; /* positions are judged from this many moves on */
    /* The move that threw the game away, counting from 1, or 0 if none is known: the last that is
     * proved to have changed the result, or else the costliest that is estimated to have. */
    int turning_point;
    int progress; /* in percent, of the work and so of the time */
} SosReviewReport;

#define SOS_REVIEW_REPORT_INIT SOS_ZERO_INIT

/* What a mistake did. Each comment ends with what `value` and `cells` are, if anything. */
typedef enum {
    SOS_FAULT_OPENS_CHAIN,  /* it offers: the points that can be taken in a row, and the gaps */
    SOS_FAULT_MISSES_CHAIN, /* it does not score: the points that it could have taken, and where */
    SOS_FAULT_WRONG_POINT, /* it scores, but not as well as could be: its points, and their cells */
    SOS_FAULT_TAKES_BAIT,  /* as WRONG_POINT, where it was better to end the turn */
    SOS_FAULT_WASTES_TURN, /* it spends a spare turn badly */
    SOS_FAULT_LOSES_RACE,  /* it is quiet, and leaves the last quiet move to the opponent */
    SOS_FAULT_QUIET,       /* it is quiet, and nothing plainer is known of it */
} SosFault;

const char *sos_fault_name(SosFault fault); /* a stable name such as "opens-chain", or "" */

typedef struct {
    SosFault fault; /* always true of the move, whether or not its cost is proved */
    int value;
    int cell_count;
    SosCell cells[SOS_MAX_HINT_CELLS];
} SosMistake;

#define SOS_MISTAKE_INIT SOS_ZERO_INIT

/* A player's finest move of those that are proved best: the one that gained most on its rival, a
 * changed result first, or else the one that began the longest chain. */
typedef struct {
    int number;    /* counting from 1 */
    SosMove rival; /* what a player who does not look ahead might have made, or SOS_EMPTY */
    int gain;      /* how much worse the rival's outcome is proved to be, or 0 */
} SosPraise;

#define SOS_PRAISE_INIT SOS_ZERO_INIT

/* A turn is all that a player does in a row. It counts if it is proved, unless it begins with no
 * line left to make or in a simple game that is lost. */
typedef struct {
    int turns;
    int flawless; /* the turns that cost nothing */
} SosAccuracy;

/* The review takes its own copy of the game, which need not be over. It judges the moves
 * alone, so a resigned game is reviewed as an unfinished one. */
SosResult sos_review_begin(const SosGame *game, const SosReviewOptions *options, SosReview **review,
                           SosError *error);
bool sos_review_step(SosReview *review); /* without memory, the review ends early */
SosResult sos_review_report(const SosReview *review, SosReviewReport *report);
void sos_review_free(SosReview *review);

/* The position after `moves` moves. Returns false where it has not been judged. */
bool sos_review_finding(const SosReview *review, int moves, SosFinding *finding);

/* What move `number`, counting from 1, did wrong, and the better move. Returns false unless it is
 * a mistake: proved to cost anything, or estimated to cost much or to give a point away. */
bool sos_review_mistake(const SosReview *review, int number, SosMistake *mistake, SosHint *better);

/* The better move in place of the turning move. Returns false where none is known. */
bool sos_review_hint(const SosReview *review, SosHint *hint);

/* The finest move so far of a player, counting from 0, and its reason. Returns false if none is. */
bool sos_review_praise(const SosReview *review, int player, SosPraise *praise, SosHint *hint);
SosAccuracy sos_review_accuracy(const SosReview *review, int player); /* no turns for NULL */

/* ---- Deals ----
 *
 * A deal is a start position for a quick game. About half its cells are filled, it has traps and no
 * point on offer, and it is not symmetric; a tiny board comes as near to that as it can. In the
 * general game for two it is proved to be level, where that takes the solver under about a second.
 * It is stepped like a search, and depends only on the rules and the seed.
 */

typedef struct SosDeal SosDeal;

SosResult sos_deal_begin(const SosRules *rules, uint32_t seed, SosDeal **deal, SosError *error);
bool sos_deal_step(SosDeal *deal); /* without memory, the deal ends unproved */
SosResult sos_deal_start(const SosDeal *deal, SosStart *start); /* the position so far */
void sos_deal_free(SosDeal *deal);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
