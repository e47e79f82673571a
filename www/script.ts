/** The classic script. Loading it twice changes nothing. */
import * as api from "./api.ts";
import { defineElement } from "./player/element.ts";
import { findPacksBy } from "./player/program.ts";

// An inlined script has no address, and its packs are then beside the page.
const base = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;
findPacksBy((file) => (/^(about|blob|data):/.test(base) ? undefined : new URL(file, base)));

if (!Object.hasOwn(globalThis, "BacktrackPlayer")) Object.assign(globalThis, { BacktrackPlayer: { ...api } });
defineElement();
