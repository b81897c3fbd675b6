/**
 * Says where to play.
 * @param {{ address: string, port: number }} listening
 * @param {ReturnType<typeof import("node:os").networkInterfaces>} interfaces
 */
export function welcome({ address, port }, interfaces) {
  const url = (/** @type {string} */ ip) => `http://${ip.includes(":") ? `[${ip}]` : ip}:${port}/`;
  if (address !== "0.0.0.0" && address !== "::") return `Play SOS at ${url(address)}`;

  const shared = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((own) => url(own.address));
  if (shared.length === 0) {
    return `Play SOS at ${url("127.0.0.1")}\nThis computer is on no network, so nobody can join.`;
  }
  return (
    `Play SOS at ${shared.join("\n         or ")}\n` +
    "Give that address to others on this network. Use it yourself too: invitations start with it."
  );
}
