// What the page loads when it first meets a game played apart.

import { followRooms } from "../rooms.js";
import { installStanding } from "./standing.js";

export { keeperOfRoom } from "../rooms.js";
export { openLink } from "./arrival.js";
export { openStart } from "./start.js";

installStanding();
followRooms();
