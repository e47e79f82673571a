/** Records the example programs again, after a change to one of them or to a recorder. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { examplePrograms, recordAfresh } from "../examples.ts";
import { joinJava } from "../recorders/java.ts";
import { joinPython } from "../recorders/python.ts";

mkdirSync("target/recorders", { recursive: true });
writeFileSync("target/recorders/record.py", joinPython());
writeFileSync("target/recorders/Record.java", joinJava());
const recorders = {
  python: ["python3", "target/recorders/record.py"],
  java: ["java", "target/recorders/Record.java"],
};

for (const example of examplePrograms()) {
  mkdirSync(dirname(example.recording), { recursive: true });
  writeFileSync(example.recording, recordAfresh(example, recorders[example.language]));
  console.log(example.recording);
}
