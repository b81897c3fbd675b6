// The engine in a page: where searches run, and what happens when that place fails.

import assert from "node:assert/strict";
import test from "node:test";
import { ENDLESS } from "../support/data.js";
import { html, openPage, ROOT, serve } from "../support/index.js";

const PAGE = html(`<script type="module">
  import { createGame } from "./engine.js";
  window.createGame = createGame;
</script>`);

/** Lists the page's workers and WASM instances, and counts compilations. */
function spy() {
  Object.assign(window, { workers: [], instances: [], compilations: 0 });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.workers.push(this);
    }
  };
  const { compile, instantiate } = WebAssembly;
  WebAssembly.compile = (bytes) => {
    window.compilations++;
    return compile(bytes);
  };
  WebAssembly.instantiate = async (...args) => {
    window.instances.push(await instantiate(...args));
    return window.instances.at(-1);
  };
}

async function open(t, { csp, ...options } = {}) {
  const site = await serve(t, {
    root: `${ROOT}build/package`,
    pages: { "/index.html": PAGE },
    headers: csp ? { "content-security-policy": csp } : {},
  });
  return openPage(t, site.url(), { init: spy, ...options });
}

const counts = (page) =>
  page.evaluate(() => ({ workers: window.workers.length, instances: window.instances.length }));

const finishLine = (page) =>
  page.evaluate(async () => (await window.createGame("3x1 Sa1 Ob1")).bestMove());

/** Starts a search that outlasts the test, and returns the worker once it runs there. */
async function startEndlessSearch(page) {
  await page.evaluate(async (record) => {
    const game = await window.createGame(record);
    window.controller = new AbortController();
    window.endless = game.solve({ signal: window.controller.signal }).catch(({ name }) => name);
  }, ENDLESS);
  await finishLine(page);
  return page.workers()[0];
}

test("games share one compilation and one worker, which starts with the first search", async (t) => {
  const page = await open(t);
  await page.evaluate(async () => {
    window.games = await Promise.all(Array.from({ length: 20 }, () => window.createGame("8x8")));
  });
  assert.deepEqual(await counts(page), { workers: 0, instances: 1 });

  const played = await page.evaluate(() =>
    Promise.all(window.games.map(async (game) => game.play(await game.bestMove({ ms: 200 })))),
  );
  assert.equal(played.length, 20);
  assert.deepEqual(await counts(page), { workers: 1, instances: 1 });
  const { compilations, bytes } = await page.evaluate(() => ({
    compilations: window.compilations,
    bytes: window.instances[0].exports.memory.buffer.byteLength,
  }));
  assert.equal(compilations, 1);
  assert.ok(bytes <= 2 * 2 ** 20, `games take ${bytes} bytes`);
});

test("the worker ends once its last search is cancelled", async (t) => {
  const page = await open(t);
  const worker = await startEndlessSearch(page);
  const closed = new Promise((resolve) => worker.once("close", resolve));
  const outcome = await page.evaluate(() => {
    window.controller.abort();
    return window.endless;
  });
  assert.equal(outcome, "AbortError");
  await closed;
  assert.equal(await finishLine(page), "Sc1");
  assert.deepEqual(await counts(page), { workers: 2, instances: 1 });
});

test("where a policy refuses the worker, searches run here, and it is not asked for again", async (t) => {
  const page = await open(t, { csp: "worker-src 'none'", allowErrors: [/worker-src/] });
  assert.equal(await finishLine(page), "Sc1");
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await startEndlessSearch(page);
  assert.equal((await counts(page)).workers, 1);
  assert.deepEqual(page.workers(), []);
});

test("where making a worker throws, searches run here", async (t) => {
  const csp = "require-trusted-types-for 'script'";
  const page = await open(t, { csp, allowErrors: [/Trusted/] });
  assert.equal(await finishLine(page), "Sc1");
  assert.deepEqual(await counts(page), { workers: 0, instances: 2 });
});

const breakWorker = (worker) =>
  worker.evaluate(() => {
    self.onmessage = () => {
      throw new Error("broken");
    };
  });

test("a worker that throws is replaced; after a second, searches finish here", async (t) => {
  const page = await open(t);
  await breakWorker(await startEndlessSearch(page));
  const [second] = await Promise.all([page.waitForEvent("worker"), finishLine(page)]);
  assert.deepEqual(await counts(page), { workers: 2, instances: 1 });

  await breakWorker(second);
  assert.equal(await finishLine(page), "Sc1");
  assert.deepEqual(await counts(page), { workers: 2, instances: 2 });

  const move = await page.evaluate(async () => {
    window.controller.abort();
    await window.endless;
    return (await window.createGame("3x1 Sa1 Ob1")).bestMove();
  });
  assert.equal(move, "Sc1");
  assert.deepEqual(await counts(page), { workers: 3, instances: 2 });
});

test("a worker that is killed without a word is replaced", async (t) => {
  const page = await open(t);
  await startEndlessSearch(page);
  await page.evaluate(() => window.workers[0].terminate());
  assert.equal(await finishLine(page), "Sc1");
  assert.deepEqual(await counts(page), { workers: 2, instances: 1 });
});

test("where a policy refuses WebAssembly, the error says what to allow", async (t) => {
  const page = await open(t, { csp: "script-src 'self' 'unsafe-inline'" });
  const error = await page.evaluate(() =>
    window.createGame("3x3").catch(({ code, message }) => ({ code, message })),
  );
  assert.equal(error.code, "no-wasm");
  assert.match(error.message, /Content Security Policy.*'wasm-unsafe-eval'/);
});

test("the engine works inside a host's own worker", async (t) => {
  const page = await open(t);
  const move = await page.evaluate(() => {
    const source = `import { createGame } from "${location.origin}/engine.js";
      postMessage(await (await createGame("3x1 Sa1 Ob1")).bestMove());`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Promise((resolve) => {
      new Worker(url, { type: "module" }).onmessage = ({ data }) => resolve(data);
    });
  });
  assert.equal(move, "Sc1");
});
