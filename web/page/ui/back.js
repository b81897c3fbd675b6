// Makes the browser's Back button close the top dialog or screen before it leaves the page.
//
// Each open thing has an entry in the browser's history. One that closes in another way leaves its
// entry there, for the next to use, since removing an entry is a navigation, and would race with a
// reload or a link. Back passes over such entries.

/** @type {(() => void)[]} what closes each open thing, the top one last */
const closers = [];

/** How many of these entries lead up to the present one. They outlast a reload. */
const depthNow = () => Number(history.state?.depth ?? 0);
let depth = depthNow();

/**
 * @param {() => void} close
 * @param {AbortSignal} signal aborts when the thing closes, in whatever way
 */
export function closeOnBack(close, signal) {
  closers.push(close);
  signal.addEventListener("abort", () => closers.splice(closers.indexOf(close), 1));
  while (depth < closers.length) history.pushState({ depth: ++depth }, "");
}

addEventListener("popstate", () => {
  // Following a link to a "#" part fires this event too.
  const isBack = depthNow() < depth && !location.hash;
  depth = depthNow();
  if (!isBack) return;
  if (closers.length > 0) closers.at(-1)?.();
  else history.back();
});
