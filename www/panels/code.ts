import { changeDetector, fill, h, panel, reveal } from "../kit/dom.ts";
import { select } from "../kit/fields.ts";
import type { View } from "../kit/view.ts";
import type { Stage } from "../model/stage.ts";
import type { CodeLine } from "../model/view.ts";
import { textPace } from "./pace.ts";
import type { Show } from "./show.ts";

const KEYWORDS =
  /\b(def|function|public|private|static|boolean|bool|void|int|let|if|else|for each|for|return|[Tt]rue|[Ff]alse)\b/;

function lineElement({ text, note }: CodeLine): HTMLElement {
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
export function codeView(stage: Stage, show: Show): View {
  const languages = select("Language", (language) => stage.change({ "code-language": language }));
  const listing = h("div", { class: "listing scrolls", tabindex: 0, role: "group", "aria-label": "Listing" });
  const isDue = textPace(stage, show);
  const listingChanged = changeDetector();
  return {
    element: panel("code", "Code", [languages.element], listing),
    draw(now) {
      if (!isDue(now)) return;
      const { moment, blurred } = show.transport;
      const {
        language,
        languages: offered,
        lines,
        current,
      } = show.view.listing(moment, stage.settings["code-language"]);
      languages.show(language, offered);
      if (listingChanged(lines)) fill(listing, ...lines.map(lineElement));
      listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const element = current && !blurred && listing.children[lines.indexOf(current)];
      if (!(element instanceof HTMLElement)) return;
      element.setAttribute("aria-current", "step");
      element.dataset.tone = moment.tone;
      reveal(listing, element);
    },
  };
}
