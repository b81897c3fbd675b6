// A sheet of puzzles for a class, with the answers on a second page.

import { columnName } from "../../../../common/cells.js";
import { thumbnail } from "../../../panels/thumbnail.js";
import { openForm } from "../../../ui/dialog.js";
import { h, setChildren, svg, text } from "../../../ui/dom.js";
import { select } from "../../../ui/fields.js";
import { t } from "../../../ui/i18n.js";
import { answersAsText, nameOf, puzzleAsText } from "./as-text.js";
import { PUZZLES } from "./library.js";

/** @import { State } from "../../../../engine/index.js" */
/** @import { Puzzle } from "./library.js" */
/** @typedef {Awaited<ReturnType<typeof puzzleAsText>> & { answers: string[] }} Problem */

const PUZZLES_ON_A_SHEET = 6;

/**
 * The position with its columns and rows named, since the answers name cells.
 * @param {State} state
 */
function diagram(state) {
  const { columns, rows } = state;
  /** @type {(x: number, y: number, name: string) => SVGElement} */
  const label = (x, y, name) => svg("text", { x, y }, name);
  const picture = thumbnail(state);
  picture.setAttribute("viewBox", `-0.6 -0.6 ${columns + 0.7} ${rows + 0.7}`);
  picture.append(
    ...Array.from({ length: columns }, (_, at) => label(at + 0.5, -0.3, columnName(at))),
    ...Array.from({ length: rows }, (_, at) => label(-0.3, at + 0.5, String(at + 1))),
  );
  return picture;
}

/** @param {Problem} problem */
function question({ title, task, rules, state }) {
  const mover = state.mover ?? 0;
  const scores = { own: state.scores[mover], other: state.scores[1 - mover] };
  const standing = state.mode === "general" ? `${t("learn.sheet.scores", scores)} ` : "";
  return h("li", {}, h("h3", {}, `${title}: ${task}`), diagram(state), h("p", {}, standing, rules));
}

/** @param {Problem} problem */
const solution = ({ title, answers }) =>
  h("li", {}, h("h3", {}, title), ...answers.map((answer) => h("p", {}, answer)));

/** @param {Required<Puzzle>[]} puzzles */
async function pagesOf(puzzles) {
  const problems = await Promise.all(
    puzzles.map(async (puzzle) => ({
      ...(await puzzleAsText(puzzle)),
      answers: await answersAsText(puzzle),
    })),
  );
  /** @type {(title: string, item: (problem: Problem) => HTMLElement) => HTMLElement} */
  const page = (title, item) =>
    h(
      "section",
      {},
      h("h2", {}, t(title)),
      h("p", {}, t(`${title}.note`)),
      h("ul", {}, ...problems.map(item)),
    );
  return [page("learn.sheet.questions", question), page("learn.sheet.answers", solution)];
}

/**
 * While this dialog is open, the browser prints its sheet in place of the board.
 * @param {string} grade
 */
export function openWorksheet(grade) {
  const shelf = PUZZLES.filter((puzzle) => puzzle.grade === grade);
  const sheets = Array.from({ length: Math.ceil(shelf.length / PUZZLES_ON_A_SHEET) }, (_, at) =>
    shelf.slice(at * PUZZLES_ON_A_SHEET, (at + 1) * PUZZLES_ON_A_SHEET),
  );
  const paper = h("div", { class: "worksheet" });
  /** @type {Promise<unknown>} */
  let filled = Promise.resolve();
  /** @param {string} place */
  const fill = (place) => {
    filled = filled.then(async () => setChildren(paper, ...(await pagesOf(sheets[Number(place)]))));
  };
  const picker = select(
    { id: "sheet" },
    sheets.map((puzzles, at) => [String(at), `${nameOf(puzzles[0])}–${puzzles.at(-1)?.number}`]),
    "0",
    fill,
  );
  const content = [
    h("label", { class: "stack" }, h("strong", {}, text("learn.puzzles")), picker),
    h("p", { class: "note" }, text("learn.sheet.note")),
  ];
  const dialog = openForm("learn.sheet", content, "learn.sheet.print", () => filled.then(print));
  dialog.append(paper);
  fill(picker.value);
}
