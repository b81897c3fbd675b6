// The games of a round, side by side, and one of them enlarged.

import { redraw } from "../../apart/screens/parts.js";
import { showSeats } from "../../game/seats.js";
import { thumbnail } from "../../panels/thumbnail.js";
import { attempt } from "../../store/web-storage.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h, named } from "../../ui/dom.js";
import { boardStrings, t } from "../../ui/i18n.js";
import { arrange } from "./arrange.js";
import { gameOf } from "./keeper.js";
import { nameClass } from "./standings.js";

/** @import { Line } from "../carriers/line.js" */
/** @import { Pair } from "../model/pairing.js" */
/** @import { Round, Tournament } from "../model/tournament.js" */

/** How much wider than high the room for the boards is, counted in boards. */
const SHAPE = 1.25;

/** @param {Tournament} tournament */
const phaseOf = ({ rounds, running, roster }) =>
  String([rounds.length, Boolean(running), roster.isOver]);

/**
 * It closes when the organiser moves on, since it would hide the standings or the podium.
 * @param {Line} line
 * @param {number} table the pair's place in the latest round
 */
function enlarge(line, table) {
  const { tournament } = line;
  const phase = phaseOf(tournament);
  const latest = () => /** @type {Round} */ (tournament.rounds.at(-1));
  const pair = latest().pairs[table];
  // In a game that was cut short it is nobody's turn.
  const { isCutShort } = gameOf(tournament, latest(), pair);
  const controls = isCutShort ? "scores" : "status scores";
  const board = h("sos-board", { controls, readonly: true });
  board.strings = boardStrings();
  const dialog = openDialog("tournament.game", [board]);
  dialog.classList.add("enlarged");
  const shown = new AbortController();
  const update = () => {
    if (!dialog.open) return;
    if (phaseOf(tournament) !== phase) return closeDialog();
    const { record, seats } = gameOf(tournament, latest(), latest().pairs[table]);
    showSeats(
      board,
      seats.map((seat) => ({ ...seat, kind: "remote" })),
    );
    if (board.record !== record && board.state?.moves.length) attempt(() => board.sync(record));
    if (board.record !== record) board.load(record);
  };
  dialog.addEventListener("close", () => {
    shown.abort();
    line.watched.delete(pair[0]);
    line.change();
  });
  board.ready.then(() => {
    if (shown.signal.aborted) return;
    line.addEventListener("change", update, { signal: shown.signal });
    line.watched.add(pair[0]);
    line.change();
  });
}

/**
 * @param {Line} line
 * @param {HTMLElement} tile
 * @param {Round} round
 * @param {Pair} pair
 */
function drawTile(line, tile, round, pair) {
  const { tournament } = line;
  const decided = tournament.decided(round, pair);
  const match = decided ?? (line.showsAll ? tournament.live(round, pair) : undefined);
  const state = match?.game.state;
  const names = pair.map((key) => tournament.nameOf(key) || "–");
  const outcomes = decided?.result.outcomes;
  const hasCome = match?.table.log.statements.map(Boolean);
  const [picture, sides] = tile.children[0].children;
  tile.classList.toggle("decided", Boolean(decided));
  if (line.showsAll && state) {
    // While the outer element stays, the browser lays out only what is inside it.
    const frame = picture.firstElementChild ?? picture.appendChild(thumbnail(state));
    redraw(frame, state.record, () => [...thumbnail(state).children]);
  }
  redraw(sides, [state?.scores, names, outcomes, hasCome], () => {
    /** @param {number} seat */
    const side = (seat) => {
      const look = [`side ink-${seat + 1}`, outcomes?.[seat], hasCome?.[seat] === false && "away"];
      const outcome = outcomes && ` ${t(`tournament.column.${outcomes[seat]}`)} `;
      return h(
        "span",
        { class: look.filter(Boolean).join(" ") },
        h("span", { class: nameClass(names[seat]) }, names[seat]),
        h("span", { class: "unseen" }, outcome || " "),
        state && h("b", {}, `${state.scores[seat]} `),
      );
    };
    return [side(0), side(1), !state && h("span", { class: "verb" }, t("apart.watch"))];
  });
}

/** @param {() => void} onclick */
function emptyTile(onclick) {
  const parts = ["picture", "sides"].map((part) => h("span", { class: part }));
  return h("li", {}, h("button", { type: "button", class: "card", onclick }, ...parts));
}

/** @param {Line} line */
export function boardWall(line) {
  const element = h("ul", { class: "boards", ...named("tournament.games") });
  /** @type {HTMLElement[]} */
  const items = [];

  /** @param {Round} round */
  function update(round) {
    const count = round.pairs.length;
    const across = Math.min(count, Math.ceil(Math.sqrt(count * SHAPE)));
    element.style.setProperty("--across", String(across));
    element.style.setProperty("--down", String(Math.ceil(count / across)));
    element.classList.toggle("pictures", line.showsAll);
    round.pairs.forEach((pair, table) => {
      const onclick = () => enlarge(line, table);
      items[table] ??= emptyTile(onclick);
      drawTile(line, items[table], round, pair);
    });
    arrange(element, items.slice(0, count));
  }
  return { element, update };
}
