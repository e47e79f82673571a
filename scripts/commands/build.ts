import { bundle } from "../bundle.ts";
import { generate } from "../generate.ts";
import { ensureBuildTools } from "../toolchain.ts";

ensureBuildTools();
await generate();
await bundle();
