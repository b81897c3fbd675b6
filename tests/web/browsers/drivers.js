// The system's own Chromium, Firefox and WebKit behind one small interface. Each function starts
// its browser for the length of the test `t`, and returns { open, evaluate, click }.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { firefox } from "playwright-core";
import { DESKTOP, launchChromium } from "../support/browser.js";
import { findProgram } from "../support/process.js";
import { freePort } from "../support/server.js";

async function drivePlaywright(t, browser) {
  t.after(() => browser.close());
  const page = await browser.newPage(DESKTOP);
  return {
    open: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(action, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own, and plain WebDriver. */
async function driveWebKit(t) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [displayNumber] = await once(display.stdout, "data");
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    env: { ...process.env, DISPLAY: `:${Number(displayNumber)}`, NO_AT_BRIDGE: "1" },
    stdio: "ignore",
    detached: true, // so that the browser, in its process group, ends with it
  });
  t.after(() => {
    display.kill();
    if (driver.exitCode === null) process.kill(-driver.pid);
  });

  const address = `http://127.0.0.1:${port}`;
  async function post(path, body) {
    const response = await fetch(address + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  while (!(await fetch(`${address}/status`).catch(() => null))) {
    if (driver.exitCode !== null) throw new Error("WebKitWebDriver did not start.");
    await pause(50);
  }
  const session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => post(`${session}/url`, { url }),
    evaluate: (action, argument = null) =>
      post(`${session}/execute/sync`, {
        script: `return (${action})(...arguments)`,
        args: [argument],
      }),
    click({ x, y }) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

/** This channel speaks WebDriver BiDi to a stock Firefox, not to Playwright's patched one. */
export const launchFirefox = () =>
  firefox.launch({ channel: "moz-firefox", executablePath: findProgram("firefox-esr", "firefox") });

export const DRIVERS = {
  Chromium: async (t) => drivePlaywright(t, await launchChromium()),
  Firefox: async (t) => drivePlaywright(t, await launchFirefox()),
  WebKit: driveWebKit,
};
