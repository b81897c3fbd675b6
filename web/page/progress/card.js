// The card that ends a game: who won, the score, what changed, and one next step.

import { duelOf } from "../game/results.js";
import { session } from "../game/session.js";
import { lessonAfterLoss, REVIEW_ACTION } from "../learn/index.js";
import { drawing, opponentName, portrait } from "../opponents/cast.js";
import { challenge } from "../opponents/gallery.js";
import { describeSeries } from "../panels/tally.js";
import { adoptStyles, byId, h, setChildren } from "../ui/dom.js";
import { language, signed, t } from "../ui/i18n.js";
import styles from "./card.css";
import { emblemOf } from "./emblem.js";
import { loadVerdict } from "./load.js";
import { openProgress } from "./progress.js";

/** @import { Verdict } from "./verdict.js" */

adoptStyles(styles);

const card = byId("result");
const words = /** @type {HTMLElement} */ (card.firstElementChild);
const steps = /** @type {HTMLElement} */ (card.lastElementChild);

/**
 * What the card was last drawn for. Drawing it again would lose the focus, and be read out again.
 * @type {string | undefined}
 */
let subject;

/**
 * @param {string} label
 * @param {() => unknown} run not called again while its promise is pending
 * @param {Element} [picture]
 */
function stepButton(label, run, picture) {
  const { signal } = session;
  const onclick = async () => {
    // The card outlasts its game by a moment, in which a second click may land.
    if (signal.aborted || !session.isOver || steps.hasAttribute("aria-busy")) return;
    steps.setAttribute("aria-busy", "true");
    try {
      await run();
    } finally {
      steps.removeAttribute("aria-busy");
    }
  };
  return h("button", { type: "button", class: "button", onclick }, picture, label);
}

/** @param {NonNullable<Verdict["step"]>} step */
function buttonFor(step) {
  if (step.kind === "opponent") {
    const { strength } = step;
    const label = t("opponents.play", { name: opponentName(strength) });
    return stepButton(label, () => challenge(strength), portrait(strength));
  }
  if (step.kind === "review") return stepButton(t("step.openReview"), REVIEW_ACTION.run);
  const { game } = session;
  const run = () => lessonAfterLoss(game.record, duelOf(game)?.player ?? 0);
  return stepButton(t("step.openLesson"), run);
}

const rematch = () => session.rematch().then(() => session.board.focus());

/** @param {NonNullable<Verdict["rating"]>} rating */
function ratingLink({ value, change }) {
  return h(
    "button",
    { type: "button", class: "rating", onclick: openProgress },
    t(change === undefined ? "result.firstRating" : "result.rating", { rating: value }),
    " ",
    change ? h("b", { class: change < 0 ? "fall" : "rise" }, signed(change)) : "",
  );
}

/** @type {(feat: string, at: number) => HTMLElement} */
const badge = (feat, at) => h("span", { class: at > 0 ? "feat extra" : "feat" }, " ", feat);

/** @param {Verdict} verdict */
function draw({ isWin, title, score, detail, quote, rating, caveat, feats, step }) {
  const { game, state, keeper } = session;
  const { colour, strokes } = emblemOf(game, state);
  card.classList.toggle("win", isWin);
  card.style.setProperty("--ink", colour);
  /** @type {(kind: string, ...content: import("../ui/dom.js").Child[]) => HTMLElement | false} */
  const line = (kind, ...content) => content.some(Boolean) && h("p", { class: kind }, ...content);
  setChildren(
    words,
    drawing(strokes),
    h("h2", {}, h("span", {}, title), " ", score && h("b", {}, score)),
    line("quote", quote && t("opponents.says", { words: quote })),
    line("change", rating ? ratingLink(rating) : caveat, ...feats.map(badge)),
    line(quote ? "extra" : "", detail),
    line(quote ? "extra series" : "series", ...describeSeries()),
  );
  setChildren(
    steps,
    keeper.canRematch && stepButton(t("rematch"), rematch),
    step && buttonFor(step),
  );
  steps.lastElementChild?.classList.add("primary");
}

// The same game may be opened again, and its buttons must then be new.
session.on("open", () => {
  subject = undefined;
  showResult();
});

/** Shows the card for as long as the game in hand is over. */
export async function showResult() {
  const { game, keeper, isOver } = session;
  const facts = [game.id, game.record, game.seats, keeper.canRematch, keeper.countedWinners];
  const wanted = isOver ? JSON.stringify([...facts, language()]) : "";
  if (wanted === subject) return;
  subject = wanted;
  words.replaceChildren();
  steps.replaceChildren();
  const verdict = wanted && (await loadVerdict());
  // The next game may be on the board already, with its own call still to come.
  if (verdict && subject === wanted && session.state.record === game.record) draw(verdict);
}
