// The Progress dialog: the rating, the opponents beaten, the streak and the best chain.

import { bestStreak, streakOn } from "../learn/exercises/puzzles/daily.js";
import { face, opponentName, STRENGTHS } from "../opponents/cast.js";
import { openGallery } from "../opponents/gallery.js";
import { howBeaten } from "../opponents/results.js";
import { openDialog } from "../ui/dialog.js";
import { adoptStyles, h } from "../ui/dom.js";
import { fold } from "../ui/fields.js";
import { t } from "../ui/i18n.js";
import { calendar } from "./calendar.js";
import { ratingGraph } from "./graph.js";
import { loadStanding } from "./load.js";
import styles from "./progress.css";
import { PROVISIONAL_GAMES } from "./rating.js";
import { bestChain, peerOf } from "./standing.js";

/** @import { Standing } from "./standing.js" */

adoptStyles(styles);

const WEEKS_SHOWN = 5;

/** @type {(label: string, value: string | number) => HTMLElement} */
const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, String(value)));

/** @param {Standing} standing */
function ratingSection(standing) {
  const { results, rated } = standing;
  const rating = rated.at(-1)?.rating;
  const count = PROVISIONAL_GAMES - rated.length;
  const method = h("p", { class: "note" }, t("progress.method"));
  const peer = peerOf(standing);
  const left = rated.filter(({ result }) => result.isLeft).length;
  const notes = [
    peer && t("progress.like", { name: opponentName(peer) }),
    rating && count > 0 && t("progress.provisional", { count }),
    left > 0 && t("left.count", { count: left }),
  ];
  return h(
    "section",
    {},
    h(
      "dl",
      { class: "figures" },
      figure(t("progress.rating"), rating ?? "–"),
      figure(t("progress.games"), rated.length),
      figure(t("progress.chain"), bestChain(results) || "–"),
    ),
    rated.length > 1 && ratingGraph(standing),
    rated.length > 0 && h("p", { class: "note" }, notes.filter(Boolean).join(" ")),
    rated.length > 0 ? fold("progress.which", method) : method,
  );
}

/** @param {Standing} standing */
function opponentsSection({ results }) {
  const beaten = STRENGTHS.map((strength) => howBeaten(results, strength));
  const faces = STRENGTHS.map((strength, at) => {
    const how = beaten[at];
    const label = `${opponentName(strength)}: ${t(`opponents.beaten.${how ?? "not"}`)}`;
    const names = { title: label, "aria-label": label };
    const onclick = () => openGallery(strength);
    return h("button", { type: "button", class: how, ...names, onclick }, face(strength));
  });
  const count = beaten.filter(Boolean).length;
  return h(
    "section",
    {},
    h("h3", {}, t("progress.beaten", { count, total: STRENGTHS.length })),
    h("div", { class: "beaten" }, ...faces),
  );
}

const streakSection = () =>
  h(
    "section",
    {},
    h("h3", {}, t("learn.daily")),
    h(
      "dl",
      { class: "figures" },
      figure(t("progress.streak"), streakOn()),
      figure(t("progress.bestStreak"), bestStreak()),
    ),
    calendar(WEEKS_SHOWN),
  );

export async function openProgress() {
  const standing = await loadStanding();
  const sections = [ratingSection(standing), opponentsSection(standing), streakSection()];
  openDialog("progress", sections).classList.add("progress");
}
