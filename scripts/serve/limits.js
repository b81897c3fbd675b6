/** What the embedded broker allows. docs/web-developers/hosting.md gives the reasons. */
export const LIMITS = {
  connections: 2000,
  packetBytes: 32 * 1024,
  packetsPerSecond: 20,
  packetBurst: 600,
  /** A page follows all of its live games over one connection. */
  subscriptions: 256,
  keepaliveSeconds: 120,
  /** What may wait for a device that has stopped reading. */
  backlogBytes: 1024 * 1024,
  rooms: 1000,
  roomTopics: 128,
  roomBytes: 256 * 1024,
  idleRoomMs: 7 * 24 * 3600_000,
  sweepMs: 60_000,
  /** A new room takes the place of one that has been idle this long, when there is no other. */
  spareRoomMs: 10 * 60_000,
};

/** @typedef {typeof LIMITS} Limits */
