/** The sheets that say how to bring a program in. */
import { button, h, replaceContent } from "../kit/dom.ts";
import { counted } from "../kit/format.ts";
import { type Locate, offered } from "../kit/pack.ts";
import { copyField, Saver } from "../share/files.ts";
import { type Draft, deleteDraft, savedDrafts } from "./drafts.ts";
import { type NamedFile, picked } from "./files.ts";
import { shortened, visible } from "./telling/notation.ts";

const RECORDERS = {
  python: { title: "Python", file: "record.py", command: "python3 record.py", needs: "Python 3.9 or later" },
  java: { title: "Java", file: "Record.java", command: "java Record.java", needs: "JDK 17 or later" },
};
const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export interface Ways {
  locate: Locate;
  openFiles(files: NamedFile[]): void;
  openDraft(draft: Draft): void;
}

function picker(
  label: string,
  openFiles: Ways["openFiles"],
  kind: "multiple" | "webkitdirectory",
): HTMLElement {
  const input = h("input", {
    type: "file",
    class: "unseen",
    [kind]: true,
    onchange: () => openFiles(picked(input.files ?? [])),
  });
  return h("label", { class: "picker" }, input, label);
}

/** offline.html holds the recorders itself. */
function download(file: string, locate: Locate): HTMLElement[] {
  const text = offered(file);
  if (typeof text !== "string")
    return [
      h("a", { href: locate(file)?.href ?? file, download: file, target: "_blank" }, `Download ${file}`),
    ];
  const saver = new Saver();
  return [
    button(`Download ${file}`, () => saver.save(file, () => new Blob([text])), { class: "link" }),
    saver.element,
  ];
}

function instructions(language: keyof typeof RECORDERS, program: string, locate: Locate): HTMLElement[] {
  const { title, file, command, needs } = RECORDERS[language];
  // A stranger's file name must not become part of a command.
  const name = /^\w[\w.-]*$/.test(program) ? program : "Main.java";
  const line = copyField(`${title} in a terminal`, 1);
  line.show(`${command} ${name}`);
  return [
    line.element,
    h(
      "p",
      { class: "note" },
      ...download(file, locate),
      ` and put it beside your program. It needs ${needs}.`,
    ),
  ];
}

const AFTERWARDS = "That writes a .recording file. Drop it on the player, or open it here.";

function draftItem(draft: Draft, open: Ways["openDraft"]): HTMLElement {
  const name = shortened(visible(draft.name), 30);
  const about = `${counted(draft.source.trimEnd().split("\n").length, "line")}, ${WHEN.format(draft.savedAt)}`;
  const remove = (): void => {
    // The second press is the one that counts, as there is no other copy.
    if (deletion.textContent === "Delete") {
      deletion.replaceChildren("Really delete");
      return;
    }
    deleteDraft(draft);
    replaceContent(item, h("span", { class: "note", role: "status" }, `${name} has been deleted.`));
  };
  const deletion = button("Delete", remove, { class: "small" });
  const item = h(
    "li",
    { class: "row draft" },
    button(name, () => open(draft), { class: "link" }),
    h("span", { class: "note" }, about),
    deletion,
  );
  return item;
}

export function openSheet({ locate, openFiles, openDraft }: Ways): HTMLElement {
  const drafts = savedDrafts();
  return h(
    "div",
    { class: "form" },
    h(
      "p",
      {},
      "Open a Python file, a recording, or a folder of recordings. You can also drop them on the player. Nothing leaves this device.",
    ),
    h(
      "div",
      { class: "row" },
      picker("Choose a file", openFiles, "multiple"),
      picker("Choose a folder", openFiles, "webkitdirectory"),
    ),
    drafts.length > 0 &&
      h(
        "div",
        {},
        h("b", {}, "Your drafts"),
        h("ul", { class: "drafts" }, ...drafts.map((draft) => draftItem(draft, openDraft))),
      ),
    ...instructions("java", "Queens.java", locate),
    ...instructions("python", "queens.py", locate),
    h("p", { class: "note" }, AFTERWARDS),
  );
}

export function javaSheet({ locate, openFiles }: Ways, name: string): HTMLElement {
  return h(
    "div",
    { class: "form" },
    h("p", {}, "Java does not run in the page. Record it on a computer, with no change to your code."),
    ...instructions("java", name, locate),
    h("p", {}, AFTERWARDS),
    h("div", { class: "row" }, picker("Choose the recording", openFiles, "multiple")),
  );
}
