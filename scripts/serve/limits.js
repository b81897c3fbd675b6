const KIB = 1024;
const MIB = 1024 * KIB;

/**
 * What the server allows. docs/web-developers/hosting.md states them, and allowances.js says how a
 * pool is shared. One address must have room for a tournament of 40.
 */
export const LIMITS = {
  // Pools, which all addresses share.
  sockets: { size: 40_000, share: 16 },
  downloads: { size: 40_000, share: 16 },
  connections: { size: 10_000, share: 32 },
  backlogBytes: { size: 512 * MIB, share: 16 },
  storedBytes: { size: 256 * MIB, share: 16 },

  // Rates for each address. Packets and bytes count in both directions.
  requests: { perSecond: 50, burst: 6000 },
  arrivals: { perSecond: 10, burst: 1000 },
  packets: { perSecond: 2000, burst: 20_000 },
  bytes: { perSecond: 3 * MIB, burst: 96 * MIB },

  // For each connection.
  devicePackets: { perSecond: 40, burst: 600 },
  deviceBacklogBytes: 4 * MIB,
  packetBytes: 32 * KIB,
  subscriptions: 256,
  keepaliveSeconds: 120,

  // For each room.
  roomTopics: 128,
  roomBytes: 2 * MIB,
  idleRoomDays: 31,
};

/** @typedef {typeof LIMITS} Limits */
