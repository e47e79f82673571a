/** How the editor colours each language. */
import { StreamLanguage } from "@codemirror/language";
import { python } from "@codemirror/legacy-modes/mode/python";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";

const JAVA_WORDS = `abstract assert boolean break byte case catch char class continue default do double else enum
  extends false final finally float for if implements import instanceof int interface long new null package private
  protected public record return short static super switch this throw throws true try var void while yield`;

/** Java is only listed, never edited. CodeMirror's own mode would bring a dozen other languages with it. */
const java = simpleMode({
  start: [
    { regex: /\/\/.*/, token: "comment" },
    { regex: /\/\*/, token: "comment", next: "comment" },
    { regex: /"""/, token: "string", next: "block" },
    { regex: /"(?:[^\\"]|\\.)*"?|'(?:[^\\']|\\.)*'?/, token: "string" },
    { regex: new RegExp(`(?:${JAVA_WORDS.split(/\s+/).join("|")})\\b`), token: "keyword" },
    { regex: /[\w$]+/, token: null },
  ],
  comment: [
    { regex: /.*?\*\//, token: "comment", next: "start" },
    { regex: /.+/, token: "comment" },
  ],
  block: [
    { regex: /.*?"""/, token: "string", next: "start" },
    { regex: /.+/, token: "string" },
  ],
});

export const LANGUAGES = new Map([
  ["python", StreamLanguage.define(python)],
  ["java", StreamLanguage.define(java)],
]);
