// Steps jobs in short slices. The same code runs in the worker and, failing that, on the main thread.

import { SosError } from "./error.js";

/**
 * @typedef {object} Request
 * @property {string} kind The job begins with the export KIND_begin; see engine/wasm/job.h.
 * @property {string} record
 * @property {number[]} args The export's further arguments.
 * @property {number} ms When this time is up the job ends, with its findings so far.
 * @property {number} [steps] It also ends after so many steps.
 * @property {boolean} [urgent] A move, which goes before analysis.
 * @property {number} [tableBytes] By default, as much as the other jobs leave room for.
 * @property {boolean} [progress] Whether to report along the way.
 */

/** @typedef {{ id: number, request?: Request }} Order Starts a job, or with no request stops it. */

/**
 * A notice with no id only shows that the runner is alive.
 * @typedef {{ id?: number, report?: unknown, progress?: unknown, error?: import("./error.js").Refusal }} Notice
 */

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {Request} request
 * @property {number} deadline
 * @property {number} lastTurn
 * @property {number} stepsLeft
 * @property {number} [table] The bytes that its table may grow to.
 * @property {number} [game] Addresses, once it has begun.
 * @property {number} [work]
 */

const SLICE_MS = 8;
const PROGRESS_MS = 100;

// Of each kind, moves and analysis, only so many jobs are begun at once. Two get a large table and
// the rest a small one, which comes to 52 MiB at most.
const MOST_AT_ONCE = 12;
const MIB = 2 ** 20;
const LARGE_TABLES = [24 * MIB, 6 * MIB];

/**
 * @param {import("./wasm.js").Wasm} wasm
 * @param {(notice: Notice) => void} notify
 * @returns {(order: Order) => void}
 */
export function createRunner({ exports, ask, put }, notify) {
  /** @type {Map<number, Job>} */
  const jobs = new Map();
  const scheduleSlice = asTask(runSlice);
  let scheduled = false;
  let turns = 0;
  let lastProgress = 0;

  /** @param {Job} job */
  function begin(job) {
    const { kind, record, args, tableBytes } = job.request;
    const taken = [...jobs.values()].map(({ table }) => table);
    job.table = tableBytes ?? LARGE_TABLES.find((size) => !taken.includes(size)) ?? MIB;
    job.game = /** @type {number} */ (ask("game_read", put(record)));
    return /** @type {number} */ (ask(`${kind}_begin`, job.game, job.table, ...args));
  }

  /** @param {Job | undefined} job */
  function drop(job) {
    if (job?.work) exports.job_free(job.work);
    if (job?.game) exports.game_free(job.game);
    if (job) jobs.delete(job.id);
  }

  /** @param {Job} job */
  function takeTurn(job) {
    const { id } = job;
    job.lastTurn = ++turns;
    try {
      job.work ??= begin(job);
      const done = exports.job_step(job.work) || --job.stepsLeft <= 0;
      if (!done && performance.now() < job.deadline) return;
      notify({ id, report: ask("job_report", job.work) });
    } catch (error) {
      const code = error instanceof SosError ? error.code : "internal";
      notify({ id, error: { code, message: /** @type {Error} */ (error).message } });
    }
    drop(job);
  }

  /** A job that is out of time, or else the one that has waited longest, with moves first. */
  function nextJob() {
    const all = [...jobs.values()];
    const now = performance.now();
    const moves = all.filter(({ request }) => request.urgent);
    return (
      all.find(({ deadline }) => deadline <= now) ??
      (moves.length ? moves : all)
        .slice(0, MOST_AT_ONCE)
        .reduce((first, job) => (job.lastTurn < first.lastTurn ? job : first))
    );
  }

  function runSlice() {
    const start = performance.now();
    while (jobs.size && performance.now() - start < SLICE_MS) takeTurn(nextJob());
    scheduled = jobs.size > 0;
    if (!scheduled) return;
    scheduleSlice();
    if (start - lastProgress < PROGRESS_MS) return;
    lastProgress = start;
    notify({});
    for (const { id, request, work } of jobs.values()) {
      if (request.progress && work) notify({ id, progress: ask("job_report", work) });
    }
  }

  return ({ id, request }) => {
    if (!request) return drop(jobs.get(id));
    const { ms, steps: stepsLeft = Infinity } = request;
    jobs.set(id, { id, request, deadline: performance.now() + ms, lastTurn: 0, stepsLeft });
    if (!scheduled) scheduleSlice();
    scheduled = true;
  };
}

/**
 * Returns a function that queues `callback` behind waiting events. A timer would do, but browsers
 * delay timers by 4 ms, and by a second in a hidden tab.
 * @param {() => void} callback
 * @returns {() => void}
 */
function asTask(callback) {
  // In Node an open port would keep the process alive.
  if (typeof setImmediate === "function") return () => setImmediate(callback);
  const channel = new MessageChannel();
  return () => {
    channel.port1.onmessage = () => {
      // A port with a listener is never collected, and would keep the WASM's memory with it.
      channel.port1.onmessage = null;
      callback();
    };
    channel.port2.postMessage(0);
  };
}
