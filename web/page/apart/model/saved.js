// Two saved copies of one room, made into one. It needs no engine, and checks no signature.

/** @import { Account, Statement } from "./log.js" */
/** @import { SavedRoom } from "./room.js" */

/** @typedef {Pick<SavedRoom, "pass" | "seat" | "secret">} Keys */

/** @type {(account: Account) => number} */
const lastNumber = ({ heading, moves }) => heading.number + moves.length - 1;

/** @type {(later: Statement | null, earlier: Statement | null) => boolean} */
function isAtLeast(later, earlier) {
  if (!later || !earlier) return !earlier;
  const lead =
    later.number - earlier.number || later.count - earlier.count || later.serial - earlier.serial;
  return lead > 0 || (lead === 0 && later.signature >= earlier.signature);
}

/**
 * Whether one account says all that another does. A log holds only its last two games.
 * @type {(whole: Account, part: Account) => boolean}
 */
function covers(whole, part) {
  const hasMoves = part.moves.every((moves, index) => {
    const number = part.heading.number + index;
    const same = whole.moves[number - whole.heading.number];
    return same ? moves.every((move, at) => move === same[at]) : number < lastNumber(whole) - 1;
  });
  return hasMoves && part.statements.every((it, seat) => isAtLeast(whole.statements[seat], it));
}

/**
 * Each value once, in an order that does not depend on where it came from.
 * @type {<T>(values: T[]) => T[]}
 */
const distinct = (values) =>
  [...new Set(values.map((value) => JSON.stringify(value)))].sort().map((it) => JSON.parse(it));

/** @type {(a: Account, b: Account) => number} */
const furthestFirst = (a, b) =>
  lastNumber(b) - lastNumber(a) || Number(b.moves.at(-1)?.length) - Number(a.moves.at(-1)?.length);

/**
 * The result is the same in any order and however often. Where the logs disagree, the one that goes
 * furthest is the `account`, and `spare` keeps the rest, as it does the keys of other devices.
 * @type {(ours: SavedRoom, theirs: SavedRoom) => SavedRoom}
 */
export function mergeRooms(ours, theirs) {
  const both = [ours, theirs];
  const trusted = ours.trusted.map((keys, seat) => distinct([...keys, ...theirs.trusted[seat]]));

  const known = distinct(both.flatMap((room) => [room.account, ...(room.spare?.accounts ?? [])]));
  const [account, ...accounts] = known
    .filter((part) => !known.some((whole) => whole !== part && covers(whole, part)))
    .sort(furthestFirst);

  const [own, ...keys] = distinct(
    both.flatMap(({ pass, seat, secret, spare }) => [
      { pass, seat, secret },
      ...(spare?.keys ?? []),
    ]),
  ).sort((a, b) => Number(a.seat === null) - Number(b.seat === null));

  const { terms, roomKey } = ours;
  const spare = accounts.length + keys.length > 0 && { spare: { accounts, keys } };
  return { terms, roomKey, ...own, trusted, account, ...spare };
}
