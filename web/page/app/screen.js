// Cards and screens. A card stands beside the board. A screen, such as a lesson, is a card with a
// board of its own, shown in place of the game's.

import { session } from "../game/session.js";
import { Slot } from "../store/web-storage.js";
import { closeOnBack } from "../ui/back.js";
import { byId, h } from "../ui/dom.js";
import { boardStrings, onLanguage } from "../ui/i18n.js";

/** @type {AbortController | undefined} */
let card;

/** @type {Slot<{ address: string }>} */
const tab = new Slot("tab:screen", ({ address }) => typeof address === "string", "sessionStorage");

/** The address of the screen that was open before a reload. It is given once. */
export function takeLastScreen() {
  const address = tab.get()?.address;
  tab.delete();
  return address;
}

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
 * Shows a card and a fresh board. The game waits until they go, or Back is pressed.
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
  signal.addEventListener("abort", () => {
    board.replaceWith(session.board);
    tab.delete();
    session.refresh();
  });
  closeOnBack(closeCard, signal);
  /** @param {string} address a link such as "#lessons=trap,2", which a reload opens from now on */
  const remember = (address) => {
    if (!signal.aborted) tab.set({ address });
  };
  session.refresh();
  return { board, signal, remember };
}

/**
 * Shows a card with no board at all. It is where the page starts, so Back does not close it.
 * @param {Node} content
 */
export function openHome(content) {
  const signal = openCard(content);
  const gap = h("div");
  session.board.replaceWith(gap);
  signal.addEventListener("abort", () => {
    gap.replaceWith(session.board);
    session.refresh();
  });
  return signal;
}

session.on("open", closeCard);
