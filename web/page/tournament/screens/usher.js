// Takes a device to its game when a round starts, and back to the standings when that has ended.

import { isScreenOpen } from "../../app/screen.js";
import { addMenuEntry, addNote, addOffer } from "../../app/shell.js";
import { session } from "../../game/session.js";
import { ICONS } from "../../ui/buttons.js";
import { closeDialog } from "../../ui/dialog.js";
import { byId, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { tellUntilRead } from "../../ui/notices.js";
import { current, follow } from "./current.js";
import { isHallOpen, openHall } from "./hall.js";
import { MatchKeeper } from "./keeper.js";

/** @import { Line } from "../carriers/line.js" */
/** @import { Tournament } from "../model/tournament.js" */
/** @import { Followed } from "./current.js" */

/** Long enough to see the last move played out, and to read who won. */
const RESULT_SHOWN_MS = 5000;

/** @type {WeakSet<Line>} */
const ushered = new WeakSet();

const keeperInHand = () =>
  session.keeper instanceof MatchKeeper && session.keeper.line === current?.line
    ? session.keeper
    : undefined;

/**
 * The game that this device has to play now, if any.
 * @param {Tournament} tournament
 */
function dueGame(tournament) {
  const round = tournament.running;
  const pair = tournament.ownPair(round);
  if (!round || !pair || !tournament.nameOf(tournament.key)) return undefined;
  if (tournament.decided(round, pair)) return undefined;
  const match = tournament.live(round, pair);
  return match.game.state.over ? undefined : { round, pair, match };
}

/**
 * Shows the game that is due, or else the hall.
 * @param {Followed} followed
 */
export async function show(followed) {
  const due = dueGame(followed.line.tournament);
  if (!due) return showHall(followed);
  closeDialog();
  const inHand = keeperInHand();
  const keeper = inHand?.match === due.match ? inHand : undefined;
  await session.open(keeper ?? new MatchKeeper(followed.line, due.round, due.pair));
  session.board.focus();
}

/** @param {Followed} followed */
function showHall(followed) {
  const toGame = {
    label: /** @type {const} */ ("tournament.toGame"),
    run: () => show(followed),
    when: () => Boolean(dueGame(followed.line.tournament)),
  };
  if (!isHallOpen(followed)) openHall(followed, toGame);
}

/** Someone who has begun to study the game is left to it. */
const isStudying = () =>
  session.isRewound || byId("panel").hasChildNodes() || document.querySelector("dialog");

/**
 * Says so when End round has come before moves that this device has shown.
 * @param {Followed} followed
 */
function tellOfLateMoves({ line, signal }) {
  const { tournament } = line;
  const late = () => tournament.rounds.filter((it) => it.isEnded && tournament.lateSteps(it) > 0);
  const told = new Set(late().map(({ number }) => number));
  const check = () => {
    for (const round of late().filter(({ number }) => !told.has(number))) {
      const { number } = round;
      told.add(number);
      tellUntilRead(t("tournament.tooLate", { number, count: tournament.lateSteps(round) }));
    }
  };
  line.addEventListener("change", check, { signal });
}

/**
 * Follows a tournament, and ushers from now on.
 * @param {Tournament} tournament
 */
export function attend(tournament) {
  const followed = follow(tournament);
  const { line, signal } = followed;
  if (ushered.has(line)) return followed;
  ushered.add(line);
  tellOfLateMoves(followed);
  let due = dueGame(tournament)?.match;
  let wasOver = tournament.roster.isOver;
  const usher = () => {
    const before = due;
    const hasJustEnded = tournament.roster.isOver && !wasOver;
    due = dueGame(tournament)?.match;
    wasOver = tournament.roster.isOver;
    const isOnBoard = () => before && !due && !signal.aborted && keeperInHand()?.match === before;
    if (due && due !== before) show(followed);
    else if (hasJustEnded) showHall(followed);
    else if (isOnBoard() && !before?.game.state.over) showHall(followed);
    else if (isOnBoard())
      setTimeout(() => isOnBoard() && !isStudying() && showHall(followed), RESULT_SHOWN_MS);
  };
  line.addEventListener("change", usher, { signal });
  return followed;
}

/** @param {MatchKeeper} keeper */
function statusOf({ line, match, canEndEarly }) {
  const absent = match.pair.find((_, seat) => !match.table.log.statements[seat]);
  const name = line.tournament.nameOf(absent ?? null);
  const sentences = [
    `${t("tournament.round", { number: match.round })}.`,
    line.broker.status === "unreachable" && t("tournament.unreachable"),
    canEndEarly && name && t("tournament.awaited", { name }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function installUsher() {
  const run = () => current && showHall(current);
  const isFinished = () => keeperInHand()?.canEndEarly === false;
  const isElsewhere = () => Boolean(current) && !keeperInHand() && !isScreenOpen();
  addOffer({ label: "tournament.standings", icon: ICONS.list, run, when: isFinished }, "primary");
  const back = () => current && show(current);
  addOffer({ label: "apart.tournament", icon: ICONS.people, run: back, when: isElsewhere });
  const when = () => Boolean(current && !isHallOpen(current));
  addMenuEntry("game", { label: "tournament.standings", icon: ICONS.list, run, when });
  const note = addNote();
  session.on("change", () => {
    const keeper = keeperInHand();
    setText(note, keeper && !session.isOver ? statusOf(keeper) : "");
  });
}
