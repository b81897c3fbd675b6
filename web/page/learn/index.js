// The ways into hints, overlays, reviews, lessons and puzzles. All the rest loads on demand.

import { addRoute } from "../app/arrivals.js";
import { isScreenOpen } from "../app/screen.js";
import { addMenuEntry, addOffer, addTool } from "../app/shell.js";
import { session } from "../game/session.js";
import { addCatalogues, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { LEARN_ICONS } from "./icons.js";

/** @type {import("../ui/i18n.js").Loaders} */
const CATALOGUES = {
  en: () => import("./locales/en.js"),
  es: () => import("./locales/es.js"),
  tr: () => import("./locales/tr.js"),
  id: () => import("./locales/id.js"),
};

async function load() {
  const [screens] = await Promise.all([import("./screens.js"), addCatalogues(CATALOGUES)]);
  return screens;
}

/**
 * @param {"hint" | "overlays" | "review" | "lessons" | "puzzles"} name
 * @param {() => boolean} [when]
 */
function entry(name, when) {
  const run = () =>
    load().then(
      (screens) => screens[name](),
      () => warn(t("learn.failed")),
    );
  return { label: `learn.${name}`, icon: LEARN_ICONS[name], run, when };
}

export const LESSONS_ACTION = entry("lessons");

export function installLearn() {
  addTool(entry("hint", () => session.allowsHelp && !session.isOver));
  addOffer(entry("review", () => session.isOver));
  addMenuEntry("learn", LESSONS_ACTION);
  addMenuEntry("learn", entry("puzzles"));
  addMenuEntry(
    "learn",
    entry("overlays", () => session.allowsHelp && !isScreenOpen()),
  );
  addRoute("puzzle", async (value) => (await load()).puzzleLink(value));
  addRoute("lessons", async () => (await load()).lessons());
}
