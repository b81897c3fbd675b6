// Wires the page together and opens the first game.

import "../board/index.js";
import { applyCoordinates, applyLanguage, applyTheme, watchAppearance } from "./app/appearance.js";
import { openAddress, watchArrivals } from "./app/arrivals.js";
import { keepUpToDate } from "./app/offline.js";
import { isScreenOpen } from "./app/screen.js";
import { addMenuEntry, addOffer, addTool, openMenu } from "./app/shell.js";
import { installSounds } from "./app/sounds.js";
import { openHelp } from "./dialogs/help.js";
import { openOpen } from "./dialogs/open.js";
import { openRecent } from "./dialogs/recent.js";
import { openPlayers } from "./dialogs/seats.js";
import { openSettings } from "./dialogs/settings.js";
import { openSetup } from "./dialogs/setup.js";
import { openShare, sendLink } from "./dialogs/share.js";
import { hasLinkToSend, installByLink } from "./game/by-link.js";
import { session } from "./game/session.js";
import { installLearn } from "./learn/index.js";
import { installMoves } from "./panels/moves.js";
import { installTally } from "./panels/tally.js";
import { onFirstSaveFailure } from "./store/storage.js";
import { button, ICONS, iconButton } from "./ui/buttons.js";
import { byId, h, text } from "./ui/dom.js";
import { t } from "./ui/i18n.js";
import { warn } from "./ui/notices.js";

function addButtons() {
  const forDevelopers = () =>
    h(
      "p",
      { class: "note links" },
      h("a", { href: "examples.html" }, text("menu.examples")),
      h("a", { href: "sos-board.js", download: true }, text("menu.script")),
    );
  byId("actions").append(
    button({ label: "setup", icon: ICONS.add, run: openSetup }),
    iconButton({ label: "menu", icon: ICONS.menu, run: () => openMenu(forDevelopers()) }),
  );

  const help = { label: "help", icon: ICONS.help, run: openHelp };
  installMoves();
  installTally();
  installByLink();
  addTool({ label: "share", icon: ICONS.share, run: openShare });
  addTool(help).classList.add("optional");

  addOffer({ label: "link.send", icon: ICONS.send, run: sendLink, when: hasLinkToSend }, "primary");
  installLearn();
  const rematch = () => session.rematch().then(() => session.board.focus());
  const when = () => session.isOver && !session.game.apart;
  addOffer({ label: "rematch", icon: ICONS.rematch, run: rematch, when }, "primary");

  addMenuEntry("game", { label: "recent", icon: ICONS.recent, run: openRecent });
  addMenuEntry("game", {
    label: "players",
    icon: ICONS.people,
    run: openPlayers,
    when: () => !isScreenOpen() && !session.game.apart,
  });
  addMenuEntry("game", { label: "open", icon: ICONS.open, run: openOpen });
  addMenuEntry("learn", help);
  addMenuEntry("page", { label: "settings", icon: ICONS.settings, run: openSettings });
  offerToInstall();
}

function offerToInstall() {
  /** @type {(Event & { prompt?: () => unknown }) | undefined} */
  let offer;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
  });
  const run = () => {
    offer?.prompt?.();
    offer = undefined;
  };
  addMenuEntry("page", {
    label: "menu.install",
    icon: ICONS.install,
    run,
    when: () => Boolean(offer),
  });
}

async function start() {
  applyTheme();
  applyCoordinates();
  watchAppearance();
  addButtons();
  installSounds();
  // The warning outlives the dialog whose work could not be saved.
  onFirstSaveFailure(() => setTimeout(() => warn(t("storage.failed"))));
  try {
    await Promise.all([applyLanguage(), session.board.ready]);
  } catch {
    // The engine cannot start here, and the board says why.
    document.body.dataset.state = "failed";
    return;
  }
  await session.resume();
  watchArrivals();
  await openAddress();
  document.body.dataset.state = "ready";
  await keepUpToDate();
}

start();
