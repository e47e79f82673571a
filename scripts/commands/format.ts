import { run, runPackage } from "../shell.ts";
import { ensureTestTools } from "../toolchain.ts";

ensureTestTools();
run("cargo", ["fmt", "--all"]);
runPackage("@biomejs/biome/bin/biome", ["check", "--write", "."]);
