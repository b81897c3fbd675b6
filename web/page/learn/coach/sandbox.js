// Trying a line from the game's position, on a board of its own.

import { closeCard } from "../../app/screen.js";
import { namesOf } from "../../game/seats.js";
import { session } from "../../game/session.js";
import { wearColours } from "../../opponents/colours.js";
import { h, text } from "../../ui/dom.js";
import { openStudy } from "../card.js";
import { Desk } from "../study/desk.js";
import { Line } from "../study/line.js";

/** @param {() => void} onLeave */
export async function openSandbox(onLeave) {
  const { state, inks } = session.board;
  const { seats } = session.game;
  const head = h("div", { class: "head" }, h("h2", {}, text("learn.line")));
  const { lent, card, signal } = openStudy("sandbox", () => {});
  const desk = new Desk(lent, () => namesOf(seats));
  card.prepend(head, desk.message, desk.actions);
  Object.assign(lent, { game: state?.record, controls: "scores letter steps", inks });
  wearColours(lent, seats);
  await lent.ready;
  if (signal.aborted) return;
  const run = () => {
    closeCard();
    onLeave();
    session.board.focus({ preventScroll: true });
  };
  new Line(desk, { label: "learn.line.leave", run }, signal);
  lent.focus({ preventScroll: true });
}
