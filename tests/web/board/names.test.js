// Hosts rely on these names. Add to the lists freely; a name that goes breaks someone's page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import ENGLISH from "../../../web/board/locales/en.js";
import { ROOT } from "../support/index.js";
import { openHost } from "./boards.js";

const words = (text) => text.trim().split(/\s+/).sort();

const PINNED = {
  attributes: words(
    "game seats inks seed controls storage-key readonly paused coordinates cursor names marks",
  ),
  members: words(`game seats inks seed controls storageKey readonly paused coordinates ready state
    record history cursor canUndo canRedo thinking letter names strings marks play seek undo redo
    newGame focus hint load restart spotlight toCanvas sync`),
  parts: words(`frame scores score mover winner status rules error board controls letters letter
    chosen button undo redo new fill steps first previous next last recap restart overview`),
  slots: words("controls status portrait-1 portrait-2"),
  events: words("sos-before-move sos-before-new sos-cell sos-move sos-end sos-change sos-error"),
  variables:
    words(`background paper grid text muted focus good bad warn info font font-size letter-font
    radius padding cell-max sheet-max ink-1 ink-2 ink-3 ink-4 ink-5 ink-6`).map(
      (name) => `--sos-${name}`,
    ),
  strings: words(`you player computer computerNumbered namesake score turn turnYou again againYou
    thinking waiting turnsInHand rewound wins winsYou draw tie settled rulesSimple rulesOnce
    rulesPerLine rulesNoDiagonals letters undo newGame fill first previous next last board help
    cellEmpty cellLetter cellLines cellLast moved scored line taken position error strength recap recapYou restart overview
    redo resigned resignedYou`),
};

const unique = (names) => [...new Set(names)].sort();

test("the element has exactly its public names", async (t) => {
  const page = await openHost(
    t,
    '<sos-board></sos-board><sos-board game="3x1 Sa1 Ob1 Sc1"></sos-board>',
  );
  const found = await page.evaluate(() => {
    const members = [];
    for (let type = board.constructor; type !== HTMLElement; type = Object.getPrototypeOf(type)) {
      members.push(...Object.getOwnPropertyNames(type.prototype));
    }
    const all = (selector) =>
      [...document.querySelectorAll("sos-board")].flatMap(({ shadowRoot }) => [
        ...shadowRoot.querySelectorAll(selector),
      ]);
    const rules = board.shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    return {
      attributes: board.constructor.observedAttributes,
      members: [...members, ...Object.keys(board)].filter(
        (name) => !/^constructor$|Callback$/.test(name),
      ),
      parts: all("[part]").flatMap(({ part }) => [...part]),
      slots: all("slot").map(({ name }) => name),
      variables: rules.flatMap(({ cssText }) => cssText.match(/--sos-[\w-]+/g) ?? []),
    };
  });
  found.events = await page.evaluate(() => {
    const fired = [];
    board.dispatchEvent = ({ type }) => fired.push(type);
    Object.assign(board, { game: "3x1 Sa1 Ob1", seed: "wrong" });
    board.shadowRoot.querySelector("[data-cell=c1]").click();
    board.shadowRoot.querySelector("[part~=new]").click();
    return fired;
  });
  found.strings = Object.keys(ENGLISH);
  for (const [kind, names] of Object.entries(PINNED))
    assert.deepEqual(unique(found[kind]), names, kind);
});

test("the Custom Elements Manifest has the public names, each attribute with its meaning", () => {
  const read = (path) => JSON.parse(readFileSync(ROOT + path, "utf8"));
  const [element] = read(read("package.json").customElements).modules.flatMap(({ declarations }) =>
    declarations.filter(({ tagName }) => tagName === "sos-board"),
  );
  const namesIn = (list) => unique(list.map(({ name }) => name));
  assert.deepEqual(namesIn(element.attributes), PINNED.attributes);
  assert.deepEqual(namesIn(element.members), PINNED.members);
  assert.deepEqual(namesIn(element.events), PINNED.events);
  assert.deepEqual(namesIn(element.cssProperties), PINNED.variables);
  assert.ok(namesIn(element.cssParts).every((name) => PINNED.parts.includes(name)));
  assert.ok(element.attributes.every(({ description }) => description));
});

test("the reference mentions every public name", () => {
  const reference = readFileSync(`${ROOT}docs/web-developers/element.md`, "utf8");
  const missing = Object.values(PINNED)
    .flat()
    .filter((name) => !new RegExp(`[\`"]${name}[\`"(]`).test(reference));
  assert.deepEqual(missing, []);
});
