// The ways into a game with friends on other devices. All the rest loads on demand.

import { addRoute } from "../app/arrivals.js";
import { onDemand } from "../app/on-demand.js";
import { addOffer, addTool } from "../app/shell.js";
import { readRecord } from "../game/records.js";
import { session } from "../game/session.js";
import { ICONS } from "../ui/buttons.js";

const withScreens = onDemand(() => import("./screens/index.js"));

/**
 * A link with no room in it holds only a position. It is a game of its own, and can be answered.
 * @param {string} link
 */
async function openPosition(link) {
  await session.start(link, { linkAt: (await readRecord(link)).moves.length });
}

function isReplyDue() {
  const { game, state } = session;
  const hasTurn = state.moves.length > (game.linkAt ?? Infinity) && !state.extraTurn;
  return hasTurn && game.seats.every(({ kind }) => kind === "human");
}

export function installApart() {
  addTool({ label: "apart", icon: ICONS.people, run: () => withScreens((it) => it.openStart()) });
  const reply = () => withScreens((it) => it.sendPosition());
  addOffer({ label: "link.send", run: reply, when: isReplyDue }, "primary");
  addRoute("game", openPosition);
  addRoute("play", (text) => withScreens((it) => it.openLink(text)));
  session.on("open", () => session.game.apart && withScreens((it) => it.resumeRoom()));
}
