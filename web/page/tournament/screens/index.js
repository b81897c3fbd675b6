// What the page loads when it first meets a tournament.

import { loadEngine } from "../../../engine/engine.js";
import { refuseLink } from "../../apart/screens/parts.js";
import { isScreenOpen } from "../../app/screen.js";
import { closeDialog } from "../../ui/dialog.js";
import { adoptStyles } from "../../ui/dom.js";
import { readInvitation } from "../carriers/wire.js";
import { Tournament } from "../model/tournament.js";
import { current, findTournament } from "./current.js";
import { openJoin } from "./join.js";
import { MatchKeeper } from "./keeper.js";
import projectorStyles from "./projector.css";
import ownStyles from "./tournament.css";
import { attend, installUsher, show } from "./usher.js";

export { startForm } from "./start.js";

adoptStyles(ownStyles + projectorStyles);
installUsher();

/**
 * @param {Tournament} tournament
 * @param {string | null} name null to watch
 */
function enter(tournament, name) {
  // A second tab may have joined while the dialog was open.
  const known = findTournament(tournament.engine, tournament.id) ?? tournament;
  if (name !== null) known.choose("play", name);
  else if (known.wish.to !== "play") known.choose("watch");
  const followed = attend(known);
  followed.line.change();
  closeDialog();
  return show(followed);
}

/**
 * @param {string} text an invitation, with anything round it
 * @param {import("../../app/arrivals.js").Answer} [answer] given already, with a typed code
 */
export async function openLink(text, answer) {
  const engine = await loadEngine();
  const ticket = await readInvitation(engine, text).catch(refuseLink);
  const fresh = new Tournament(engine, ticket);
  const known = findTournament(engine, fresh.id);
  if (known && (known.isOrganiser || known.wish.to === "play")) return enter(known, null);
  if (answer && (answer.name === null || answer.name.trim())) return enter(fresh, answer.name);
  return openJoin(fresh, (name) => enter(fresh, name));
}

/**
 * Goes on with a tournament as the page opens.
 * @param {string} id
 * @param {boolean} mayShow
 */
export async function resume(id, mayShow) {
  const tournament = current?.line.tournament ?? findTournament(await loadEngine(), id);
  if (!tournament || (!current && document.querySelector("dialog"))) return;
  const followed = attend(tournament);
  if (mayShow && !isScreenOpen()) await show(followed);
}

/**
 * The keeper of a game that is still to be played. A tournament's own row opens its hall.
 * @param {import("../../game/keeper.js").Bookmark} bookmark
 */
export async function openBookmark({ id, number }) {
  const tournament = findTournament(await loadEngine(), id);
  if (!tournament) return undefined;
  if (!number) return void (await enter(tournament, null));
  const round = tournament.rounds.find((it) => it.number === number);
  const pair = tournament.ownPair(round);
  if (!round || !pair) return undefined;
  return new MatchKeeper(attend(tournament).line, round, pair);
}
