// A broker outside the server, of several nodes. Each device is joined to one of them, so any number
// of servers can stand in front of one cluster.

import { connect } from "node:net";
import { unescape as decode } from "node:querystring";
import { pipeline } from "node:stream";

const MQTT_PORT = 1883;
/** Well within the time for which a page waits before it dials again. */
const CONNECT_MS = 3000;

/**
 * @param {URL[]} nodes
 * @param {import("../log.js").Log} log
 * @returns {import("./index.js").Broker}
 */
export function clusterBroker(nodes, log) {
  /** @type {Set<URL>} Those that did not answer when they were last tried. */
  const lost = new Set();
  let turn = 0;
  return {
    // A device whose node is lost dials again within a second, and gets the next one.
    serve(connection) {
      const node = nodes[turn++ % nodes.length];
      const { hostname, port, username, password } = node;
      if (username) {
        connection.login = { username: decode(username), password: Buffer.from(decode(password)) };
      }
      const host = hostname.replace(/^\[|\]$/g, "");
      const socket = connect({ host, port: Number(port || MQTT_PORT), noDelay: true });
      socket.setTimeout(CONNECT_MS, () => socket.destroy(new Error("No answer")));
      const onLost = (/** @type {Error} */ { message }) => {
        lost.add(node);
        log(`Cannot reach ${node.host} in the cluster: ${message}.`);
        connection.destroy();
      };
      socket.once("error", onLost).once("connect", () => {
        lost.delete(node);
        socket.setTimeout(0).off("error", onLost);
        pipeline(connection, socket, connection, () => connection.destroy());
      });
    },
    fault: () => (lost.size === nodes.length ? "No node of the cluster answers." : undefined),
    close() {},
  };
}
