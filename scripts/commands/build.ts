import { bundle } from "../bundle.ts";
import { generate } from "../generate.ts";
import { ensureRust } from "../toolchain.ts";

ensureRust();
await generate();
await bundle();
