import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { html, openContext, openPage, PHONE, ROOT, SITE, serve } from "../support/index.js";
import { evaluate } from "../support/process.js";
import {
  bitmap,
  cell,
  FRIENDS,
  instrument,
  movesOf,
  nextFrames,
  openBoard,
  openHost,
  part,
  playToEnd,
  SCRIPT,
  takeEvents,
} from "./boards.js";

const SMALL = '<sos-board game="3x1" storage-key="game"></sos-board>';
const policy = (text) => ({ headers: { "Content-Security-Policy": text } });

async function assertPlays(scope) {
  assert.equal((await playToEnd(scope.locator("sos-board"))).moves.length, 3);
}

/** Counts compilations, and the games that the page's engine holds. */
function countEngine() {
  const counts = { compiled: 0, games: 0 };
  const { compile, instantiate } = WebAssembly;
  WebAssembly.compile = (bytes) => {
    counts.compiled++;
    return compile(bytes);
  };
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    const counting = (name, change) => (argument) => {
      if (argument) counts.games += change;
      return exports[name](argument);
    };
    return {
      exports: {
        ...exports,
        game_read: counting("game_read", 1),
        game_free: counting("game_free", -1),
      },
    };
  };
  globalThis.counts = counts;
}

const COUNTED = { head: `<script>(${countEngine})()</script>` };

test("a swipe that starts on a cell scrolls the page and writes nothing", async (t) => {
  const page = await openBoard(t, FRIENDS, {
    ...PHONE,
    head: "<style>body { height: 300vh }</style>",
  });
  const { x, y } = await cell(page, "c5").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x: x + 9, y: y + 9 }]);
  for (const up of [30, 70, 120]) await touch("touchMove", [{ x: x + 9, y: y - up }]);
  await touch("touchEnd", []);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await movesOf(page), "");
});

test("typing in the host's inputs, slotted or not, leaves the board alone", async (t) => {
  const page = await openHost(
    t,
    `<input><sos-board game="4x4 Sa1" ${FRIENDS}><input slot="controls"></sos-board>`,
  );
  await cell(page, "b2").hover();
  for (const input of await page.locator("input").all()) {
    await input.pressSequentially("SOS");
    assert.equal(await input.inputValue(), "SOS");
    await input.press("Control+z");
  }
  assert.equal(await movesOf(page), "Sa1");
});

test("the script plays from another origin", async (t) => {
  const other = await serve(t);
  await assertPlays(
    await openHost(t, SMALL, { script: `<script src="${other.url("sos-board.js")}"></script>` }),
  );
  assert.deepEqual(other.requests, ["/sos-board.js"]);
});

test("the script plays from a file", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "sos-"));
  t.after(() => rm(folder, { recursive: true }));
  const file = join(folder, "host.html");
  await writeFile(
    file,
    html(`<script src="${pathToFileURL(`${SITE}/sos-board.js`)}"></script>${SMALL}`),
  );
  await assertPlays(await openPage(t, pathToFileURL(file).href, { init: instrument }));
});

test("the script plays in a sandbox that has no storage", async (t) => {
  const frame =
    '<iframe sandbox="allow-scripts" src="inner.html" width="400" height="600"></iframe>';
  const site = await serve(t, {
    pages: { "/host.html": html(frame), "/inner.html": html(SCRIPT + SMALL) },
  });
  const page = await openPage(t, site.url("host.html"), { init: instrument });
  await assertPlays(page.frameLocator("iframe"));
});

test("the documented CSP is enough", async (t) => {
  const text = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  const page = await openHost(t, SMALL, policy(text));
  await assertPlays(page);
  assert.equal(page.workers().length, 1);
});

test("under a CSP that refuses the worker, the computer still moves", async (t) => {
  const options = { ...policy("worker-src 'none'"), allowErrors: [/worker/] };
  const page = await openHost(t, SMALL, options);
  await assertPlays(page);
  assert.equal(page.workers().length, 0);
});

test("under a CSP that refuses WASM, the board names the cause", async (t) => {
  const page = await openHost(t, SMALL, {
    ...policy("script-src 'self'"),
    allowErrors: [/unsafe-eval/],
  });
  assert.match(await part(page, "error").innerText(), /Content Security Policy.*wasm-unsafe-eval/);
  assert.deepEqual(
    (await takeEvents(page)).map(({ detail }) => detail.code),
    ["no-wasm"],
  );
  await assert.rejects(
    page.evaluate(() => board.ready),
    /WebAssembly/,
  );
});

test("importing in Node, or loading the script twice, does no harm", async (t) => {
  const entry = pathToFileURL(`${ROOT}build/package/index.js`);
  assert.equal(
    await evaluate(`console.log(typeof (await import("${entry}")).SosBoard)`),
    "function\n",
  );
  await assertPlays(await openHost(t, SMALL, { script: SCRIPT + SCRIPT }));
});

