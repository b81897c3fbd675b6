// The one tournament that this tab follows. It keeps that in step with the store.

import { codeOf, keyOfCode, postLink } from "../../apart/carriers/code.js";
import { useBroker } from "../../apart/connection.js";
import { session } from "../../game/session.js";
import { store } from "../../store/index.js";
import { lifeOf, TOURNAMENT } from "../../store/kinds/tournament.js";
import { attempt } from "../../store/web-storage.js";
import { t } from "../../ui/i18n.js";
import { Line } from "../carriers/line.js";
import { invitation } from "../carriers/wire.js";
import { Tournament } from "../model/tournament.js";
import { fileGames } from "./keeper.js";

/** @import { Engine } from "../../../engine/engine.js" */

/** @typedef {{ line: Line, signal: AbortSignal }} Followed */

/** @type {Followed | undefined} */
export let current;
let life = new AbortController();

/**
 * A stored tournament, unless it is missing or fails its checks.
 * @type {(engine: Engine, id: string) => Tournament | undefined}
 */
export function findTournament(engine, id) {
  const saved = store.peek(TOURNAMENT, id)?.saved;
  if (saved && current?.line.tournament.id === id) return current.line.tournament;
  return saved && attempt(() => Tournament.load(engine, saved));
}

export function stopFollowing() {
  life.abort();
  current = undefined;
}

/** @param {Tournament} tournament */
function saverOf(tournament) {
  const { id } = tournament;
  const filed = new Set();
  /** @type {unknown[]} */
  let before = [];
  return () => {
    const round = tournament.running;
    const pair = tournament.ownPair(round);
    const now = [
      tournament.notes,
      tournament.wish,
      round && pair && tournament.live(round, pair).table,
    ];
    if (now.every((part, at) => part === before[at])) return;
    before = now;
    store.put(TOURNAMENT, id, {
      life: lifeOf(store.peek(TOURNAMENT, id)),
      saved: tournament.save(),
    });
    fileGames(tournament, filed);
  };
}

/** @param {Followed} followed */
async function postCode({ line: { broker, tournament }, signal }) {
  const key = await keyOfCode(codeOf(tournament.secret));
  const link = await invitation(tournament.ticket);
  if (!signal.aborted) postLink(broker, key, link, signal).send();
}

/** @param {Followed} followed */
function followStore({ line, signal }) {
  const { tournament } = line;
  const saved = () => store.peek(TOURNAMENT, tournament.id)?.saved;
  const hearOtherTab = () => {
    const news = saved();
    if (news) line.change(() => attempt(() => tournament.restore(news)));
  };
  store.on("news", hearOtherTab, signal);
  session.on("change", () => saved() || stopFollowing(), signal);
}

/**
 * Stores a tournament and follows it, in place of any other.
 * @param {Tournament} tournament
 * @returns {Followed}
 */
export function follow(tournament) {
  if (current?.line.tournament === tournament) return current;
  stopFollowing();
  life = new AbortController();
  const { signal } = life;
  const broker = useBroker(signal);
  if (!broker) throw new Error(t("apart.code.unreachable"));
  const save = saverOf(tournament);
  save();
  // News must not bring back a tournament that has been deleted.
  const saveIfKept = () => {
    if (store.peek(TOURNAMENT, tournament.id)?.saved && tournament.wish.to !== "leave") save();
    else stopFollowing();
  };
  const line = new Line(broker, tournament, saveIfKept, signal);
  current = { line, signal };
  followStore(current);
  if (tournament.isOrganiser) postCode(current);
  signal.addEventListener("abort", () => setTimeout(() => session.refresh()));
  return current;
}

/** @param {Tournament} tournament */
export function leave(tournament) {
  tournament.choose("leave");
  saverOf(tournament)();
  stopFollowing();
}
