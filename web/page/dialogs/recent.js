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
import { button, ICONS, iconButton } from "../ui/buttons.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, setChildren, text } from "../ui/dom.js";
import { language, t } from "../ui/i18n.js";

/** @typedef {import("../game/saved.js").SavedGame} SavedGame */
/** @typedef {import("../../board/index.js").State} State */

/** Each game shown is replayed by the engine and drawn, so a long list comes in parts. */
const SHOWN_AT_ONCE = 20;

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
    setChildren(item, opener, remover);
    opener.focus();
  };
  const remove = () => {
    readAgain();
    deleteGame(game);
    const restorer = button({ label: "recent.restore", run: restore }, "quiet");
    setChildren(
      item,
      h("p", { class: "deleted note", role: "status" }, t("recent.deleted")),
      restorer,
    );
    restorer.focus();
  };
  const opener = h(
    "button",
    { type: "button", class: "game", onclick: resume },
    ...summary(game, state),
  );
  const remover =
    game.id !== session.game.id &&
    iconButton({ label: "recent.delete", icon: ICONS.trash, run: remove });
  const item = h("li", {}, opener, remover);
  return item;
}

/**
 * @param {string} title a message's key
 * @param {SavedGame[]} games taken from the array as they are shown
 * @param {() => void} onUnreadable called for each that the engine refuses
 */
async function group(title, games, onUnreadable) {
  const list = h("ul", { class: "games" });
  const extend = async () => {
    const entries = [];
    while (games.length > 0 && entries.length < SHOWN_AT_ONCE) {
      const game = /** @type {SavedGame} */ (games.shift());
      const state = await readIfSound(game.record);
      if (!state) onUnreadable();
      else if (state.moves.length > 0 || awaitsStart(game)) entries.push(entry(game, state));
    }
    list.append(...entries);
    more.hidden = games.length === 0;
    entries[0]?.querySelector("button")?.focus();
  };
  const more = button({ label: "recent.more", run: extend }, "quiet");
  await extend();
  return list.hasChildNodes() && h("section", {}, h("h3", {}, text(title)), list, more);
}

export async function openRecent() {
  const { games, unreadable } = listGames();
  const caution = h("p", { class: "note caution" });
  let count = 0;
  const countUnreadable = (found = 1) => {
    count += found;
    caution.hidden = count === 0;
    caution.textContent = t("recent.unreadable", { count });
  };
  countUnreadable(unreadable);
  const unfinished = games.filter(({ stage }) => stage !== "over");
  const finished = games.filter(({ stage }) => stage === "over");
  const groups = [
    await group("recent.playing", unfinished, countUnreadable),
    await group("recent.over", finished, countUnreadable),
  ];
  const none = !groups.some(Boolean) && h("p", { class: "empty" }, text("recent.none"));
  openDialog("recent", [...groups, none, caution]);
}