test("a board that is parsed once the engine has started is ready with its own game", async (t) => {
  const body = `${SCRIPT}<sos-board></sos-board><script src="slow.js"></script>
    <sos-board id="late" game="8x8"></sos-board>`;
  const site = await serve(t, { pages: { "/host.html": html(body) } });
  const page = await (await openContext(t)).newPage();
  await page.route("**/slow.js", async (route) => {
    await page.waitForFunction(() => document.querySelector("sos-board")?.state);
    await route.fulfill({ contentType: "text/javascript", body: "" });
  });
  await page.goto(site.url("host.html"));
  assert.equal((await page.locator("#late").evaluate(({ ready }) => ready)).columns, 8);
});

test("text keeps its size where the root's is shrunk, and follows --sos-font-size", async (t) => {
  const page = await openHost(t, SMALL, { head: "<style>html { font-size: 62.5% }</style>" });
  const size = () => part(page, "status").evaluate((status) => getComputedStyle(status).fontSize);
  assert.equal(await size(), "16.8px");
  await page.evaluate(() => board.style.setProperty("--sos-font-size", "20px"));
  assert.equal(await size(), "21px");
});

test("properties set before the element is defined are kept, and so is a moved game", async (t) => {
  const early = `Object.assign(board, { record: "4x4 Sa1", seats: "human human", letter: "O", names: ["Ana", "Ben"] })`;
  const page = await openHost(
    t,
    `<sos-board game="5x5"></sos-board><script>${early}</script><div></div>`,
  );
  assert.equal(await part(page, "status").textContent(), "Ben to play");
  await cell(page, "b2").click();
  await page.evaluate(() => board.seek(1));
  await page.mouse.move(0, 0);
  const before = await bitmap(page);
  await page.evaluate(() => document.querySelector("div").append(board));
  assert.equal(await bitmap(page), before);
  assert.deepEqual(await page.evaluate(() => [board.cursor, board.record]), [
    1,
    "4x4 general once Sa1 Ob2",
  ]);
  await cell(page, "d4").click();
  assert.equal(await movesOf(page), "Sa1 Od4");
});

test("a board that is removed stops thinking, and goes on when it is back", async (t) => {
  const page = await openHost(
    t,
    `<sos-board game="8x8" seats="human strength:12"></sos-board>${SMALL}`,
  );
  const removed = await page.evaluateHandle(async () => {
    const first = board;
    first.play("Sa1");
    await new Promise((resolve) => Object.assign(globalThis, { onSearch: resolve }));
    first.remove();
    return first;
  });
  await assertPlays(page);
  assert.deepEqual(await removed.evaluate((first) => [first.cursor, searches.stopped]), [1, 1]);
  await removed.evaluate((first) => document.body.prepend(first));
  await page.waitForFunction(() => board.cursor === 2);
});

test("mounted and removed 200 times, it leaves no worker, listener or engine memory", async (t) => {
  const page = await openHost(t, "", COUNTED);
  const games = await page.evaluate(async () => {
    const boards = [];
    for (let round = 0; round < 200; round++) {
      const element = Object.assign(document.createElement("sos-board"), { game: "3x3" });
      document.body.append(element);
      await element.ready;
      element.play("Sa1");
      if (round % 50 === 0) await new Promise((done) => element.addEventListener("sos-move", done));
      element.remove();
      if (round % 2) element.newGame();
      boards.push(element);
    }
    globalThis.dropped = boards.map((element) => new WeakRef(element));
    return counts.games;
  });
  assert.equal(games, 0);
  assert.ok((await page.evaluate(() => searches.workers)) > 0);
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  // A listener left on the window, a media query or an observer would keep its board alive.
  const alive = () => page.evaluate(() => dropped.filter((each) => each.deref()).length);
  for (let collection = 0; collection < 5 && (await alive()); collection++) {
    await nextFrames(page);
    await page.requestGC();
  }
  assert.equal(await alive(), 0);
});

test("twenty boards compile once, share a worker, and do nothing while idle", async (t) => {
  const boards = '<sos-board game="4x4" seats="strength:6 human"></sos-board>'.repeat(20);
  const page = await openHost(t, boards, { ...COUNTED, reducedMotion: "reduce" });
  await page.waitForFunction(() =>
    [...document.querySelectorAll("sos-board")].every(({ cursor }) => cursor === 1),
  );
  assert.deepEqual(await page.evaluate(() => [counts.compiled, searches.workers]), [1, 1]);
  await nextFrames(page);
  const work = await page.evaluate(async () => {
    const calls = [];
    const frame = requestAnimationFrame.bind(globalThis);
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      globalThis[name] = () => calls.push(name);
    }
    for (let count = 0; count < 30; count++) await new Promise(frame);
    const roots = [...document.querySelectorAll("sos-board")].map(({ shadowRoot }) => shadowRoot);
    return [...calls, ...roots.flatMap((root) => root.getAnimations())];
  });
  assert.deepEqual(work, []);
});
