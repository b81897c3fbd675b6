// Makes the browser's Back button close the top dialog or screen before it leaves the page.
//
// Each open thing has an entry in the browser's history. One that closes in another way leaves its
// entry there, for the next to use, since removing an entry is a navigation, and would race with a
// reload or a link. Back passes over such entries. Only where there is no earlier page to pass on to,
// as in an installed app, are they removed.

/** @type {(() => void)[]} what closes each open thing, the top one last */
const closers = [];

/** How many of these entries lead up to the present one. They outlast a reload. */
const depthNow = () => Number(history.state?.depth ?? 0);
let depth = depthNow();
const isFirstPage = history.length === depth + 1;
let isRemoving = false;

function matchEntries() {
  if (isRemoving) return;
  while (depth < closers.length) history.pushState({ ...history.state, depth: ++depth }, "");
  isRemoving = isFirstPage && depth > closers.length;
  if (isRemoving) history.go(closers.length - depth);
}

/**
 * @param {() => void} close
 * @param {AbortSignal} signal aborts when the thing closes, in whatever way
 */
export function closeOnBack(close, signal) {
  closers.push(close);
  signal.addEventListener("abort", () => {
    closers.splice(closers.indexOf(close), 1);
    // Something else often opens in its place.
    setTimeout(matchEntries);
  });
  matchEntries();
}

addEventListener("popstate", () => {
  // Following a link to a "#" part fires this event too, and adds an entry like any of the others.
  if (location.hash && !history.state) history.replaceState({ depth: depth + 1 }, "");
  const isBack = depthNow() < depth && !isRemoving;
  depth = depthNow();
  isRemoving = false;
  if (!isBack) setTimeout(matchEntries);
  else if (closers.length > 0) closers.at(-1)?.();
  else history.back();
});
