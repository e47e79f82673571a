/** The classic script. Loading it twice changes nothing. */
import * as api from "./api.ts";
import { defineElement } from "./player/element.ts";

if (!Object.hasOwn(globalThis, "BacktrackPlayer")) Object.assign(globalThis, { BacktrackPlayer: { ...api } });
defineElement();
