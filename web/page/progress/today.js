// What a later day opens on: the games that wait, the puzzle and its streak, and the next opponent.

import { waitingGames } from "../apart/listings.js";
import { closeCard, openHome } from "../app/screen.js";
import { readRecord } from "../game/records.js";
import { duelOf } from "../game/results.js";
import { namesOf } from "../game/seats.js";
import { FIRST_RECORD, session } from "../game/session.js";
import { puzzleOfTheDay } from "../learn/exercises/puzzles/calendar.js";
import { dayOf, isSolvedOn, nameDay, streakOn } from "../learn/exercises/puzzles/daily.js";
import { DAILY_ACTION } from "../learn/index.js";
import { face, opponentName } from "../opponents/cast.js";
import { challenge } from "../opponents/gallery.js";
import { thumbnail } from "../panels/thumbnail.js";
import { ICONS, icon } from "../ui/buttons.js";
import { adoptStyles, h, update } from "../ui/dom.js";
import { listOf, t } from "../ui/i18n.js";
import { calendar } from "./calendar.js";
import { loadStanding } from "./load.js";
import { nextOpponent } from "./next-step.js";
import { openProgress } from "./progress.js";
import styles from "./today.css";

/** @import { Child } from "../ui/dom.js" */
/** @import { Standing } from "./standing.js" */

adoptStyles(styles);

/** @type {(style: string, onclick: () => unknown, ...content: Child[]) => HTMLElement} */
const action = (style, onclick, ...content) =>
  h("button", { type: "button", class: `button ${style}`, onclick }, ...content);

/** @param {import("../game/keeper.js").Listing} listing */
function waitingRow({ game: { seats }, bookmark, status }) {
  const friends = namesOf(seats).filter((_, at) => seats[at].kind === "remote");
  const names = h("span", {}, listOf(friends));
  const reopen = () => session.reopen(bookmark).then(() => session.board.focus());
  return action("waiting", reopen, icon(ICONS.people), names, " ", status && h("b", {}, t(status)));
}

/** @type {(picture: Element, kind: string, title: string, ...rest: Child[]) => HTMLElement} */
const card = (picture, kind, title, ...rest) =>
  h(
    "section",
    { class: "card" },
    picture,
    h("h3", {}, h("span", { class: "note" }, kind), " ", title),
    ...rest,
  );

async function puzzleCard() {
  const count = streakOn();
  const [style, label] = isSolvedOn() ? ["", t("today.solved")] : ["primary", t("today.solve")];
  return card(
    thumbnail(await readRecord(puzzleOfTheDay().record)),
    t("learn.daily"),
    count > 0 ? t("learn.daily.streak", { count }) : t("today.noStreak"),
    calendar(1),
    action(style, DAILY_ACTION.run, label),
  );
}

/** @param {Standing} standing */
function opponentCard(standing) {
  const strength = nextOpponent(standing);
  const name = opponentName(strength);
  // The rules of a game with friends are not those that the player meets an opponent under.
  const play = async () =>
    challenge(strength, duelOf(session.game) ? session.state : await readRecord(FIRST_RECORD));
  return card(
    face(strength),
    t("today.next"),
    `${name} · ${standing.scale.opponents[strength - 1]}`,
    h("p", { class: "note" }, t(`opponent.${strength}`)),
    action(isSolvedOn() ? "primary" : "", play, t("opponents.play", { name })),
  );
}

function showLastGame() {
  closeCard();
  session.board.focus();
}

async function content() {
  const standing = await loadStanding();
  const rating = standing.rated.at(-1)?.rating;
  const date = nameDay(dayOf(), { weekday: "long", day: "numeric", month: "long" });
  return [
    h(
      "div",
      { class: "date" },
      h("h2", {}, t("today"), " ", h("span", { class: "note" }, date)),
      action("", openProgress, rating ? t("result.rating", { rating }) : t("progress")),
    ),
    ...waitingGames().map(waitingRow),
    await puzzleCard(),
    opponentCard(standing),
    session.isOver && action("inline", showLastGame, t("today.last")),
  ];
}

/** @returns a signal that aborts when it goes */
export function openToday() {
  const page = h("div", { class: "today" });
  const signal = openHome(page);
  const redraw = async () => update(page, ...(await content()));
  session.on("change", redraw, signal);
  document.addEventListener("visibilitychange", redraw, { signal });
  session.refresh();
  return signal;
}
