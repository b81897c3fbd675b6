// "How to play". Each picture is a position from the engine.

import { positionAt } from "../game/records.js";
import { session } from "../game/session.js";
import { LESSONS_ACTION } from "../learn/index.js";
import { thumbnail } from "../panels/thumbnail.js";
import { button } from "../ui/buttons.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/** @type {Record<string, string>} a short game for each word, shown at the move of each step */
const GAMES = {
  SOS: "3x3 Sa1 Ob2 Sc3 Oa2 Sa3 Ob1 Oc1 Sb3 Sc2",
  OSO: "3x3 word=OSO Oa1 Sb2 Oc3 Sa2 Oa3 Sb1 Sc1 Ob3 Oc2",
};
const STEPS = { "help.write": 2, "help.score": 3, "help.win": 9 };

export async function openHelp() {
  const { word } = session.state;
  const steps = await Promise.all(
    Object.entries(STEPS).map(async ([key, move]) => {
      const state = await positionAt(GAMES[word], move);
      const title = t(key, { word: [...word].join("-") });
      const words = h("div", {}, h("h3", {}, title), h("p", {}, text(`${key}.note`)));
      return h("li", {}, thumbnail(state), words);
    }),
  );
  const content = [
    h("ol", { class: "rules" }, ...steps),
    h("p", { class: "tip" }, text("help.tip")),
    button(LESSONS_ACTION),
    h("p", { class: "note keys" }, text("help.keys")),
  ];
  openDialog("help", content, button({ label: "help.done", run: closeDialog }, "primary"));
}
