import { isAbort } from "../../engine/slices.ts";
import { listSolutions } from "../../engine/solutions.ts";
import type { Stage, View } from "../../player/stage.ts";
import { tuple, wordsFor } from "../../problems/queens/words.ts";
import { button, changeDetector, fill, h, panel, setAvailable, setText } from "../../views/dom.ts";
import { numberField, segments } from "../../views/fields.ts";
import { grouped, messageOf } from "../../views/format.ts";
import { icon } from "../../views/icons.ts";
import { Surface } from "../../views/surface.ts";
import { solutionScene } from "./plot.ts";

const PER_PAGE = { solutions: 24, families: 12 };

/** Opens Watch on the step where backtracking finds this solution. */
function watch(stage: Stage, rows: number[]): void {
  if (!stage.change({ mode: "watch", strategy: null, given: null, goal: "all" })) return;
  const { playback } = stage;
  playback.visit(rows.map((row) => row - 1)).then((arrived) => {
    if (arrived) playback.advance("step", 1);
  });
}

/** The solutions, a page at a time. `totalOf` gives their number once it has been counted. */
export function galleryView(
  stage: Stage,
  sizeOf: () => number,
  totalOf: (byFamily: boolean) => bigint | undefined,
): View {
  const requestChanged = changeDetector();
  let thumbnails: { surface: Surface; rows: number[] }[] = [];
  let work: AbortController | undefined;
  let hasMore = false;

  const turnTo = (page: string): boolean => stage.change({ page });
  const grouping = segments("Grouping", (gallery) => stage.change({ gallery, page: null }));
  const previous = button(icon("back"), () => turnTo(`${stage.settings.page - 1n}`), {
    "aria-label": "Previous page",
  });
  const next = button(icon("forward"), () => turnTo(`${stage.settings.page + 1n}`), {
    "aria-label": "Next page",
  });
  const [field, pages] = [numberField("Page", turnTo), h("span")];
  const [list, status] = [h("div"), h("p", { class: "note", role: "status" })];

  const clear = (): void => {
    work?.abort();
    for (const { surface } of thumbnails) surface.dispose();
    thumbnails = [];
  };
  const thumbnail = (rows: number[], caption = ""): HTMLElement => {
    const surface = new Surface(stage);
    thumbnails.push({ surface, rows });
    return button([surface.element, caption], () => watch(stage, rows), {
      class: "thumbnail",
      "aria-label": `Watch solution ${caption && `${caption} `}${tuple(rows)}`,
    });
  };
  const load = async (n: number, kind: keyof typeof PER_PAGE, page: bigint): Promise<void> => {
    clear();
    work = new AbortController();
    const [length, byFamily] = [PER_PAGE[kind], kind === "families"];
    const skip = (page - 1n) * BigInt(length);
    hasMore = false;
    fill(list);
    setText(status, "Searching…");
    try {
      const isPastTheEnd = skip >= (totalOf(byFamily) ?? 2n ** 63n);
      const entries = isPastTheEnd ? [] : await listSolutions(n, byFamily, skip, length + 1, work.signal);
      hasMore = entries.length > length;
      const items = entries.slice(0, length).map((members, index) => {
        const rank = grouped(skip + BigInt(index + 1));
        if (!byFamily) return thumbnail(members[0] ?? [], rank);
        return h(
          "div",
          { role: "group", "aria-label": `Family ${rank}` },
          h("b", {}, `Family ${rank}`),
          h("div", { class: "thumbnails" }, ...members.map((rows) => thumbnail(rows))),
        );
      });
      list.className = byFamily ? "families" : "thumbnails";
      fill(list, ...items);
      const nothing = page > 1n ? `There is no page ${grouped(page)}.` : "This board has no solution.";
      setText(status, entries.length > 0 ? "Choose one to watch it being found." : nothing);
    } catch (error) {
      if (!isAbort(error)) setText(status, messageOf(error));
    }
    stage.redraw();
  };

  return {
    element: panel(
      "gallery",
      "The solutions",
      [grouping.element, h("span", { class: "row" }, previous, "Page", field.element, pages, next)],
      status,
      list,
    ),
    draw() {
      const { settings } = stage;
      const { gallery, page } = settings;
      if (stage.visible && requestChanged(sizeOf(), gallery, page)) load(sizeOf(), gallery, page);
      grouping.show(gallery, { solutions: "In order", families: "By symmetry" });
      field.show(grouped(page));
      const [total, length] = [totalOf(gallery === "families"), BigInt(PER_PAGE[gallery])];
      setText(pages, total ? `of ${grouped((total + length - 1n) / length)}` : "");
      setAvailable(previous, page > 1n);
      setAvailable(next, hasMore);
      for (const { surface, rows } of thumbnails)
        surface.paint([settings.orientation], (room) => solutionScene(rows, room, wordsFor(settings)));
    },
    dispose: clear,
  };
}
