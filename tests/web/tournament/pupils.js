// Devices with no page, which run the page's own code against a real broker.

import { loadEngine } from "../../../web/engine/engine.js";
import { Broker } from "../../../web/page/apart/carriers/broker.js";
import { Line } from "../../../web/page/tournament/carriers/line.js";
import { readInvitation } from "../../../web/page/tournament/carriers/wire.js";
import { Tournament } from "../../../web/page/tournament/model/tournament.js";

export const engine = await loadEngine();

export const NAMES =
  `Ana Ben Çağla Dewi Eko Fatima Guillermo Hana Işık Javier Kemal Lucía Maximiliano
  Nur Oğuz Putri Quim Rizky Sofía Tomás Umut Valentina Wulan Ximena Yusuf Zeynep Amelia Budi Carmen
  Deniz Elif Farid Gita Hugo Indah Jorge Kartika Leyla Mateo Nadia`.split(/\s+/);

/** A seeded stream of numbers from 0 up to 1. */
export function seeded(seed) {
  let state = seed + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  next();
  return next;
}

export function randomMove(match, random) {
  const game = engine.createGame(match.game.state.record);
  const moves = game.legalMoves();
  game.dispose();
  return moves[Math.floor(random() * moves.length)];
}

/** Connects a tournament until `t` ends, or until the result's `close()`. */
export function connect(t, { url, clientOptions }, tournament, tickMs = 1000) {
  const broker = new Broker(url, () => import("mqtt"), { tickMs, ...clientOptions });
  const life = new AbortController();
  const close = () => {
    broker.close();
    life.abort();
  };
  t.after(close);
  return Object.assign(new Line(broker, tournament, () => {}, life.signal), { close });
}

export async function pupil(t, broker, link, name, tickMs) {
  const tournament = new Tournament(engine, await readInvitation(engine, link));
  tournament.choose("play", name);
  return connect(t, broker, tournament, tickMs);
}

export function ownMatch({ tournament }) {
  const pair = tournament.ownPair(tournament.running);
  return pair && tournament.live(tournament.running, pair);
}

/** Makes a device move in each of its turns, after `thinkMs()`. */
export function playOn(line, random, thinkMs = () => 0, onMove = () => {}) {
  let isThinking = false;
  const move = () => {
    isThinking = false;
    const match = ownMatch(line);
    if (!match?.isMyTurn) return;
    const chosen = randomMove(match, random);
    onMove(match);
    line.change(() => match.play(chosen));
  };
  const think = () => {
    if (isThinking || !ownMatch(line)?.isMyTurn) return;
    isThinking = true;
    setTimeout(move, thinkMs());
  };
  line.addEventListener("change", think);
  think();
}

/** Resolves once something holds for a device. */
export const until = (line, holds) =>
  new Promise((resolve) => {
    const check = () => {
      if (!holds(line.tournament)) return;
      line.removeEventListener("change", check);
      resolve();
    };
    line.addEventListener("change", check);
    check();
  });

export const tableOf = ({ standings }) =>
  standings.map(({ place, name, points }) => `${place} ${name} ${points}`);
