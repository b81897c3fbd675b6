// Trying a line: moves for either side on the desk's board, which nothing saves.

import { createGame } from "../../../engine/index.js";
import { positionAt } from "../../game/records.js";
import { button, setAvailable } from "../../ui/buttons.js";
import { setChildren } from "../../ui/dom.js";
import { onLanguage, t } from "../../ui/i18n.js";
import { reportFailure } from "../card.js";
import { LEARN_ICONS } from "../icons.js";
import { explainMove, lineMarks } from "../marks.js";
import { certainty, explain, lead, note } from "../wording.js";
import { describeProspects } from "./prospects.js";

/** @import { Comment, Desk } from "./desk.js" */

/** More numbers than this are hard to follow. Asking again from the last goes further. */
const LONGEST_LINE = 12;
/** Each move that is not proved takes a second, and is less sure than the one before. */
const LONGEST_ESTIMATE = 4;

/**
 * The engine's moves for both sides, as a record.
 * @param {string} record
 * @param {AbortSignal} signal
 */
async function findBestLine(record, signal) {
  const game = await createGame(record);
  try {
    let exact = true;
    for (let length = 0; length < (exact ? LONGEST_LINE : LONGEST_ESTIMATE); length++) {
      if (game.state.over || (length && game.state.settled)) break;
      const hint = await game.hint({ signal });
      exact &&= hint.exact;
      game.play(hint.move);
    }
    return { record: game.record, exact };
  } finally {
    game.dispose();
  }
}

export class Line {
  #desk;
  /** How many moves of the board are the game's own. */
  #start;
  #work = new AbortController();
  /** @type {{ record: string, exact: boolean, from: number } | undefined} */
  #best;
  #ask = button({ label: "learn.line.best", icon: LEARN_ICONS.line, run: () => this.showBest() });

  /**
   * Begins at the position that the board shows.
   * @param {Desk} desk
   * @param {import("../../ui/buttons.js").Action} leave
   * @param {AbortSignal} signal ends it
   */
  constructor(desk, leave, signal) {
    this.#desk = desk;
    this.#start = desk.board.cursor;
    desk.board.load(desk.state.record);
    setChildren(desk.actions, this.#ask, button(leave, "primary"));
    const draw = () => this.#draw().catch(reportFailure);
    desk.board.addEventListener("sos-change", draw, { signal });
    signal.addEventListener("abort", onLanguage(draw));
    signal.addEventListener("abort", () => this.#work.abort());
    draw();
  }

  /** Lays the engine's line ahead of the position, for the step buttons to walk through. */
  showBest() {
    const { board, state } = this.#desk;
    if (state.over) return;
    const from = board.cursor;
    this.#desk.say({ lines: [note(t("learn.thinking"))] });
    findBestLine(state.record, this.#startAfresh()).then((best) => {
      this.#best = { ...best, from };
      board.load(best.record);
      board.seek(from);
    }, reportFailure);
  }

  #startAfresh() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  async #draw() {
    const signal = this.#startAfresh();
    const desk = this.#desk;
    const { state } = desk;
    setAvailable(this.#ask, !state.over);
    const comment = await this.#comment();
    signal.throwIfAborted();
    desk.say(comment);
    const prospects = await describeProspects(state, desk.names(), signal);
    signal.throwIfAborted();
    desk.say({ ...comment, lines: [...comment.lines, prospects] });
  }

  /** @returns {Promise<Comment>} */
  async #comment() {
    const { board, state } = this.#desk;
    const { cursor, history, record } = board;
    const ahead = history.slice(cursor, cursor + LONGEST_LINE).map(({ move }) => move);
    if (ahead.length > 0) {
      const best = this.#best?.record === record && cursor >= this.#best.from && this.#best;
      const words = t(best ? "learn.line.engine" : "learn.line.ahead", { moves: ahead.join(" ") });
      const doubt = best && !best.exact ? [certainty(false, t("learn.hint.unproved"))] : [];
      return { lines: [lead(words), ...doubt], marks: lineMarks(ahead) };
    }
    if (cursor === this.#start || !cursor) return { lines: [lead(t("learn.line.how"))] };
    const { move } = history[cursor - 1];
    const before = (await positionAt(record, cursor - 1)).record;
    const reason = await explainMove(before, move);
    const claim = { record: before, move, kind: reason.reason };
    return { lines: [lead(explain(reason, state))], claim };
  }
}
