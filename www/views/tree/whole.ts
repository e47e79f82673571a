import type { Source } from "../../engine/source.ts";
import type { Path } from "../../engine/types.ts";
import type { Stage } from "../../player/stage.ts";
import { problemOf } from "../../problems/index.ts";
import { changeDetector } from "../dom.ts";
import { compact } from "../format.ts";
import type { Room } from "../surface.ts";
import { Camera, type Span } from "./camera.ts";
import { Drawing, labelWidth, type Point, type TreeLayout, type TreeLook } from "./drawing.ts";
import { isLeaf, TreeModel, type TreeNode } from "./model.ts";
import { holdsSolution, samePath, statusOf } from "./status.ts";

/** A node opens once each of its choices can have this many pixels, or it has this many in all. */
const OPENS_AT = { each: 5, all: 200 };
const NARROWEST_CROSS = 4;

function opens(node: TreeNode, width: number): boolean {
  // A node's siblings hint at how many choices it has, before those have been fetched.
  const choices = node.children?.length ?? (node.parent?.children?.length ?? 0) / 2;
  return !isLeaf(node) && width >= Math.min(OPENS_AT.all, choices * OPENS_AT.each);
}

/** The whole tree, folded to the detail that there is room for. Each subtree has a span of its own. */
export class WholeLayout implements TreeLayout {
  version = 0;
  readonly #model: TreeModel;
  readonly #camera: Camera;
  readonly #resized = changeDetector();
  readonly #moved = changeDetector();
  /** A node to bring into view, once the nodes above it have been fetched. */
  #wanted: Path | undefined;
  #left = 0;

