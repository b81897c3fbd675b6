// What the page loads when it first meets a game played apart.

import { adoptStyles } from "../../ui/dom.js";
import { followRooms } from "../rooms.js";
import styles from "./apart.css";
import { installStanding } from "./standing.js";

export { keeperOfRoom } from "../rooms.js";
export { openLink } from "./arrival.js";
export { openStart } from "./start.js";

adoptStyles(styles);
installStanding();
followRooms();
