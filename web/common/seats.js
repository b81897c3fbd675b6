/** Who sits at a game, and what each of them is called. */

/**
 * @typedef {object} Seat
 * @property {"human" | "computer" | "remote"} kind A remote player moves on another device.
 * @property {number} [strength] A computer's, from 1 to 12.
 * @property {number} ink From 1 to 6. It stays with a player who changes seats.
 * @property {string} name "" takes the default.
 * @property {number} [number] The 2 of "Player 2"; by default the ink.
 */
/** @typedef {"you" | "player" | "computer" | "computerNumbered" | "namesake"} NameKey */
/** @typedef {(key: NameKey, values: { name?: string, number: number }) => string} SayName */

export const INKS = [1, 2, 3, 4, 5, 6];

/**
 * Reads one word of the `seats` attribute.
 * @param {string} word
 * @returns {Pick<Seat, "kind" | "strength"> | undefined}
 */
export function readSeat(word) {
  if (word === "human" || word === "remote") return { kind: word };
  const strength = Number(word.split(":")[1]);
  return /^strength:([1-9]|1[0-2])$/.test(word) ? { kind: "computer", strength } : undefined;
}

/** @type {(seat: Pick<Seat, "kind" | "strength">) => string} */
export function writeSeat({ kind, strength }) {
  return kind === "computer" ? `strength:${strength}` : kind;
}

/** @type {(seat: Seat, seats: readonly Seat[]) => boolean} */
const isOnlyOfItsKind = (seat, seats) =>
  seats.filter(({ kind }) => kind === seat.kind).length === 1;

/**
 * Whether the seat is spoken to, as in "Your turn", for want of a name or a rival to that title.
 * @type {(seat: Seat, seats: readonly Seat[]) => boolean}
 */
export const isYou = (seat, seats) =>
  seat.kind === "human" && !seat.name && isOnlyOfItsKind(seat, seats);

/** @type {(seat: Seat, seats: readonly Seat[]) => NameKey} */
function defaultName(seat, seats) {
  if (seat.kind !== "computer") return isYou(seat, seats) ? "you" : "player";
  return isOnlyOfItsKind(seat, seats) ? "computer" : "computerNumbered";
}

/**
 * Keeps right-to-left letters, and controls of direction, from reordering the text round a name.
 * @param {string} name
 */
function isolate(name) {
  const inner = name.replace(/[\u2066-\u2069]/g, "");
  const reorders = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\p{Bidi_C}]/u.test(inner);
  return reorders ? `\u2068${inner}\u2069` : inner;
}

/**
 * Each seat's name as it is shown. Of those who share a name, all but the first get their numbers.
 * @type {(seats: readonly Seat[], say: SayName) => string[]}
 */
export function namesOf(seats, say) {
  const numbers = seats.map(({ number, ink }) => number ?? ink);
  const names = seats.map(
    (seat, at) => isolate(seat.name) || say(defaultName(seat, seats), { number: numbers[at] }),
  );
  return names.map((name, at) =>
    names.some((other, rival) => other === name && numbers[rival] < numbers[at])
      ? say("namesake", { name, number: numbers[at] })
      : name,
  );
}

/**
 * Gives a `<sos-board>` its players.
 * @param {{ seats: string, inks: string, names: readonly string[] }} board
 * @param {readonly Seat[]} seats
 * @param {SayName} say
 */
export function seatPlayers(board, seats, say) {
  board.seats = seats.map(writeSeat).join(" ");
  board.inks = seats.map(({ ink }) => ink).join(" ");
  board.names = namesOf(seats, say).map((name, at) => (isYou(seats[at], seats) ? "" : name));
}
