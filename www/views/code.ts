import type { Settings } from "../player/options.ts";
import type { Stage, View } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { currentLine, type Line } from "../problems/listing.ts";
import { templateListing } from "../problems/template.ts";
import { changeDetector, fill, h, panel, reveal } from "./dom.ts";
import { select } from "./fields.ts";
import { textPace } from "./pace.ts";
import { toneOf } from "./tone.ts";

export const LANGUAGE_NAMES: Record<Settings["code-language"], string> = {
  template: "General template",
  pseudocode: "Pseudocode",
  java: "Java",
  python: "Python",
  cpp: "C++",
  javascript: "JavaScript",
};

const KEYWORDS =
  /\b(def|function|public|private|static|boolean|bool|void|int|let|if|else|for each|for|return|[Tt]rue|[Ff]alse)\b/;

function lineElement({ text, note }: Line): HTMLElement {
  const isComment = text.startsWith("#");
  const parts = isComment ? [text] : text.trimStart().split(KEYWORDS);
  const element = h(
    "div",
    { class: text ? `line${isComment ? " comment" : ""}` : "line blank" },
    ...parts.map((part, index) => (index % 2 ? h("b", {}, part) : part)),
  );
  if (note) element.append(" ", h("i", {}, `← ${note}`));
  // As padding, the indent also holds for the rest of a line that wraps.
  element.style.setProperty("--indent", `${text.length - text.trimStart().length}`);
  return element;
}

/** The program, with the line that has just run marked. */
export function codeView(stage: Stage): View {
  const languages = select("Language", (language) => stage.change({ "code-language": language }));
  const listing = h("div", { class: "listing scrolls", tabindex: 0, role: "group", "aria-label": "Listing" });
  const isDue = textPace(stage);
  const listingChanged = changeDetector();
  let lines: Line[] = [];
  return {
    element: panel("code", "Code", [languages.element], listing),
    draw(now) {
      if (!isDue(now)) return;
      const { settings, playback } = stage;
      const { moment } = playback;
      if (listingChanged(playback, settings)) {
        const problem = problemOf(moment);
        const offered = [...problem.languages(moment), "template" as const];
        const language = offered.includes(settings["code-language"])
          ? settings["code-language"]
          : "pseudocode";
        languages.show(language, Object.fromEntries(offered.map((name) => [name, LANGUAGE_NAMES[name]])));
        lines =
          language === "template"
            ? templateListing(moment.snapshot.goal, problem.meanings(moment, settings))
            : problem.listing(moment, language, settings);
        fill(listing, ...lines.map(lineElement));
      }
      listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const line = playback.blurred ? undefined : currentLine(lines, moment);
      const element = line && listing.children[lines.indexOf(line)];
      if (!(element instanceof HTMLElement)) return;
      element.setAttribute("aria-current", "step");
      element.dataset.tone = toneOf(moment);
      reveal(listing, element);
    },
  };
}
