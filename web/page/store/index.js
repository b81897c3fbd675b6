// The page's store, and every kind of entry in it.

import { GAME } from "./kinds/game.js";
import { MIGRATION } from "./kinds/migration.js";
import { DAILY, LESSON, PUZZLE } from "./kinds/progress.js";
import { RESULT } from "./kinds/result.js";
import { PROFILE, ROOM } from "./kinds/room.js";
import { TOURNAMENT } from "./kinds/tournament.js";
import { Store } from "./store.js";

export const KINDS = [GAME, RESULT, ROOM, TOURNAMENT, PROFILE, LESSON, PUZZLE, DAILY, MIGRATION];

export const store = new Store(KINDS);
