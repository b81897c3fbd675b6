// Every job of a page, search or analysis, goes through here to one shared host: a worker if possible.

import { checkArgument, toError } from "./error.js";
import { startHere, startWorker } from "./hosts.js";

/** @import { Notice, Request } from "./runner.js" */

/**
 * @typedef {object} Pending
 * @property {Request} request
 * @property {number} deadline
 * @property {(report: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {(report: any) => void} [onProgress]
 */

/** @type {Map<number, Pending>} */
const pending = new Map();
/** @type {import("./hosts.js").Host | undefined} */
let host;
let hostReady = false;
/** Of workers, since the last time that no job was pending. */
let deaths = 0;
let holds = 0;
let lastId = 0;

/**
 * Keeps the worker between searches, until the function that this returns is called. The worker
 * starts with the first search, and ends when nothing holds it, because WASM memory never shrinks.
 * @returns {() => void}
 */
export function holdWorker() {
  let held = true;
  holds++;
  return () => {
    if (!held) return;
    held = false;
    holds--;
    // The wait spares the worker when one search leads straight to the next, or a board is moved.
    if (host && !holds) setTimeout(() => holds || closeHost());
  };
}

/** @param {unknown} ms */
export function checkTime(ms) {
  checkArgument(typeof ms === "number" && ms >= 0, "ms", "a number, 0 or more");
}

/** Returns the seed, or a random one if none is given. */
export function checkSeed(seed = Math.floor(Math.random() * 2 ** 32)) {
  checkArgument(Number.isInteger(seed), "seed", "a whole number");
  return seed;
}

/**
 * Runs a job, and resolves with its last report. Its time counts from this call.
 * @param {Request} request
 * @param {{ signal?: AbortSignal, onProgress?: (report: any) => void }} options
 * @returns {Promise<any>}
 */
export async function runJob(request, { signal, onProgress }) {
  const { ms } = request;
  checkTime(ms);
  const isSignal = signal == null || typeof signal.aborted === "boolean";
  checkArgument(isSignal, "signal", "an AbortSignal");
  if (signal?.aborted) throw signal.reason;

  const id = ++lastId;
  const release = holdWorker();
  const abort = () => cancel(id, signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await new Promise((resolve, reject) => {
      const job = { request, deadline: performance.now() + ms, resolve, reject, onProgress };
      pending.set(id, job);
      host ??= startWorker(receive, replaceWorker) ?? startHere(receive, failAll);
      if (hostReady) send(job, id);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    release();
    if (!pending.size) forgetDeaths();
  }
}

/**
 * Threads do not share a clock, so the host is told the time that is left.
 * @param {Pending} job
 * @param {number} id
 */
function send({ request, deadline, onProgress }, id) {
  const ms = deadline - performance.now();
  host?.send({ id, request: { ...request, ms, progress: Boolean(onProgress) } });
}

/**
 * @param {number} id
 * @param {unknown} reason
 */
function cancel(id, reason) {
  pending.get(id)?.reject(reason);
  if (pending.delete(id) && hostReady) host?.send({ id });
}

/** @param {Notice} notice */
function receive({ id = 0, report, progress, error }) {
  if (!hostReady) {
    hostReady = true;
    pending.forEach(send);
  }
  const job = pending.get(id);
  if (progress) return job?.onProgress?.(progress);
  pending.delete(id);
  if (error) job?.reject(toError(error));
  else job?.resolve(report);
}

/** Starts a dead worker's jobs again: in a new one, unless it never started or they killed two. */
function replaceWorker() {
  const mayRetry = hostReady && ++deaths === 1;
  closeHost();
  host = (mayRetry && startWorker(receive, replaceWorker)) || startHere(receive, failAll);
  // Their work so far is lost, and a move made in the last moments would be a poor one.
  for (const job of pending.values()) {
    job.deadline = Math.max(job.deadline, performance.now() + job.request.ms / 2);
  }
}

/** If jobs had to finish on this thread, the next ones get a worker again. */
function forgetDeaths() {
  if (deaths > 1) closeHost();
  deaths = 0;
}

/** @param {unknown} error */
function failAll(error) {
  closeHost();
  for (const id of pending.keys()) cancel(id, error);
}

function closeHost() {
  host?.close();
  host = undefined;
  hostReady = false;
}
