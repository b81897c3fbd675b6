// "How to play". Each picture is a position from the engine.

import { readRecord } from "../records.js";
import { fitSeats } from "../series.js";
import { button } from "../ui/buttons.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";
import { thumbnail } from "./thumbnail.js";

const STEPS = [
  { text: "help.write", record: "3x3 Sa1 Ob2" },
  { text: "help.score", record: "3x3 Sa1 Ob2 Sc3" },
  { text: "help.win", record: "3x3 Sa1 Ob2 Sc3 Oa2 Sa3 Ob1 Oc1 Sb3 Sc2" },
];

export async function openHelp() {
  const steps = await Promise.all(
    STEPS.map(async (step) => {
      const { state } = await readRecord(step.record);
      const words = h(
        "div",
        {},
        h("h3", {}, text(step.text)),
        h("p", {}, text(`${step.text}.note`)),
      );
      return h("li", {}, thumbnail(state, fitSeats([], state.players)), words);
    }),
  );
  const content = [
    h("ol", { class: "rules" }, ...steps),
    h("p", { class: "tip" }, text("help.tip")),
    h("p", { class: "note keys" }, text("help.keys")),
  ];
  openDialog("help", content, button({ label: "help.done", run: closeDialog }, "primary"));
}
