// The list of moves, with the buttons and keys that step through it.

import { partsOf } from "../../common/cells.js";
import { inkClass, namesOf } from "../game/seats.js";
import { session } from "../game/session.js";
import { button, ICONS, iconButton, setAvailable } from "../ui/buttons.js";
import { byId, h, named, text } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { tell } from "../ui/notices.js";

const { board } = session;

/** The move that each key steps to. */
const KEYS = new Map([
  ["ArrowLeft", () => board.cursor - 1],
  ["ArrowUp", () => board.cursor - 1],
  ["ArrowRight", () => board.cursor + 1],
  ["ArrowDown", () => board.cursor + 1],
  ["Home", () => 0],
  ["End", () => board.history.length],
]);

const list = h("ol", named("moves"));

/** @type {string[]} what each row of the list was made from */
let shown = [];

/**
 * @param {number} number
 * @param {import("../ui/dom.js").Attributes} attributes
 * @param {import("../ui/dom.js").Child[]} content
 */
function row(number, attributes, ...content) {
  const onclick = () => board.seek(number);
  return h(
    "li",
    {},
    h("button", { type: "button", tabindex: -1, onclick, ...attributes }, ...content),
  );
}

/** @param {string} move whose cell the board shows while the pointer is on its row */
const pointsAt = (move) => ({
  onpointerenter: () => board.spotlight(move),
  onpointerleave: () => board.spotlight(""),
});

/**
 * @param {(typeof board.history)[number]} result
 * @param {string} name
 * @param {string} ink
 */
function moveRow({ move, number, lines }, name, ink) {
  const count = lines.length;
  const spoken = t("moves.move", { number, name, ...partsOf(move) });
  const label = count ? `${spoken}, ${t("moves.points", { count })}` : spoken;
  return row(
    number,
    { class: ink, "aria-label": label, ...pointsAt(move) },
    h("span", { class: "number" }, String(number)),
    h("span", { class: "who" }, name),
    h("span", { class: "move", translate: "no" }, move),
    h("span", { class: "points" }, count > 0 && `+${count}`),
  );
}

/** Rows that are still right are kept, so a move costs the same on any board. */
function updateRows() {
  const { seats } = session.game;
  const names = namesOf(seats);
  const { history } = board;
  const keys = [
    JSON.stringify([t("moves.move"), names, seats.map(inkClass)]),
    ...history.map(({ move, player, lines }) => `${move} ${player} ${lines.length}`),
  ];
  const changed = keys.findIndex((key, index) => key !== shown[index]);
  const kept = changed < 0 ? keys.length : changed;
  for (const stale of [...list.children].slice(kept)) stale.remove();
  if (kept === 0) list.append(row(0, { class: "start" }, text("moves.start")));
  for (const result of history.slice(Math.max(kept - 1, 0))) {
    list.append(moveRow(result, names[result.player] ?? "", inkClass(seats[result.player])));
  }
  shown = keys;
}

const currentRow = () => list.children[board.cursor]?.querySelector("button");

/** @param {boolean} takeFocus */
function markCursor(takeFocus) {
  const previous = list.querySelector("[aria-current]");
  previous?.removeAttribute("aria-current");
  previous?.setAttribute("tabindex", "-1");
  currentRow()?.setAttribute("aria-current", "step");
  currentRow()?.setAttribute("tabindex", "0");
  if (takeFocus) currentRow()?.focus({ preventScroll: true });
  requestAnimationFrame(revealCursor);
}

/** Scrolls the list alone, where scrollIntoView would move the page too. */
function revealCursor() {
  const target = currentRow();
  if (!target) return;
  list.scrollLeft = target.offsetLeft - (list.clientWidth - target.offsetWidth) / 2;
  list.scrollTop = target.offsetTop - (list.clientHeight - target.offsetHeight) / 2;
}

/** @param {KeyboardEvent} event */
function stepByKey(event) {
  const target = KEYS.get(event.key);
  if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  board.seek(target());
}

/**
 * @param {"first" | "back" | "forward" | "last"} name
 * @param {number} moves how far it goes
 */
function stepButton(name, moves) {
  const run = () => board.seek(board.cursor + moves);
  const control = iconButton({ label: `moves.${name}`, icon: ICONS[name], run });
  session.on("change", () => {
    setAvailable(control, moves < 0 ? board.cursor > 0 : session.isRewound);
  });
  return control;
}

/** @param {import("../game/keeper.js").Bookmark} original */
function offerOriginal(original) {
  const run = () => session.reopen(original);
  session.signal.addEventListener("abort", tell(t("moves.copy"), { label: "moves.original", run }));
}

/** @param {import("../ui/buttons.js").Action} help offered in their place until there is a move */
export function installMoves({ label, run }) {
  const panel = byId("moves");
  panel.append(
    stepButton("first", -Infinity),
    stepButton("back", -1),
    list,
    stepButton("forward", 1),
    stepButton("last", Infinity),
    button({ label, run }, "inline"),
  );
  panel.addEventListener("keydown", stepByKey);
  new ResizeObserver(revealCursor).observe(list);
  session.on("copy", ({ detail }) => offerOriginal(detail));
  session.on("change", () => {
    const hasFocus = list.contains(document.activeElement);
    updateRows();
    markCursor(hasFocus);
    panel.classList.toggle("begun", board.history.length > 0);
  });
}
