// Says that games wait for this device: in the title, on the app's badge, and by the board.

import { addNote } from "../app/shell.js";
import { namesOf } from "../game/seats.js";
import { session } from "../game/session.js";
import { store } from "../store/index.js";
import { h, setText } from "../ui/dom.js";
import { listOf, t } from "../ui/i18n.js";
import { waitingGames } from "./listings.js";

/** @import { Listing } from "../game/keeper.js" */

const otherGames = () => waitingGames().filter(({ game }) => game.id !== session.game.id);

/** @param {Listing[]} games */
function describe(games) {
  if (games.length > 1) return t("apart.waiting.many", { count: games.length });
  const { seats } = games[0].game;
  const names = namesOf(seats).filter((_, at) => seats[at].kind === "remote");
  return t("apart.waiting.one", { names: listOf(names) });
}

export function installWaiting() {
  const note = addNote();
  const onclick = () => {
    const longest = otherGames().at(-1);
    return longest && session.reopen(longest.bookmark);
  };
  const opener = h("button", { type: "button", class: "button inline", onclick });
  let badge = -1;

  session.on("change", () => {
    const { length } = waitingGames();
    const title = t("title");
    document.title = length ? `(${length}) ${t("apart.status.turn")} · ${title}` : title;
    if (length !== badge) navigator.setAppBadge?.(length).catch(() => {});
    badge = length;

    const others = otherGames();
    if (others.length === 0) return opener.remove();
    setText(opener, describe(others));
    if (!opener.isConnected) note.append(opener);
  });
  store.on("news", () => session.refresh());
}
