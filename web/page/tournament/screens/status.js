// Where a tournament stands for this device, in words.

import { listOf, t } from "../../ui/i18n.js";
import { FEWEST_PLAYERS, hasRoom, isPlaying, MOST_ROUNDS } from "../model/organiser.js";

/** @import { Line } from "../carriers/line.js" */
/** @import { Tournament } from "../model/tournament.js" */

/** More names than this would not fit a line, or a step of the podium. The table has them all. */
export const MOST_NAMED = 4;

/** @param {Tournament} tournament */
export function titleOf({ roster, rounds }) {
  if (roster.isOver) return t("tournament.over");
  return rounds.length > 0
    ? t("tournament.round", { number: rounds.length })
    : t("apart.tournament");
}

/** @type {(tournament: Tournament, away: string[]) => (string | false)[]} */
function forOrganiser(tournament, away) {
  const { roster, rounds, running } = tournament;
  const bye = tournament.nameOf(running?.bye ?? null);
  const names = listOf(away.map((key) => tournament.nameOf(key)));
  if (running && isPlaying(tournament)) {
    const count = running.games.filter((game) => !game).length;
    return [t("tournament.playing", { count }), bye && t("tournament.bye", { name: bye })];
  }
  return [
    rounds.length === 0 && t("tournament.joined", { count: roster.players.length }),
    rounds.length > 0 && t("tournament.decided"),
    rounds.length === MOST_ROUNDS && t("tournament.lastRound"),
    roster.players.length - away.length < FEWEST_PLAYERS && t("tournament.tooFew"),
    away.length > MOST_NAMED && t("tournament.away.many", { count: away.length }),
    away.length > 0 && away.length <= MOST_NAMED && t("tournament.away", { names }),
  ];
}

/** @param {Tournament} tournament */
function forOutsider({ roster, wish, key }) {
  if (roster.removed.includes(key)) return t("tournament.you.removed");
  if (wish.to !== "play") return t("apart.watching");
  if (hasRoom(roster)) return t("tournament.you.knock");
  return t(roster.isOpen ? "tournament.you.full" : "tournament.you.closed");
}

/** @param {Tournament} tournament On a phone, a player's own row may be out of sight. */
function ownPlace({ standings, key }) {
  const own = standings.find((standing) => standing.key === key);
  return own ? t("tournament.you.place", { place: own.place, count: standings.length }) : "";
}

/** @param {Tournament} tournament */
function forPlayer(tournament) {
  const { key, rounds, running } = tournament;
  const round = rounds.at(-1);
  const pair = tournament.ownPair(round);
  const name = tournament.nameOf(key);
  if (!round) return t("tournament.you.in", { name });
  if (round.bye === key) return t("tournament.you.bye");
  if (!pair) return t("tournament.you.late", { name });
  const outcome = tournament.decided(round, pair)?.result.outcomes[pair.indexOf(key)];
  if (!outcome && running && !tournament.live(round, pair).game.state.over) return "";
  const verdict = outcome && t(`tournament.you.${outcome}`);
  return [verdict, ownPlace(tournament), t("tournament.you.wait")].filter(Boolean).join(" ");
}

/** @type {(line: Line, away: string[]) => string} */
export function statusOf({ tournament, broker }, away) {
  if (tournament.roster.isOver) return ownPlace(tournament);
  if (broker.status === "connecting") return t("apart.connecting");
  if (broker.status === "unreachable") return t("tournament.unreachable");
  if (tournament.isOrganiser) return forOrganiser(tournament, away).filter(Boolean).join(" ");
  return tournament.nameOf(tournament.key) ? forPlayer(tournament) : forOutsider(tournament);
}