  constructor(
    source: Source,
    private readonly host: Pick<Stage, "redraw" | "report">,
  ) {
    this.#model = new TreeModel(
      source,
      () => this.#changed(),
      (error) => host.report(error),
    );
    this.#camera = new Camera(this.#model.root);
  }

  pan(x: number, y: number): void {
    this.#camera.pan(x);
    this.#camera.top -= y;
    this.#wanted = undefined;
    this.#changed();
  }

  zoom(factor: number, x: number): void {
    this.#camera.zoom(factor, x - this.#left);
    this.#changed();
  }

  fit(): void {
    this.#camera.fit();
    this.#changed();
  }

  draw(room: Room, look: TreeLook): Drawing {
    const { moment, settings, selected } = look;
    const { width, height, em } = room;
    const [camera, problem, drawing] = [this.#camera, problemOf(moment), new Drawing(room)];
    const depths = problem.height(moment);
    const isSlotShown = problem.level(moment, 0, settings) !== undefined;
    this.#left = isSlotShown ? em * 3.4 : 0;
    const view = width - this.#left;
    const rowHeight = Math.max(em * 1.55, Math.min(em * 5, (height - em * 2.2) / depths));
    const unit = Math.min(em * 1.1, rowHeight / 1.9);
    if (this.#resized(view)) camera.resize(view);

    this.#model.beginDrawing();
    for (const ancestor of camera.ancestors) this.#model.childrenOf(ancestor);
    if (this.#moved(moment, selected)) this.#wanted = selected ?? moment.path;
    const depth = this.#approach(view, selected ? em * 2.4 : 0);
    const yOf = (level: number): number => em * 0.8 + level * rowHeight - camera.top;
    if (depth !== undefined)
      camera.top += Math.max(0, yOf(depth) + rowHeight - height) + Math.min(0, yOf(depth) - rowHeight);
    camera.top = Math.max(0, Math.min(camera.top, depths * rowHeight + em * 2.2 - height));

    for (let level = 1; isSlotShown && level <= depths; level++) {
      const text = problem.level(moment, level - 1, settings) ?? "";
      drawing.text({ text, x: 0, y: yOf(level), size: em * 0.8, fill: "muted", align: "start" });
    }

    const visit = (node: TreeNode, span: Span, parent: Point | undefined): void => {
      // A node sits over the part of its span that is in view, so ancestors never scroll away.
      const [left, right] = [Math.max(span[0], 0), Math.min(span[1], view)];
      const point = { x: this.#left + (left + right) / 2, y: yOf(node.path.length) };
      const isRefused = node.branch?.open === false;
      if (right - left < (isRefused ? NARROWEST_CROSS : 0.5) || point.y > height + rowHeight) return;
      const children = opens(node, span[1] - span[0]) ? this.#model.childrenOf(node) : undefined;
      const text = node.branch ? problem.label(moment, node.branch.choice, isSlotShown, settings) : "";
      drawNode(
        drawing,
        node,
        { point, parent, room: right - left, unit, text, isFolded: !children && !isLeaf(node) },
        look,
      );
      if (!children) return;
      const spanOf = camera.spansWithin(node, span);
      for (const child of children) visit(child, spanOf(child), point);
    };
    visit(this.#model.root, camera.rootSpan, undefined);
    return drawing;
  }

  dispose(): void {
    this.#model.dispose();
  }

  #changed(): void {
    this.version++;
    this.host.redraw();
  }

  /** Brings the wanted node into view, at least `readable` wide, and gives the depth that it got to. */
  #approach(view: number, readable: number): number | undefined {
    if (!this.#wanted) return undefined;
    const widthOf = (node: TreeNode): number => this.#camera.spanOf(node)[1] - this.#camera.spanOf(node)[0];
    let node = this.#model.root;
    for (const index of this.#wanted) {
      if (readable === 0 && !opens(node, widthOf(node))) break;
      const children = this.#model.childrenOf(node);
      if (!children) return undefined;
      const child = children[index];
      if (!child) break;
      node = child;
    }
    this.#wanted = undefined;
    const [left, right] = this.#camera.spanOf(node);
    const siblings = node.parent?.children?.length ?? 1;
    const opened = Math.min(OPENS_AT.all, siblings * OPENS_AT.each) * (node.to - node.from);
    const width = readable > 0 ? Math.max(right - left, readable, opened + 1) : right - left;
    const inView = Math.min(right, view) - Math.max(left, 0);
    if (inView < Math.min(width, view / 4) - 0.5) this.#camera.centre(node, width);
    return node.path.length;
  }
}

interface Place {
  point: Point;
  parent: Point | undefined;
  /** The width that is its own. Nothing of it is drawn wider. */
  room: number;
  unit: number;
  text: string;
  isFolded: boolean;
}

function drawNode(
  drawing: Drawing,
  node: TreeNode,
  { point, parent, room, unit, text, isFolded }: Place,
  look: TreeLook,
): void {
  const { bulk, path } = node;
  const status = statusOf(path, look.moment);
  const isActive = status === "current" || status === "testing";
  const isRefused = node.branch?.open === false;
  const radius = Math.min(unit * (parent ? 0.78 : 0.45), room * 0.46);
  const paint = isActive ? (isRefused ? "conflict" : "accent") : "muted";
  if (parent) drawing.edge(parent, point, isActive || status === "past" ? paint : "faint", false);
  drawing.spots.push({ ...point, path, bulk: parent ? bulk : undefined });
  if (samePath(look.selected, path)) drawing.ring(point, radius + 3);
  if (isRefused) {
    drawing.refused(
      point,
      Math.min(unit * 0.3, room * 0.3),
      status === "future" ? "muted" : "conflict",
      isActive,
    );
    return;
  }

  const isFruitful = holdsSolution(bulk);
  const hasDisc = radius >= 7 || !isFolded;
  const fits = labelWidth(text, radius * 1.2) + radius * 0.6 <= room;
  const style = status === "current" ? "filled" : status === "future" && radius >= 7 ? "dashed" : "outlined";
  if (hasDisc) drawing.node(point, radius, paint, style, fits ? text : "");
  const below = { x: point.x, y: point.y + (hasDisc ? radius : 0) + unit * (hasDisc ? 0.75 : 0.2) };
  if (!isFolded) {
    if (isLeaf(node) && isFruitful)
      drawing.solution({ x: point.x, y: point.y + radius + unit * 0.35 }, Math.min(unit * 0.4, room * 0.45));
    return;
  }
  drawing.folded(below, unit * 0.7, status === "future" ? "faint" : paint, Math.min(unit * 0.9, room * 0.42));
  if (isFruitful)
    drawing.solution({ x: below.x, y: below.y + unit * 0.6 }, Math.min(unit * 0.34, room * 0.45));
  if (!bulk || !parent) return;
  const size = "estimate" in bulk ? `≈${compact(Math.round(bulk.estimate))}` : compact(bulk.nodes);
  if (labelWidth(size, unit * 0.75) + unit * 0.5 < room)
    drawing.text({ text: size, x: below.x, y: below.y + unit * 1.5, size: unit * 0.75, fill: "muted" });
}
