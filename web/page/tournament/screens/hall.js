// The screen of a tournament: the invitation, the boards or the podium, beside the standings.

import { redraw } from "../../apart/screens/parts.js";
import { closeCard, openScreen } from "../../app/screen.js";
import { session } from "../../game/session.js";
import { button, setAvailable } from "../../ui/buttons.js";
import { closeDialog } from "../../ui/dialog.js";
import { h, setText } from "../../ui/dom.js";
import { invitation } from "../carriers/wire.js";
import { hasRoom } from "../model/organiser.js";
import { arrange } from "./arrange.js";
import { boardWall } from "./boards.js";
import { invitationCard, organiserControls } from "./controls.js";
import { leave } from "./current.js";
import { openJoin } from "./join.js";
import { podium, standingsTable } from "./standings.js";
import { statusOf, titleOf } from "./status.js";

/** @import { Line } from "../carriers/line.js" */
/** @import { Control } from "./controls.js" */
/** @import { Followed } from "./current.js" */

/** @type {Followed | undefined} */
let shown;

/** @param {Followed} followed */
export const isHallOpen = (followed) => shown === followed;

/** @param {Control[]} controls */
function controlRow(controls) {
  const buttons = controls.map((control) => {
    const run = () => (control.isAvailable?.() ?? true) && control.run();
    return button({ ...control, run });
  });
  const update = () =>
    controls.forEach(({ when, isAvailable, isPrimary }, at) => {
      buttons[at].hidden = !(when?.() ?? true);
      buttons[at].classList.toggle("primary", isPrimary?.() ?? false);
      setAvailable(buttons[at], isAvailable?.() ?? true);
    });
  return { element: h("div", { class: "row" }, ...buttons), update };
}

/**
 * @param {Line} line
 * @param {Control} toGame
 */
function hallOf(line, toGame) {
  const { tournament } = line;
  const { isOrganiser } = tournament;
  const run = () => {
    leave(tournament);
    return session.startAfresh();
  };
  /** @type {Control} */
  const leaver = {
    label: "tournament.leave",
    run,
    when: () => !isOrganiser || tournament.roster.isOver || tournament.rounds.length === 0,
  };
  /** @param {string | null} name */
  const onAnswer = (name) => {
    if (name !== null) line.change(() => tournament.choose("play", name));
    closeDialog();
  };
  /** @type {Control} */
  const joiner = {
    label: "apart.join",
    run: () => openJoin(tournament, onAnswer),
    when: () => tournament.wish.to === "watch" && hasRoom(tournament.roster),
  };
  const own = isOrganiser ? organiserControls(line) : [joiner];
  const controls = controlRow([...own, { ...toGame, isPrimary: () => !isOrganiser }, leaver]);
  const title = h("h2", { tabindex: -1 });
  const status = h("p", { role: "status" });
  const stage = h("div", { class: "stage" });
  const [table, wall, steps] = [standingsTable(line), boardWall(line), h("div")];
  const invite = isOrganiser ? [invitationCard(tournament)] : [];
  const head = h("div", { class: "head" }, title, status);
  const role = isOrganiser ? "organiser" : "guest";
  const element = h(
    "section",
    { class: `hall ${role}` },
    head,
    controls.element,
    stage,
    table.element,
  );

  function update() {
    const { standings, roster, rounds } = tournament;
    const round = rounds.at(-1);
    const { here } = line;
    const isAway = (/** @type {string} */ key) =>
      isOrganiser && line.isUpToDate && !here.includes(key);
    const away = roster.isOver ? [] : standings.map(({ key }) => key).filter(isAway);
    setText(title, titleOf(tournament));
    setText(status, statusOf(line, away));
    element.classList.toggle("ended", roster.isOver);
    stage.classList.toggle("still", roster.isOver || !round);
    controls.update();
    table.update(standings, away);
    if (roster.isOver) redraw(steps, standings, () => [podium(standings)]);
    else if (round) wall.update(round);
    const play = round ? [wall.element] : invite;
    arrange(stage, roster.isOver ? [steps] : play);
  }
  return { element, title, update };
}

/**
 * A phone that locked itself while it waited would miss the next round.
 * @param {AbortSignal} signal
 */
async function keepAwake(signal) {
  const lock = await navigator.wakeLock?.request().catch(() => undefined);
  if (signal.aborted) lock?.release();
  else signal.addEventListener("abort", () => lock?.release());
}

/**
 * @param {Followed} followed
 * @param {Control} toGame
 */
export function openHall(followed, toGame) {
  const { line } = followed;
  const { element, title, update } = hallOf(line, toGame);
  const { board, signal, remember } = openScreen(new DocumentFragment());
  board.hidden = true;
  board.after(element);
  document.body.classList.add("in-hall");
  shown = followed;
  invitation(line.tournament.ticket).then(remember);
  keepAwake(signal);
  document.addEventListener("visibilitychange", () => keepAwake(signal), { signal });

  // Many moves may come within one frame.
  let frame = 0;
  const updateSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(update);
  };
  line.addEventListener("change", updateSoon, { signal });
  session.on("change", updateSoon, signal);
  followed.signal.addEventListener("abort", closeCard, { signal });
  signal.addEventListener("abort", () => {
    shown = undefined;
    element.remove();
    document.body.classList.remove("in-hall");
    cancelAnimationFrame(frame);
  });
  update();
  title.focus();
}
