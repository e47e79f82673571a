import { bundle } from "../bundle.ts";
import { generate } from "../generate.ts";
import { ensureRust } from "../toolchain.ts";
import { unlessUnchanged } from "../unchanged.ts";

ensureRust();
await generate();
await unlessUnchanged(["www", "scripts", "recorders", "package-lock.json", "tsconfig.json"], "dist", bundle);
