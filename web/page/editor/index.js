// The ways into the editor, which loads on demand.

import { addRoute } from "../app/arrivals.js";
import { onDemand } from "../app/on-demand.js";
import { addMenuEntry } from "../app/shell.js";

const PENCIL = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";

const withEditor = onDemand(() => import("./editor.js"));

export function installEditor() {
  const run = () => withEditor((editor) => editor.openEditor());
  addMenuEntry("game", { label: "editor", icon: PENCIL, run });
  addRoute("editor", run);
}
