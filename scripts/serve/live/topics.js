// The topics of live play: sos/ROOM/…, with one or two more levels.

const TOPIC = /^sos\/([\w-]{16,64})(\/[\w-]{1,32}){1,2}$/;
/** Wildcards are allowed only below a room, so that nobody can list the rooms. */
const FILTER = /^sos\/([\w-]{16,64})(\/([\w-]{1,32}|[+#])){1,2}$/;

/** Take the place of a topic and of a filter that are refused. Nothing passes between them. */
export const UNHEARD = "sos/refused/topic";
export const SILENT = "sos/refused/filter";

/** @type {(topic: string) => string | undefined} */
export const roomOfTopic = (topic) => topic.match(TOPIC)?.[1];

/** @type {(filter: string) => string | undefined} */
export const roomOfFilter = (filter) => filter.match(FILTER)?.[1];

/** @type {(filter: string, topic: string) => boolean} */
export function matches(filter, topic) {
  const [wanted, levels] = [filter.split("/"), topic.split("/")];
  const isOpenEnded = wanted.at(-1) === "#";
  if (isOpenEnded) wanted.pop();
  else if (wanted.length !== levels.length) return false;
  return wanted.every((level, at) => level === "+" || level === levels[at]);
}
