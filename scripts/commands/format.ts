import { run, runPackage } from "../shell.ts";
import { formatPython } from "../test/python.ts";
import { ensureRustLinters } from "../toolchain.ts";

ensureRustLinters();
run("cargo", ["fmt", "--all"]);
runPackage("@biomejs/biome/bin/biome", ["check", "--write", "."]);
formatPython();
