// The twelve opponents at a glance: who has been beaten, the record against each, and a way to play.

import { deal, ratings, recordOf } from "../../engine/index.js";
import { fitSeats } from "../game/series.js";
import { session } from "../game/session.js";
import { OUTCOMES } from "../store/kinds/result.js";
import { ICONS, icon } from "../ui/buttons.js";
import { closeDialog, openForm } from "../ui/dialog.js";
import { adoptStyles, h, setChildren } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { face, opponentName, STRENGTHS } from "./cast.js";
import styles from "./opponents.css";
import { howBeaten, loadResults } from "./results.js";

/** @import { Result } from "../store/kinds/result.js" */

adoptStyles(styles);

/**
 * Starts a game against an opponent. The person begins.
 * @param {number} strength
 * @param {import("../../engine/index.js").Rules} [rules]
 */
export async function challenge(strength, rules = session.state) {
  const { seats, takeBacks, timer, quick } = session.setup;
  const people = seats.filter(({ kind }) => kind === "human");
  const [person, other] = fitSeats(people.length === 1 ? people : [], 2);
  await session.start(await (quick ? deal : recordOf)({ ...rules, players: 2 }), {
    seats: [person, { ...other, kind: "computer", strength }],
    takeBacks,
    timer,
    quick,
  });
  closeDialog();
  session.board.focus();
}

/**
 * @param {number} strength
 * @param {number} rating
 * @param {ReturnType<typeof howBeaten>} beaten
 * @param {boolean} checked
 */
function tile(strength, rating, beaten, checked) {
  const label = beaten && t(`opponents.beaten.${beaten}`);
  const radio = { type: "radio", name: "opponent", value: strength, checked };
  return h(
    "label",
    {},
    h("input", { ...radio, "aria-describedby": "opponent-details" }),
    face(strength),
    h("b", { translate: "no" }, h("small", {}, `${strength} `), opponentName(strength)),
    h("small", {}, String(rating)),
    label &&
      h("i", { class: beaten, role: "img", "aria-label": label, title: label }, icon(ICONS.tick)),
  );
}

/** @param {Result[]} played */
function recordTable(played) {
  /** @param {"alone" | "helped"} kind */
  const row = (kind) => {
    const games = played.filter(({ helped }) => helped === (kind === "helped"));
    const counts = OUTCOMES.map((outcome) => games.filter((game) => game.outcome === outcome));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("i", { class: kind }, icon(ICONS.tick)), t(`opponents.${kind}`)),
      ...counts.map(({ length }) => h("td", { class: !length && "none" }, String(length))),
    );
  };
  const headings = OUTCOMES.map((outcome) => h("th", { scope: "col" }, t(`opponents.${outcome}`)));
  return h("table", {}, h("tr", {}, h("td"), ...headings), row("alone"), row("helped"));
}

/** @param {number} [chosen] the strength that is shown first */
export async function openGallery(
  chosen = session.game.seats.find((it) => it.strength)?.strength ?? 1,
) {
  const scale = await ratings();
  const all = [...(await loadResults()).values()];
  /** @param {number} strength */
  const against = (strength) => all.filter((result) => result.strength === strength);

  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    chosen = Number(target.value);
    describe();
  };
  const tiles = h(
    "div",
    { class: "cast", role: "radiogroup", "aria-labelledby": "dialog-title", onchange },
    ...STRENGTHS.map((strength) =>
      tile(strength, scale[strength - 1], howBeaten(all, strength), strength === chosen),
    ),
  );
  const details = h("div", { id: "opponent-details" });
  const dialog = openForm("opponents", [tiles, details], "setup.start", () => challenge(chosen));

  function describe() {
    const name = opponentName(chosen);
    setChildren(details, h("p", {}, t(`opponent.${chosen}`)), recordTable(against(chosen)));
    dialog.querySelector("[form]")?.replaceChildren(t("opponents.play", { name }));
  }
  describe();
}
