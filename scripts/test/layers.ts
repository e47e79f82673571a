/** Holds www/ to the order of its folders. docs/architecture.md says what each is for. */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

/** A folder imports only from those before it. */
const ORDER = [
  "kit",
  "model",
  "engine",
  "playback",
  "panels",
  "share",
  "problems",
  "programs",
  "player",
  "site",
];
const PLAY_ANY_SOURCE = ["playback", "panels", "share"];
const PUBLIC_CONTRACT = ["player/contract.ts", "model/address.ts"];
const MAY_USE_GENERATED = ["model", "engine", "problems", "programs"];

/** The problem whose folder a path is in. */
const problemOf = (path: string): string | undefined => path.match(/^problems\/([^/]+)\//)?.[1];

/** Why one file of www/ must not import another, if it must not. */
function objection(from: string, to: string): string | undefined {
  const [own = "", other = ""] = [from, to].map((path) => path.split("/")[0]);
  // The entry points at the top are no folder.
  if (own === from) return undefined;
  if (!ORDER.includes(own)) return `${own} is not one of the folders`;
  if (other === "generated")
    return MAY_USE_GENERATED.includes(own) ? undefined : `${own} uses nothing generated`;
  if (!ORDER.includes(other) || ORDER.indexOf(other) > ORDER.indexOf(own))
    return `${own} comes before ${other}`;
  if (other === "engine" && PLAY_ANY_SOURCE.includes(own)) return `${own} must work with any source`;
  if (own === "site" && other !== "site" && !PUBLIC_CONTRACT.includes(to))
    return "site uses only the public contract";
  const problem = problemOf(to);
  if (!problem || problem === problemOf(from) || from === "player/problems.ts") return undefined;
  return own === "programs" ? undefined : "only player/problems.ts lists the problems";
}

/** One line for each import, of a value or a type, that breaks the order. */
export function layerFaults(root: string): string[] {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).map((file) =>
    file.replaceAll("\\", "/"),
  );
  return files
    .filter((file) => file.endsWith(".ts") && !file.startsWith("generated/"))
    .flatMap((file) =>
      ts.preProcessFile(readFileSync(`${root}/${file}`, "utf8")).importedFiles.flatMap(({ fileName }) => {
        const why = fileName.startsWith(".") && objection(file, posix.join(posix.dirname(file), fileName));
        return why ? `${root}/${file} imports ${fileName}, but ${why}.` : [];
      }),
    );
}
