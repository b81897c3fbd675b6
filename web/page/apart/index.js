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
import { listRooms, removeRoom, roomsToFollow } from "./listings.js";
import { installWaiting } from "./waiting.js";

const load = () => import("./screens/index.js");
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

/** @param {string} text */
async function openLink(text) {
  const screens = await load().catch(() => void warn(t("learn.failed")));
  if (screens) await screens.openLink(text);
  // The reload that the warning asks for must find the link again.
  else if (text.startsWith("#")) history.replaceState(null, "", text);
}

/** @param {() => Promise<import("./screens/start.js").Form>} tournamentForm */
export function installApart(tournamentForm) {
  const run = () => withScreens((it) => it.openStart(tournamentForm));
  addPlace({ label: "apart", icon: ICONS.people, run }, "apart.short");
  addRoute("play", openLink);
  addSource("room", {
    async open(bookmark, filed) {
      if (!store.peek(ROOM, bookmark.id)?.room) return undefined;
      const screens = await load().catch(() => void warn(t("learn.failed")));
      return screens?.keeperOfRoom(bookmark, filed);
    },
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
