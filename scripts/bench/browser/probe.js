// What the benchmark and the soak share. Neither is a test: CI runs neither.

import { launchChromium } from "../../../tests/web/support/browser.js";
import { html, serve } from "../../../tests/web/support/server.js";

/**
 * Runs before a page's scripts. The page and its worker each get `wasmBytes()`, and the worker tells
 * the "stops" channel when it has dealt with an order to stop.
 */
function probe() {
  function watchMemory() {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      globalThis.wasmBytes = () => instance.exports.memory.buffer.byteLength;
      return instance;
    };
  }
  function reportStops() {
    const stops = new BroadcastChannel("stops");
    addEventListener("message", ({ data }) => {
      if (data.id && !data.request) setTimeout(() => stops.postMessage(Date.now()));
    });
  }
  watchMemory();
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super([`(${watchMemory})();(${reportStops})();`, ...parts], options);
    }
  };
  Object.defineProperty(globalThis, "board", { get: () => document.querySelector("sos-board") });
}

/** Calls `use` with a function that opens `body` on a phone, in a fresh profile. */
export async function withPhone(use) {
  const [browser, site] = await Promise.all([launchChromium(), serve(null)]);
  site.pages["/empty.js"] = "";
  async function open(body, { slowdown = 1, head = "" } = {}) {
    const viewport = { width: 360, height: 640 };
    const page = await browser.newPage({ viewport, deviceScaleFactor: 2, hasTouch: true });
    const devtools = await page.context().newCDPSession(page);
    await page.addInitScript(probe);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    site.pages["/host.html"] = html(body, head);
    await page.goto(site.url("host.html"));
    return { page, devtools };
  }
  try {
    await use(open, browser.version());
  } finally {
    site.close();
    await browser.close();
  }
}
