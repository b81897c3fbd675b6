// The recipes of docs/web-developers/frameworks.md, built by Vite as a reader would build them, and played.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { button, playToEnd } from "../board/boards.js";
import { html, openPage, ROOT, serve } from "../support/index.js";
import { output } from "../support/process.js";

const GUIDE = readFileSync(`${ROOT}docs/web-developers/frameworks.md`, "utf8");
const recipe = (language) => GUIDE.split(`\`\`\`${language}\n`)[1].split("```")[0];

/** An app inside build/, from where both the package and its tools can be imported by name. */
function makeApp(t, files) {
  const root = mkdtempSync(`${ROOT}build/app-`);
  t.after(() => rmSync(root, { recursive: true }));
  const body = '<div id="app"></div><script type="module" src="./main.js"></script>';
  const all = { "index.html": html(body, '<link rel="icon" href="data:,">'), ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(root, name), text);
  return root;
}

async function openApp(t, root) {
  await vite.build({ root, logLevel: "error", esbuild: { jsx: "automatic" } });
  return openPage(t, (await serve(t, { root: join(root, "dist") })).url());
}

function checkTypes(cwd, ...files) {
  const options = "--noEmit --strict --skipDefaultLibCheck --jsx react-jsx --module preserve";
  const command = [`${ROOT}node_modules/.bin/tsc`, "--target", "es2022", "--types", "react"];
  return output([...command, ...options.split(" "), ...files], { cwd });
}

async function assertHostOwnsRecord(page) {
  const board = page.locator("sos-board");
  const { record, moves } = await playToEnd(board);
  assert.equal(moves.length, 16);
  await page.getByText(record).waitFor();
  await button(page, "Reset").click();
  assert.equal(await board.evaluate((element) => element.record), "4x4 general once");
}

const TYPED_USE = `import type { Game, SosError, Strings } from "sos-board";
  import "sos-board/puzzle";
  export const puzzle = <sos-puzzle game="6x1" drill onsos-solved={({ detail }) => detail.goal} />;
  // @ts-expect-error
  export const wrongGame = <sos-puzzle game={6} />;
  export type Both = [Game["record"], SosError["code"]];
  export const all = <sos-board key="k" className="c" readonly={false} cursor={2} seed={1}
    marks={{ a1: { tone: "good" } }} onsos-move={({ detail }) => detail.lines.length} />;
  // @ts-expect-error
  export const wrongProp = <sos-board sets="human" />;
  // @ts-expect-error
  export const wrongEvent = <sos-board onsos-move={({ detail }) => detail.scores} />;
  export const strings: Strings = { undo: "U", "error.cell-taken": ({ word }) => word };
  // @ts-expect-error
  export const misspelt: Strings = { unod: "U" };`;

test("the React recipe passes the type checker, and plays", async (t) => {
  const root = makeApp(t, {
    "App.tsx": recipe("tsx"),
    "use.tsx": TYPED_USE,
    "languages.ts": recipe("ts"),
    "main.js": `import { createElement } from "react";
      import { createRoot } from "react-dom/client";
      import App from "./App.tsx";
      createRoot(document.getElementById("app")).render(createElement(App));`,
  });
  assert.equal(await checkTypes(root, "App.tsx", "use.tsx", "languages.ts"), "");
  await assertHostOwnsRecord(await openApp(t, root));
});

test("the Vue recipe plays", async (t) => {
  const root = makeApp(t, {
    "vite.config.js": recipe("js"),
    "App.vue": recipe("vue"),
    "main.js": `import { createApp } from "vue";
      import App from "./App.vue";
      createApp(App).mount("#app");`,
  });
  await assertHostOwnsRecord(await openApp(t, root));
});

test("the languages recipe translates a board", async (t) => {
  const root = makeApp(t, {
    "index.html": html('<sos-board></sos-board><script type="module" src="./main.ts"></script>'),
    "main.ts": recipe("ts"),
  });
  const page = await openApp(t, root);
  await button(page, "Otra").waitFor();
  assert.equal(await page.locator('[part="status"]').textContent(), "Te toca");
});
