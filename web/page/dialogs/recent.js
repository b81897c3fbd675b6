// The list of kept games: the unfinished ones, then the finished, and a way to find one.

import { closeCard } from "../app/screen.js";
import { listGames, removeGame } from "../game/library.js";
import { readIfSound } from "../game/records.js";
import { isFarBehind, outcomeOf } from "../game/results.js";
import { namesOf, whoResigned } from "../game/seats.js";
import { fitSeats } from "../game/series.js";
import { session } from "../game/session.js";
import { wearColours } from "../opponents/colours.js";
import { scoreline } from "../panels/scoreline.js";
import { thumbnail } from "../panels/thumbnail.js";
import { isLeftAsLoss } from "../progress/load.js";
import { store } from "../store/index.js";
import { MIGRATION } from "../store/kinds/migration.js";
import { OUTCOMES } from "../store/kinds/result.js";
import { button, ICONS, iconButton } from "../ui/buttons.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, named, setChildren, text } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { language, t } from "../ui/i18n.js";

/** @import { State } from "../../board/index.js" */
/** @import { Game, Listing } from "../game/keeper.js" */

/** @typedef {{ name: string, outcome: string }} Search either may be "" */

/** Each game shown is replayed by the engine and drawn, so a long list comes in parts. */
const SHOWN_AT_ONCE = 20;

/** A shorter list is taken in at a glance. */
const FEWEST_TO_SEARCH = 6;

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
 * So that "cagla" finds Çağla, and "isik" Işık.
 * @param {string} name
 */
const plain = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase().trim();

/**
 * A result is that of the one person on this device. Among several it is that of whoever is named.
 * @type {(game: Game, search: Search) => boolean}
 */
function matches(game, { name, outcome }) {
  const players = [...game.seats.keys()];
  const names = name ? namesOf(game.seats) : [];
  const found = players.filter((at) => !name || plain(names[at]).includes(name));
  if (!outcome || found.length === 0) return found.length > 0;
  const people = players.filter((at) => game.seats[at].kind === "human");
  const judged = people.length === 1 ? people : found;
  return game.stage === "over" && judged.some((player) => outcomeOf(game, player) === outcome);
}

/** @param {Game} game */
const isOnBoard = ({ id, record }) => id === session.game.id && record === session.game.record;

/** @type {(listing: Listing, state: State, isLost: boolean) => Element[]} */
function summary({ game, status, title }, state, isLost) {
  const seats = fitSeats(game.seats, state.players);
  const facts = [
    `${state.columns}×${state.rows}`,
    state.mode === "simple" && t("setup.simple"),
    !title && t("recent.moves", { count: state.moves.length }),
    state.resigned !== null && whoResigned(seats, state.resigned),
    game.updated > 0 && when(game.updated),
    isLost && t("left.game"),
    game.uncounted === "late" && t("uncounted.late"),
  ];
  const verb = game.stage === "over" ? "recent.replay" : "recent.resume";
  return [
    thumbnail(state, seats),
    h(
      "span",
      { class: "summary" },
      h("span", { class: "scores" }, ...(title ? [t(title)] : scoreline(seats, state.scores))),
      h("span", { class: "note" }, `${facts.filter(Boolean).join(" · ")} `),
      h("span", { class: "verb" }, t(status ?? (isOnBoard(game) ? "recent.current" : verb))),
    ),
  ];
}

