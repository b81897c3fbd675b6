// "How to play". Each picture is a position from the engine.

import { positionAt } from "../game/records.js";
import { session } from "../game/session.js";
import { LESSONS_ACTION } from "../learn/index.js";
import { thumbnail } from "../panels/thumbnail.js";
import { button } from "../ui/buttons.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/** A short game for each word, with diagonals and without. */
const GAMES = {
  SOS: {
    diagonals: "3x3 Sa1 Ob2 Sc3 Oa2 Sa3 Ob1 Oc1 Sb3 Sc2",
    noDiagonals: "3x3 diagonals=off Sa1 Ob1 Sc1 Oa2 Sa3 Ob3 Sc3 Sc2 Sb2",
  },
  OSO: {
    diagonals: "3x3 word=OSO Oa1 Sb2 Oc3 Sa2 Oa3 Sb1 Sc1 Ob3 Oc2",
    noDiagonals: "3x3 word=OSO diagonals=off Oa1 Sb1 Oc1 Sa2 Oa3 Sb3 Oc3 Oc2 Ob2",
  },
};

/** Gives the rules of the board that is shown, which may be a puzzle's. */
export async function openHelp() {
  const { word, diagonals, mode, bonus } =
    document.querySelector("sos-board")?.state ?? session.state;
  const directions = diagonals ? "diagonals" : "noDiagonals";
  /**
   * @param {string} name
   * @param {number} moves shown in its picture
   * @param {string[]} notes
   */
  const step = async (name, moves, ...notes) => {
    const title = t(`help.${name}`, { word: [...word].join("-") });
    const note = notes.map((key) => t(`help.${key}`)).join(" ");
    const words = h("div", {}, h("h3", {}, title), h("p", {}, note));
    return h("li", {}, thumbnail(await positionAt(GAMES[word][directions], moves)), words);
  };
  const steps = await Promise.all([
    step("write", 2, "write.note"),
    step("score", 3, directions, mode === "simple" ? mode : bonus),
    mode === "general" && step("win", 9, "win.note"),
  ]);
  const content = [
    h("ol", { class: "rules" }, ...steps),
    h("p", { class: "tip" }, text("help.tip")),
    button(LESSONS_ACTION),
    h("p", { class: "note keys" }, text("help.keys")),
  ];
  openDialog("help", content, button({ label: "help.done", run: closeDialog }, "primary"));
}
