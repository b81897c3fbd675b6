// The dialogs load on demand, in one piece.

export { openHelp as help } from "./help.js";
export { openOpen as open } from "./open.js";
export { openRecent as recent } from "./recent.js";
export { openPlayers as players } from "./seats.js";
export { openSettings as settings } from "./settings.js";
export { openSetup as setup } from "./setup.js";
export { openShare as share } from "./share.js";
