// The list of saved games.

import { closeCard } from "../app/screen.js";
import { readIfSound } from "../game/records.js";
import {
  awaitsStart,
  deleteGame,
  isSameVersion,
  listGames,
  readGame,
  storeGame,
} from "../game/saved.js";
import { fitSeats } from "../game/seats.js";
import { session } from "../game/session.js";
import { scoreline } from "../panels/scoreline.js";
import { thumbnail } from "../panels/thumbnail.js";
import { ICONS, iconButton } from "../ui/buttons.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";
import { language, t } from "../ui/i18n.js";
import { tell } from "../ui/notices.js";

/** @typedef {import("../game/saved.js").SavedGame} SavedGame */
/** @typedef {import("../../board/index.js").State} State */

/**
 * The time for a game of today, and otherwise the day.
 * @param {number} time
 */
function when(time) {
  const date = new Date(time);
  const now = new Date();
  if (date.toDateString() === now.toDateString()) {
    return date.toLocaleString(language(), { timeStyle: "short" });
  }
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleString(language(), { day: "numeric", month: "short", year });
}

/**
 * @param {SavedGame} game
 * @param {State} state
 */
function summary(game, state) {
  const seats = fitSeats(game.seats, state.players);
  const facts = [
    `${state.columns}×${state.rows}`,
    t("recent.moves", { count: state.moves.length }),
    when(game.updated),
  ];
  const verb = state.over ? "recent.replay" : "recent.resume";
  return [
    thumbnail(state, seats),
    h(
      "span",
      { class: "summary" },
      h("span", { class: "scores" }, ...scoreline(seats, state.scores)),
      h("span", { class: "note" }, `${facts.join(" · ")} `),
      h("span", { class: "verb" }, t(game.id === session.game.id ? "recent.current" : verb)),
    ),
  ];
}

/**
 * @param {SavedGame} game
 * @param {State} state
 */
function entry(game, state) {
  // The computer, or another tab, may move while the list is open.
  const readAgain = () => {
    game = readGame(game.id) ?? game;
  };
  const resume = async () => {
    readAgain();
    const isOnBoard = game.id === session.game.id && isSameVersion(game, session.game);
    if (isOnBoard) closeCard();
    // A replay changes nothing, so a finished game keeps its place in the list.
    else await session.open(game, game.stage === "over" ? undefined : {});
    if (session.isOver && !isOnBoard) session.board.seek(0);
    closeDialog();
    session.board.focus();
  };
  const restore = () => {
    readAgain();
    storeGame(game);
    item.hidden = false;
  };
  const remove = () => {
    readAgain();
    deleteGame(game);
    item.hidden = true;
    document.getElementById("dialog-title")?.focus();
    tell(t("recent.deleted"), { label: "recent.restore", run: restore });
  };
  const item = h(
    "li",
    {},
    h("button", { type: "button", class: "game", onclick: resume }, ...summary(game, state)),
    game.id !== session.game.id &&
      iconButton({ label: "recent.delete", icon: ICONS.trash, run: remove }),
  );
  return item;
}

/**
 * @param {string} title a message's key
 * @param {HTMLElement[]} entries
 */
function group(title, entries) {
  return (
    entries.length > 0 &&
    h("section", {}, h("h3", {}, text(title)), h("ul", { class: "games" }, ...entries))
  );
}

export async function openRecent() {
  let { games, unreadable } = listGames();
  /** @type {Record<"playing" | "over", HTMLElement[]>} */
  const entries = { playing: [], over: [] };
  for (const game of games) {
    const state = await readIfSound(game.record);
    if (!state) unreadable++;
    else if (state.moves.length > 0 || awaitsStart(game))
      entries[state.over ? "over" : "playing"].push(entry(game, state));
  }
  const groups = [group("recent.playing", entries.playing), group("recent.over", entries.over)];
  openDialog("recent", [
    ...groups,
    !groups.some(Boolean) && h("p", { class: "empty" }, text("recent.none")),
    unreadable > 0 &&
      h("p", { class: "note caution" }, t("recent.unreadable", { count: unreadable })),
  ]);
}
