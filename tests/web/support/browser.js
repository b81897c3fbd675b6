import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findProgram } from "./process.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The headless shell has no windows to build, so it opens a page in well under half the time. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const chromiumPath = () =>
  process.env.CHROMIUM ||
  findProgram(...CHROMIUMS) ||
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: chromiumPath(), args: ["--disable-quic", ...args] });
}

/**
 * Collects the uncaught errors and console errors of every page in a context. The function that it
 * returns fails if any of them matches none of the patterns in `allowed`.
 */
export function watchErrors(context, allowed) {
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().stack || String(event.error())));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  return () => {
    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    assert.deepEqual(unexpected, [], `the page reported errors:\n${unexpected.join("\n")}`);
  };
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Waits until whatever has changed is laid out and painted. */
export const nextFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/**
 * Waits until colours have stopped changing. A board hears of a new theme through a transition in its
 * shadow root, which `document.getAnimations()` leaves out, and repaints in the frame after that.
 */
export const coloursAtRest = (page) =>
  page.evaluate(async () => {
    const treesIn = (root) => [
      root,
      ...[...root.querySelectorAll("*")].flatMap((at) =>
        at.shadowRoot ? treesIn(at.shadowRoot) : [],
      ),
    ];
    for (let stillFrames = 0; stillFrames < 2; ) {
      await new Promise(requestAnimationFrame);
      const animations = treesIn(document).flatMap((tree) => tree.getAnimations());
      stillFrames = animations.some((each) => each instanceof CSSTransition) ? 0 : stillFrames + 1;
    }
  });
