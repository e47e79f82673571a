/** Finds the browsers and compilers that the tests use, and installs them where apt allows. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, output, run, which } from "./shell.ts";
import { TOOL_CACHE } from "./toolchain.ts";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findChromium(): string | undefined {
  return (
    process.env.CHROMIUM ??
    which("chromium", "chromium-browser", "google-chrome") ??
    (existsSync(MAC_CHROME) ? MAC_CHROME : undefined)
  );
}

export const findFirefox = (): string | undefined => process.env.FIREFOX ?? which("firefox", "firefox-esr");

/** Installs Debian packages if that needs no password. */
function aptInstall(packages: string[]): void {
  if (packages.length === 0 || !which("apt-get")) return;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && output("sudo", ["-n", "id", "-u"]) !== "0") return;
  const apt = (args: string[]): boolean => {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
    return attempt(isRoot ? "env" : "sudo", command, { seconds: 900 });
  };
  apt(["update"]);
  apt(["install", "-y", ...packages]);
}

export function ensureChromium(): void {
  const isReady = (): boolean => Boolean(findChromium() && which("chromedriver"));
  if (!isReady()) aptInstall(["chromium", "chromium-driver"]);
  if (!isReady()) {
    throw new Error(
      "This needs Chromium or Chrome (on PATH, or named by CHROMIUM) and its chromedriver on PATH.",
    );
  }
}

/** Outside CI, a missing compiler or Firefox only skips its own tests. */
export function ensureExtrasInCi(): void {
  if (!process.env.CI) return;
  if (!findFirefox()) aptInstall(["firefox-esr"]);
  const packages = { javac: "default-jdk-headless", "g++": "g++", python3: "python3" };
  aptInstall(Object.entries(packages).flatMap(([program, name]) => (which(program) ? [] : [name])));
}

const MKDOCS = "1.6.1";

/** The path of MkDocs, which is installed into the tool cache once. */
export function ensureMkDocs(): string {
  const folder = join(TOOL_CACHE, `mkdocs-${MKDOCS}`);
  const program = join(folder, "bin", "mkdocs");
  if (existsSync(program)) return program;
  if (!attempt("python3", ["-m", "venv", folder])) {
    aptInstall(["python3-venv"]);
    run("python3", ["-m", "venv", folder]);
  }
  run(join(folder, "bin", "pip"), ["install", "--quiet", `mkdocs==${MKDOCS}`], { seconds: 600 });
  return program;
}
