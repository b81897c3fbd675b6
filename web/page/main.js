// Wires the page together and opens the first game.

import "../board/index.js";
import { installApart } from "./apart/index.js";
import { applyCoordinates, applyLanguage, applyTheme, watchAppearance } from "./app/appearance.js";
import { openFirstLink, watchArrivals } from "./app/arrivals.js";
import { installKeeping, openStore } from "./app/keeping.js";
import { passKeysToBoard } from "./app/keys.js";
import { followIfOnline, keepUpToDate } from "./app/offline.js";
import { onDemand } from "./app/on-demand.js";
import { isScreenOpen } from "./app/screen.js";
import { addMenuEntry, addPlace, addTool, openMenu } from "./app/shell.js";
import { installSounds } from "./app/sounds.js";
import { installEditor } from "./editor/index.js";
import { session } from "./game/session.js";
import { installLearn } from "./learn/index.js";
import { installOpponents } from "./opponents/index.js";
import { installEnding } from "./panels/ending.js";
import { installMoves } from "./panels/moves.js";
import { installSoundSwitch } from "./panels/sound.js";
import { installTally } from "./panels/tally.js";
import { installTimer } from "./panels/timer.js";
import { installProgress, welcome } from "./progress/index.js";
import { installTournaments, resumeTournament, tournamentForm } from "./tournament/index.js";
import { ICONS } from "./ui/buttons.js";
import { h, text } from "./ui/dom.js";
import { t } from "./ui/i18n.js";
import { warn } from "./ui/notices.js";
import { guardTaps } from "./ui/taps.js";

const dialogs = onDemand(() => import("./dialogs/index.js"));

/**
 * @param {keyof typeof import("./dialogs/index.js")} name also the key of its label
 * @param {string} icon
 */
const opens = (name, icon) => ({ label: name, icon, run: () => dialogs((open) => open[name]()) });

/** Buttons stand in the order in which they are added. */
function installParts() {
  const links = () =>
    h(
      "p",
      { class: "note links" },
      h("a", { href: "rules.html", onclick: followIfOnline }, text("menu.guides")),
      h("a", { href: "examples.html", onclick: followIfOnline }, text("menu.examples")),
    );
  addPlace(opens("setup", ICONS.add), "setup.short");
  const help = opens("help", ICONS.help);

  installKeeping();
  installMoves(help);
  installSoundSwitch();
  installTally();
  installTimer();
  installOpponents();
  installProgress();
  addMenuEntry("game", opens("recent", ICONS.recent));
  addMenuEntry("game", {
    ...opens("players", ICONS.people),
    when: () => !isScreenOpen() && Boolean(session.keeper.setup),
  });
  addMenuEntry("game", opens("open", ICONS.open));
  installEditor();
  addMenuEntry("learn", help);

  installLearn();
  installApart(tournamentForm);
  installTournaments();
  installEnding();

  addTool(opens("share", ICONS.share));
  addPlace({ label: "menu", icon: ICONS.menu, run: () => openMenu(links()) }, "menu");
  addMenuEntry("page", opens("settings", ICONS.settings));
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
  installParts();
  guardTaps();
  installSounds();
  const words = applyLanguage();
  // With no words the page only says what it is, as it does with no script.
  words.catch(() => session.board.remove());
  try {
    const [isWhole] = await Promise.all([openStore(), words, session.board.ready]);
    if (!isWhole) warn(t("storage.older"));
  } catch {
    // If it is the engine that cannot start here, the board says why.
    document.body.dataset.state = "failed";
    return;
  }
  await session.resume();
  watchArrivals();
  passKeysToBoard();
  await welcome(() => openFirstLink().then(resumeTournament));
  document.body.dataset.state = "ready";
  await keepUpToDate();
}

start();
