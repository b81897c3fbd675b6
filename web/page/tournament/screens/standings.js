// The table of standings, the podium, and the organiser's dialog for one player.

import { LONGEST_NAME } from "../../apart/model/lobby.js";
import { redraw } from "../../apart/screens/parts.js";
import { button, ICONS } from "../../ui/buttons.js";
import { closeDialog, openForm } from "../../ui/dialog.js";
import { h, setAttributes, text } from "../../ui/dom.js";
import { download, today } from "../../ui/files.js";
import { t } from "../../ui/i18n.js";
import { tell } from "../../ui/notices.js";
import { remove, rename } from "../model/organiser.js";
import { COLUMNS, csvOf } from "../model/standings.js";
import { arrange } from "./arrange.js";
import { MOST_NAMED } from "./status.js";

/** @import { Line } from "../carriers/line.js" */
/** @import { Standing } from "../model/standings.js" */
/** @import { Tournament } from "../model/tournament.js" */

/** On a wide screen a longer table stands in two columns. */
const MOST_IN_A_COLUMN = 16;
const STEPS = 3;
const LONGEST_ON_A_LINE = 11;

/** @param {string} name On a projector a long one is smaller, and may take two lines. */
export const nameClass = (name) => (name.length > LONGEST_ON_A_LINE ? "who long" : "who");

/** @type {(line: Line, key: string) => void} */
function openPlayer(line, key) {
  const was = line.tournament.nameOf(key);
  const limits = { maxlength: LONGEST_NAME, required: true, autocomplete: "off" };
  const input = h("input", { type: "text", value: was, ...limits });
  const save = () => {
    line.change((tournament) => rename(tournament, key, input.value));
    closeDialog();
  };
  const run = () => {
    let putBack = () => {};
    line.change((tournament) => {
      putBack = remove(tournament, key);
    });
    closeDialog();
    // It leaves out the name, which may be the reason.
    tell(t("tournament.removed"), { label: "recent.restore", run: () => line.change(putBack) });
  };
  const remover = button({ label: "tournament.remove", icon: ICONS.trash, run });
  const field = h("label", { class: "stack" }, text("tournament.column.name"), input);
  openForm("tournament.player", [field], "tournament.rename", save, remover).classList.add(
    "narrow",
  );
  input.select();
}

/** @param {Line} line */
export function standingsTable(line) {
  const { tournament } = line;
  const headings = /** @type {const} */ (["place", "name", "points"]).map((column) =>
    h("th", { scope: "col", role: "columnheader" }, text(`tournament.column.${column}`)),
  );
  const body = h("tbody", { role: "rowgroup" });
  const caption = h("caption", {}, text("tournament.standings"));
  const head = h("thead", { class: "unseen" }, h("tr", {}, ...headings));
  // Safari forgets that a table is one when it is laid out as a grid.
  const element = h("table", { class: "standings", role: "table" }, caption, head, body);
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();

  /** @type {(standing: Standing, isAway: boolean, isTied: boolean) => HTMLElement} */
  function rowOf({ key, name, place, points }, isAway, isTied) {
    const hasBegun = tournament.rounds.length > 0;
    const row = rows.get(key) ?? h("tr", { role: "row" });
    rows.set(key, row);
    setAttributes(row, { "aria-current": key === tournament.key, class: isAway && "away" });
    redraw(row, [name, place, points, isAway, isTied, hasBegun], () => {
      const onclick = () => openPlayer(line, key);
      const who = tournament.isOrganiser
        ? h("button", { type: "button", class: nameClass(name), onclick }, name)
        : h("span", { class: nameClass(name) }, name);
      const away = isAway && h("small", {}, ` ${t("tournament.isAway")}`);
      return [
        h(
          "td",
          { role: "cell" },
          hasBegun && h("span", { class: isTied && "unseen" }, String(place)),
        ),
        h("td", { role: "cell" }, who, away),
        h("td", { role: "cell" }, hasBegun && String(points)),
      ];
    });
    return row;
  }

  /** @type {(standings: Standing[], away: string[]) => void} */
  function update(standings, away) {
    const columns = standings.length > MOST_IN_A_COLUMN ? 2 : 1;
    element.style.setProperty("--lists", String(columns));
    element.style.setProperty("--lines", String(Math.ceil(standings.length / columns) || 1));
    arrange(
      body,
      standings.map((row, at) => rowOf(row, away.includes(row.key), row.place <= at)),
    );
  }
  return { element, update };
}

/** @param {Standing[]} standings */
export function podium(standings) {
  const steps = Array.from({ length: STEPS }, (_, at) => {
    const sharers = standings.filter(({ place }) => place === at + 1);
    const count = sharers.length;
    const words =
      count > MOST_NAMED ? [t("tournament.sharers", { count })] : sharers.map(({ name }) => name);
    const names = words.map((name) => h("strong", {}, name));
    const points = t("tournament.points", { count: sharers[0]?.points ?? 0 });
    const step = h("div", { class: "step" }, h("b", {}, String(at + 1)), ` ${points}`);
    return count > 0 && h("li", { class: `place-${at + 1}` }, ...names, step);
  });
  return h("ol", { class: "podium", "aria-label": t("tournament.podium") }, ...steps);
}

/** @param {Tournament} tournament */
export function saveStandings({ standings }) {
  const headings = COLUMNS.map((column) => t(`tournament.column.${column}`));
  const file = new Blob([csvOf(standings, headings)], { type: "text/csv" });
  download(`sos-standings-${today()}.csv`, file);
}
