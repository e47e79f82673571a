import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where set-up puts what it installs. It is outside the checkout, so that a fresh clone finds it all there. */
export const TOOL_CACHE = resolve(
  process.env.BACKTRACK_TOOLS ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "backtrack-player"),
);
