// What the element's tests share. In a page, `board` is the first board and `events` lists its events.

import { button, coloursAtRest, nextFrames } from "../support/browser.js";
import { html, openPage, serve } from "../support/index.js";

export { button, nextFrames };

export const SCRIPT = '<script src="sos-board.js"></script>';

/** Runs before a page's scripts. It records events and searches. */
export function instrument() {
  globalThis.events = [];
  for (const name of ["before-move", "before-new", "move", "end", "change", "error"]) {
    addEventListener(`sos-${name}`, ({ detail }) => globalThis.events.push({ name, detail }));
  }
  Object.defineProperty(globalThis, "board", { get: () => document.querySelector("sos-board") });

  globalThis.searches = { begun: 0, stopped: 0, workers: 0 };
  globalThis.Worker = class extends Worker {
    constructor(url) {
      super(url);
      globalThis.searches.workers++;
    }
    postMessage(order) {
      if (order.id) globalThis.searches[order.request ? "begun" : "stopped"]++;
      super.postMessage(order);
      if (order.request) globalThis.onSearch?.(order.request);
    }
  };
}

/** Runs all of the page's timers twenty times as fast, for a test with many computer moves. */
export const hurry = (page) =>
  page.evaluate(() => {
    const { setTimeout: later } = globalThis;
    globalThis.setTimeout = (callback, ms = 0) => later(callback, ms / 20);
  });

/** Opens a page with `body`, and waits until its boards have started or failed. */
export async function openHost(t, body, { head = "", headers, script = SCRIPT, ...options } = {}) {
  const style = "<style>sos-board { max-width: 400px }</style>";
  const document = html(
    `<main><h1>Host</h1>${body}</main>${script}`,
    (headers ? "" : style) + head,
  );
  const site = await serve(t, { pages: { "/host.html": document }, headers });
  const page = await openPage(t, site.url("host.html"), { init: instrument, ...options });
  await started(page);
  return page;
}

export const openBoard = (t, attributes = "", options = {}) =>
  openHost(t, `<sos-board ${attributes}></sos-board>`, options);

export const FRIENDS = 'seats="human human"';

export const started = (page) =>
  page.evaluate(() =>
    Promise.allSettled([...document.querySelectorAll("sos-board")].map(({ ready }) => ready)),
  );

export const cell = (scope, name) => scope.locator(`[role=gridcell][aria-label^="${name},"]`);
export const part = (scope, name) => scope.locator(`[part~="${name}"]`);
export const stateOf = (page) => page.evaluate(() => board.state);
export const movesOf = async (page) => (await stateOf(page)).moves.join(" ");
export const spoken = (page) => page.locator("[aria-live] > *").last().textContent();

/** The events since the last call. */
export const takeEvents = (page) =>
  page.evaluate(() =>
    events.splice(0).map(({ name, detail }) => ({
      name,
      detail: detail instanceof Error ? { ...detail } : detail,
    })),
  );

export const takeEventNames = async (page) => (await takeEvents(page)).map(({ name }) => name);

/** Takes the first empty cell with `write` at each turn of the user's. Returns the last state. */
export async function playToEnd(host, write = (name) => cell(host, name).click()) {
  for (;;) {
    const state = await host.evaluate(async (element) => {
      await element.ready;
      while (element.thinking) {
        await new Promise((done) => element.addEventListener("sos-change", done, { once: true }));
      }
      return element.state;
    });
    if (state.over) return state;
    const at = state.board.join("").indexOf(".");
    const [column, row] = [at % state.columns, Math.floor(at / state.columns)];
    await write(String.fromCharCode(97 + column) + (row + 1), column, row);
  }
}

/** The colour on the canvas at a place given in cells, as "r,g,b". */
export async function pixel(page, x, y) {
  await coloursAtRest(page);
  return page.evaluate(
    ([x, y]) => {
      const canvas = board.shadowRoot.querySelector("canvas");
      const side = canvas.width / board.state.columns;
      const { data } = canvas.getContext("2d").getImageData(x * side, y * side, 1, 1);
      return data.slice(0, 3).join();
    },
    [x, y],
  );
}

export async function bitmap(page) {
  await coloursAtRest(page);
  return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
}