/** @type {(listing: Listing, state: State, isLost: boolean) => HTMLElement} */
function row(listing, state, isLost) {
  const { game } = listing;
  let { bookmark } = listing;
  // The computer may move while the list is open.
  let listedKeeper = isOnBoard(game) && session.keeper;
  const isInHand = () => listedKeeper === session.keeper;
  const resume = async () => {
    if (isInHand()) closeCard();
    else {
      await session.reopen(bookmark);
      if (session.isOver) session.board.seek(0);
    }
    closeDialog();
    session.board.focus();
  };
  const remove = async () => {
    if (!remover.isConnected) return;
    setChildren(item, h("p", { class: "deleted note", role: "status" }, t("recent.deleted")));
    const wasInHand = isInHand();
    if (wasInHand) await session.startAfresh();
    const bringBack = await removeGame(bookmark);
    const run = async () => {
      bookmark = bringBack();
      setChildren(item, opener, remover);
      opener.focus();
      if (!wasInHand) return;
      await session.reopen(bookmark);
      listedKeeper = session.keeper;
    };
    item.appendChild(button({ label: "recent.restore", run }, "quiet")).focus();
  };
  const opener = h(
    "button",
    { type: "button", class: "game", onclick: resume },
    ...summary(listing, state, isLost),
  );
  const remover = iconButton({ label: "recent.delete", icon: ICONS.trash, run: remove });
  const item = wearColours(h("li", {}, opener, remover), game.seats);
  return item;
}

/**
 * @param {"playing" | "over"} shelf
 * @param {Search} search
 * @param {AbortSignal} signal ends a search that another has replaced
 * @param {() => void} onUnreadable
 */
async function group(shelf, search, signal, onUnreadable) {
  const games = listGames(shelf);
  const nextRow = async () => {
    while (!signal.aborted) {
      const { done, value } = await games.next();
      if (done) break;
      if (value && !matches(value.game, search)) continue;
      const state = value && (await readIfSound(value.game.record));
      if (state) {
        const isLost = isFarBehind(value.game, state) && (await isLeftAsLoss(value.game));
        return row(value, state, isLost);
      }
      onUnreadable();
    }
    return undefined;
  };
  const list = h("ul", { class: "games" });
  let next = await nextRow();
  const extend = async () => {
    const rows = [];
    more.disabled = true;
    for (; next && rows.length < SHOWN_AT_ONCE; next = await nextRow()) rows.push(next);
    list.append(...rows);
    Object.assign(more, { hidden: !next, disabled: false });
    rows[0]?.querySelector("button")?.focus();
  };
  const more = button({ label: "recent.more", run: extend }, "quiet");
  await extend();
  return list.hasChildNodes() && h("section", {}, h("h3", {}, text(`recent.${shelf}`)), list, more);
}

/** @param {(search: Search) => void} onSearch */
function searchFields(onSearch) {
  /** @type {() => void} */
  const report = () => onSearch({ name: plain(name.value), outcome: outcome.value });
  const attributes = { type: "search", placeholder: t("recent.player"), autocomplete: "off" };
  const name = h("input", { ...attributes, ...named("recent.player"), oninput: report });
  /** @type {[string, string][]} */
  const outcomes = OUTCOMES.map((value) => [value, t(`opponents.${value}`)]);
  const outcome = select(
    named("recent.result"),
    [["", t("recent.anyResult")], ...outcomes],
    "",
    report,
  );
  return h("div", { class: "find", role: "search" }, name, outcome);
}

export async function openRecent() {
  const groups = h("div", { class: "groups" });
  const caution = h("p", { class: "note caution" });
  let latest = new AbortController();

  /** @param {Search} search */
  async function show(search) {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    let count = store.peek(MIGRATION, "last")?.unreadableGames ?? 0;
    const shelves = /** @type {const} */ (["playing", "over"]);
    const found = await Promise.all(shelves.map((it) => group(it, search, signal, () => count++)));
    if (signal.aborted) return;
    const none = text(search.name || search.outcome ? "recent.noMatch" : "recent.none");
    setChildren(
      groups,
      ...found,
      !found.some(Boolean) && h("p", { class: "empty", role: "status" }, none),
    );
    caution.hidden = count === 0;
    caution.textContent = t("recent.unreadable", { count });
  }

  await show({ name: "", outcome: "" });
  const isLong = groups.querySelectorAll("li").length >= FEWEST_TO_SEARCH;
  const failure = store.isFailing && h("p", { class: "note caution" }, text("recent.unsaved"));
  openDialog("recent", [failure, isLong && searchFields(show), groups, caution]);
}
