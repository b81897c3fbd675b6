// The two places where jobs can run. Each sends a first, empty notice once it is ready for orders.

import { WORKER_SOURCE } from "#embedded";
import { compile } from "./compile.js";
import { createRunner } from "./runner.js";
import { instantiate } from "./wasm.js";

/** @import { Notice, Order } from "./runner.js" */
/** @typedef {{ send(order: Order): void, close(): void }} Host */

/** A busy worker sends ten notices a second. One that is killed gives no event, only silence. */
const MOST_SILENT_SECONDS = 3;

/** A page that refuses one worker refuses them all, and reports a violation for each. */
let workersRefused = false;

/** @type {string | undefined} */
let workerUrl;

/**
 * Starts a worker, or returns undefined where there can be none.
 * @param {(notice: Notice) => void} onNotice
 * @param {() => void} onDeath
 * @returns {Host | undefined}
 */
export function startWorker(onNotice, onDeath) {
  if (workersRefused || typeof Worker === "undefined") return undefined;
  /** @type {Worker} */
  let worker;
  try {
    workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    worker = new Worker(workerUrl);
  } catch {
    workersRefused = true;
    return undefined;
  }

  // The ids that an answer is owed for, where no id stands for the first notice.
  /** @type {Set<number | undefined>} */
  const awaited = new Set([undefined]);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;

  /** Counts second by second, so that a page which was frozen for a while is not misled. */
  function watch(silentSeconds = 0) {
    clearTimeout(watchdog);
    if (silentSeconds === MOST_SILENT_SECONDS) onDeath();
    else if (awaited.size) watchdog = setTimeout(() => watch(silentSeconds + 1), 1000);
  }

  worker.onmessage = ({ data: notice }) => {
    if (!notice.progress) awaited.delete(notice.id);
    watch();
    onNotice(notice);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    workersRefused = awaited.has(undefined);
    onDeath();
  };
  compile()
    .then((module) => worker.postMessage(module))
    .catch(() => worker.dispatchEvent(new Event("error")));
  watch();

  return {
    send(order) {
      worker.postMessage(order);
      if (order.request) awaited.add(order.id);
      else awaited.delete(order.id);
      watch();
    },
    close() {
      clearTimeout(watchdog);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
}

/**
 * Runs jobs on this thread, in an instance of their own, whose memory goes when the host does.
 * @param {(notice: Notice) => void} onNotice
 * @param {(error: unknown) => void} onFailure
 * @returns {Host}
 */
export function startHere(onNotice, onFailure) {
  let open = true;
  /** @type {Host} */
  const host = {
    send() {},
    close() {
      open = false;
    },
  };
  compile()
    .then(instantiate)
    .then(
      (wasm) => {
        host.send = createRunner(wasm, (notice) => open && onNotice(notice));
        if (open) onNotice({});
      },
      (error) => open && onFailure(error),
    );
  return host;
}
