// The ways into a tournament. All the rest loads on demand.

import { downloadRooms } from "../apart/download.js";
import { routeTo } from "../apart/index.js";
import { addRoute, arrivedLink } from "../app/arrivals.js";
import { onDemand } from "../app/on-demand.js";
import { addSource } from "../game/library.js";
import { fitSeats } from "../game/series.js";
import { session } from "../game/session.js";
import { store } from "../store/index.js";
import { lifeOf, TOURNAMENT } from "../store/kinds/tournament.js";
import { lastActive } from "./model/saved.js";

/** @import { Bookmark, Listing } from "../game/keeper.js" */
/** @import { SavedTournament } from "./model/saved.js" */

/** After this long a tournament no longer opens with the page, and waits in Recent games. */
const RESUMED_WITHIN_MS = 3 * 3600_000;

const cameByLink = Boolean(arrivedLink());

const load = () => downloadRooms().then(() => import("./screens/index.js"));
const withScreens = onDemand(load);

export const tournamentForm = async () => (await load()).startForm();

/** Newest first. */
const stored = () =>
  [...store.peekAll(TOURNAMENT)]
    .flatMap(([id, { saved }]) => (saved ? [{ id, ...saved }] : []))
    .sort((a, b) => lastActive(b) - lastActive(a));

/** @param {SavedTournament} saved */
const isGoingOn = (saved) =>
  saved.wish.to !== "leave" &&
  !saved.notes.some((note) => note.kind === "roster" && note.isOver) &&
  Date.now() - lastActive(saved) < RESUMED_WITHIN_MS;

/** @type {(saved: SavedTournament & { id: string }) => Listing} */
function listingOf(saved) {
  const { id, ticket } = saved;
  const seats = fitSeats([], 2);
  const facts = { id, origin: id, record: ticket.terms.start, winners: [], seats, draws: 0 };
  return {
    game: { ...facts, stage: "empty", takeBacks: false, timer: 0, updated: lastActive(saved) },
    bookmark: { keeper: "tournament", id },
    title: "apart.tournament",
    status: "tournament.standings",
  };
}

/** @type {import("../game/keeper.js").Source["open"]} A finished game opens as any that is filed. */
async function open(bookmark, filed) {
  const saved = store.peek(TOURNAMENT, bookmark.id)?.saved;
  if (filed || !saved || (bookmark.number && !isGoingOn(saved))) return undefined;
  return withScreens((it) => it.openBookmark(bookmark));
}

/** @param {Bookmark} bookmark a game's has the number of its round, and goes alone */
function remove({ id, number }) {
  const { life = 0, saved } = store.peek(TOURNAMENT, id) ?? {};
  if (number || !saved) return undefined;
  store.put(TOURNAMENT, id, { life: life + 1 });
  session.refresh();
  return () => store.put(TOURNAMENT, id, { life: lifeOf(store.peek(TOURNAMENT, id)), saved });
}

/** Goes on with a tournament as the page opens. Someone who came by a link sees what it led to. */
export async function resumeTournament() {
  const [latest] = stored();
  if (latest && isGoingOn(latest)) await withScreens((it) => it.resume(latest.id, !cameByLink));
}

export function installTournaments() {
  addRoute("tournament", routeTo(withScreens));
  addSource("tournament", {
    open,
    list: (shelf) =>
      stored()
        .filter((saved) => isGoingOn(saved) === (shelf === "playing"))
        .map(listingOf),
    remove,
  });
}
