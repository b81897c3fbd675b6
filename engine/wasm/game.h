/* Games, for web/engine/game.js. A `length` is that of the text in the input buffer. */
#ifndef SOS_WASM_GAME_H
#define SOS_WASM_GAME_H

#include "wasm/exchange.h"

/* Replies with the address of a new game. */
EXPORT const char *game_read(size_t length);
EXPORT void game_free(SosGame *game);

/* These reply with null. */
EXPORT const char *game_play(SosGame *game, size_t length);
EXPORT const char *game_resign(SosGame *game, int player);
EXPORT const char *game_finish(SosGame *game);
EXPORT const char *game_undo(SosGame *game);

/* Replies with the record, the rules, the board and the status: now, or after so many moves. */
EXPORT const char *game_state(const SosGame *game);
EXPORT const char *game_state_at(const SosGame *game, int moves);

/* Replies with whether `game` is `other`, or came from it by moves or a resignation. */
EXPORT const char *game_continues(const SosGame *game, const SosGame *other);

EXPORT const char *game_legal_moves(const SosGame *game);

/* Replies with what the move at `index` did, or with null past the last move. */
EXPORT const char *game_move(const SosGame *game, int index);

#endif
