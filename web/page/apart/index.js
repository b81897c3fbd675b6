// The ways into a game with friends on other devices. Nearly all of it loads on demand, and a
// device with no live game contacts nobody.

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
import { downloadRooms } from "./download.js";
import { listRooms, removeRoom, roomsToFollow } from "./listings.js";
import { installWaiting } from "./waiting.js";

/** @import { Route } from "../app/arrivals.js" */

const load = () => downloadRooms().then(() => import("./screens/index.js"));
const withScreens = onDemand(load);

/** Once it has begun, the code of rooms sees to the rest. Until then, each change is another try. */
function followLiveGames() {
  const unloaded = new AbortController();
  const follow = () => {
    if (roomsToFollow().length > 0)
      load().then(
        () => unloaded.abort(),
        () => {},
      );
  };
  session.on("change", follow, unloaded.signal);
}

/**
 * @param {(use: (screens: { openLink: Route }) => unknown) => Promise<unknown>} withPart
 * @returns {Route} If the part cannot be fetched, the link goes back into the address, for a reload.
 */
export const routeTo = (withPart) => async (text, answer) => {
  let isFetched = false;
  await withPart((it) => {
    isFetched = true;
    return it.openLink(text, answer);
  });
  if (!isFetched && text.startsWith("#")) history.replaceState(null, "", text);
};

/** @param {() => Promise<import("./screens/start.js").Form>} tournamentForm */
export function installApart(tournamentForm) {
  const run = () => withScreens((it) => it.openStart(tournamentForm));
  addPlace({ label: "apart", icon: ICONS.people, run }, "apart.short");
  addRoute("play", routeTo(withScreens));
  addSource("room", {
    open: async (bookmark, filed) =>
      store.peek(ROOM, bookmark.id)?.room && withScreens((it) => it.keeperOfRoom(bookmark, filed)),
    list: listRooms,
    remove(bookmark) {
      const restore = removeRoom(bookmark);
      session.refresh();
      return () => {
        restore?.();
        session.refresh();
      };
    },
  });
  session.on("open", () => {
    const isStranded = session.game.home && !session.isOver;
    // A dialog that opened the game would take the warning with it.
    if (isStranded)
      setTimeout(() => session.signal.addEventListener("abort", warn(t("apart.lost"))));
  });
  installWaiting();
  followLiveGames();
}
