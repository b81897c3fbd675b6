// The ways into a game with friends on other devices. All the rest loads on demand.

import { addRoute } from "../app/arrivals.js";
import { onDemand } from "../app/on-demand.js";
import { addPlace } from "../app/shell.js";
import { addSource } from "../game/library.js";
import { session } from "../game/session.js";
import { store } from "../store/index.js";
import { ROOM } from "../store/kinds/room.js";
import { ICONS } from "../ui/buttons.js";
import { t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";

const load = () => import("./screens/index.js");
const withScreens = onDemand(load);

/** Nothing fetches the code of rooms for a device that has none. */
async function loadIfUsed() {
  if (store.peekAll(ROOM).size === 0) return undefined;
  return load().catch(() => void warn(t("learn.failed")));
}

export function installApart() {
  const run = () => withScreens((it) => it.openStart());
  addPlace({ label: "apart", icon: ICONS.people, run }, "apart.short");
  addRoute("play", (text) => withScreens((it) => it.openLink(text)));
  addSource("room", {
    open: async (bookmark, filed) => (await loadIfUsed())?.openRoom(bookmark, filed),
    unfinished: async () => (await loadIfUsed())?.listRooms() ?? [],
    remove: async (bookmark) => (await loadIfUsed())?.removeRoom(bookmark),
  });
  session.on("open", () => {
    const isStranded = session.game.home && !session.isOver;
    // A dialog that opened the game would take the warning with it.
    if (isStranded)
      setTimeout(() => session.signal.addEventListener("abort", warn(t("apart.lost"))));
  });
}
