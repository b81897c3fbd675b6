// Cards and screens. A card stands beside the board. A screen, such as a lesson, is a card with a
// board of its own, shown in place of the game's.

import { session } from "../game/session.js";
import { byId, h } from "../ui/dom.js";
import { boardStrings, onLanguage } from "../ui/i18n.js";

/** @type {AbortController | undefined} */
let card;

export const isScreenOpen = () => !session.board.isConnected;

/**
 * Shows a card in place of any other card or screen.
 * @param {Node} content
 * @returns a signal that aborts when the card goes, whoever closes or replaces it
 */
export function openCard(content) {
  closeCard();
  card = new AbortController();
  byId("panel").append(content);
  return card.signal;
}

/** Closes the card, and with it a screen. */
export function closeCard() {
  byId("panel").replaceChildren();
  card?.abort();
}

/**
 * Shows a card and a fresh board. The game waits until they go.
 * @param {Node} content
 */
export function openScreen(content) {
  const signal = openCard(content);
  const board = h("sos-board", { seats: "human human" });
  const translate = () => {
    board.strings = boardStrings();
  };
  translate();
  session.board.replaceWith(board);
  signal.addEventListener("abort", onLanguage(translate));
  signal.addEventListener("abort", () => board.replaceWith(session.board));
  session.pause(signal);
  return { board, signal };
}

session.on("open", closeCard);
