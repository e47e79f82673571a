/** Joins the Java recorder's classes into the one file that `java Record.java` runs. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../../recorders/java", import.meta.url));
/** Java's source launcher runs the first class in a file. */
const MAIN = "Record.java";
const IMPORT = /^import .*;\n/gm;
/** Named outright, or else a learner's own Character.java in the same folder would stand in for Java's. */
const FROM_JAVA_LANG =
  `Boolean Byte Character Class Double Enum Error Float Integer Iterable Long Math Number Object
  Override Runnable Runtime Short String StringBuffer StringBuilder System Thread Throwable Void`.split(
    /\s+/,
  );

const USAGE = `/*
 * Records a run of a Java program, for Backtrack Player to play. It needs JDK 17 or later, and nothing else.
 *
 *     java Record.java [--output FILE] [--call EXPRESSION] MAIN.java [OTHER.java...] [-- ARGUMENT...]
 *
 *     java Record.java Queens.java                  writes Queens.recording
 *     java Record.java Queens.java -- 6             gives the program an argument
 *     java Record.java --call "new Solution().solveNQueens(4)" Solution.java
 *
 * The program needs no edit, and its files are not changed. Its input, output and exit code are its own.
 * The recording holds its source, and what it read and printed. Drop the recording on the player's page.
 */
`;

export function joinJava(): string {
  const others = readdirSync(FOLDER).filter((name) => name.endsWith(".java") && name !== MAIN);
  const sources = [MAIN, ...others.sort()].map((name) =>
    readFileSync(join(FOLDER, name), "utf8").replaceAll("\r\n", "\n"),
  );
  const imports = new Set(sources.flatMap((source) => source.match(IMPORT) ?? []));
  for (const name of FROM_JAVA_LANG) imports.add(`import java.lang.${name};\n`);
  const classes = sources.map((source) => source.replace(IMPORT, "").trimStart());
  return [USAGE, [...imports].sort().join(""), ...classes].join("\n");
}
