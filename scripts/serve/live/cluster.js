// A broker outside the server, of several nodes. Each device is joined to one of them, so any number
// of servers can stand in front of one cluster.

import { once } from "node:events";
import { connect } from "node:net";
import { unescape as decode } from "node:querystring";
import { pipeline } from "node:stream";

const MQTT_PORT = 1883;
/** Well within the time for which a page waits before it dials again. */
const CONNECT_MS = 2000;

/** @param {URL} node */
async function dial({ hostname, port }) {
  const host = hostname.replace(/^\[|\]$/g, "");
  const socket = connect({ host, port: Number(port || MQTT_PORT), noDelay: true });
  socket.setTimeout(CONNECT_MS, () => socket.destroy(new Error("no answer")));
  await once(socket, "connect");
  return socket.setTimeout(0);
}

/**
 * @param {URL[]} nodes
 * @param {import("../log.js").Log} log
 * @returns {import("./index.js").Broker}
 */
export function clusterBroker(nodes, log) {
  let turn = 0;

  /** The nodes take turns, and one that is down is passed over. */
  async function reachAny() {
    const first = turn++ % nodes.length;
    for (const node of [...nodes.slice(first), ...nodes.slice(0, first)]) {
      try {
        return { node, socket: await dial(node) };
      } catch (error) {
        log(`Cannot reach ${node.host} in the cluster: ${Object(error).message}.`);
      }
    }
    return undefined;
  }

  return {
    async serve(connection) {
      const reached = await reachAny();
      if (!reached) return void connection.destroy();
      const { node, socket } = reached;
      connection.start(loginOf(node));
      pipeline(connection, socket, connection, () => connection.destroy());
    },
    async fault() {
      const reached = await reachAny();
      reached?.socket.destroy();
      return reached ? undefined : "No node of the cluster answers.";
    },
    close() {},
  };
}

/** @param {URL} node */
const loginOf = ({ username, password }) =>
  username ? { username: decode(username), password: Buffer.from(decode(password)) } : {};
