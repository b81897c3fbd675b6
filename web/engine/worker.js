// The search worker. Its first message is the compiled WASM; once it has answered, orders follow.

import { createRunner } from "./runner.js";
import { instantiate } from "./wasm.js";

// These reach the page as an `error` event, and it carries on without the worker.
self.onmessageerror = () => reportError(new Error("The worker could not receive the WASM."));
self.onunhandledrejection = ({ reason }) => reportError(reason);

self.onmessage = async ({ data: module }) => {
  const run = createRunner(await instantiate(module), (notice) => self.postMessage(notice));
  self.onmessage = ({ data: order }) => run(order);
  self.postMessage({});
};
