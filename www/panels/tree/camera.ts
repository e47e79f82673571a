import type { Zoom } from "../../model/zoom.ts";
import type { TreeNode } from "./model.ts";

/** A node's stretch of the x axis, in pixels. */
export type Span = readonly [left: number, right: number];

/**
 * Which part of the tree is in view.
 *
 * A tree can be 10²⁵ leaves wide, far past a float's precision. So the camera holds the span of one
 * node near the middle of the view, and every other span is worked out from the nearest known edge.
 */
export class Camera {
  /** How far the levels have been dragged up. */
  top = 0;
  #view = 1;
  #anchor: TreeNode;
  #span: Span = [0, 1];
  #spine = new Map<TreeNode, Span>();

  constructor(private readonly root: TreeNode) {
    this.#anchor = root;
  }

  /** What is in view, or `null` if that is the whole tree. */
  get shown(): Zoom | null {
    const [left, right] = this.#span;
    const { path } = this.#anchor;
    if (path.length === 0 && right - left < this.#view + 1) return null;
    return { path, scale: (right - left) / this.#view, middle: (this.#view / 2 - left) / (right - left) };
  }

  get rootSpan(): Span {
    return this.#spine.get(this.root) ?? this.#span;
  }

  /** The nodes whose children the camera stands on. */
  get ancestors(): TreeNode[] {
    return [...this.#spine.keys()].slice(1);
  }

  resize(view: number): void {
    const factor = view / this.#view;
    this.#view = view;
    this.zoom(factor, 0);
  }

  fit(): void {
    this.top = 0;
    this.#settle(this.root, [0, this.#view]);
  }

  pan(by: number): void {
    this.#settle(this.#anchor, [this.#span[0] + by, this.#span[1] + by]);
  }

  zoom(factor: number, at: number): void {
    this.#settle(this.#anchor, [at + (this.#span[0] - at) * factor, at + (this.#span[1] - at) * factor]);
  }

  /** The inverse of `shown`. */
  show(node: TreeNode, scale: number, middle: number): void {
    const width = scale * this.#view;
    const left = this.#view / 2 - middle * width;
    this.#settle(node, [left, left + width]);
  }

  /** Puts a node in the middle, at this width. */
  centre(node: TreeNode, width: number): void {
    this.show(node, width / this.#view, 0.5);
  }

  spanOf(node: TreeNode): Span {
    return (
      this.#spine.get(node) ??
      (node.parent ? this.spansWithin(node.parent, this.spanOf(node.parent))(node) : this.#span)
    );
  }

  /** Gives a function for the spans of a node's children. */
  spansWithin(parent: TreeNode, span: Span): (child: TreeNode) => Span {
    const held = this.#spine.has(parent)
      ? parent.children?.find((child) => this.#spine.has(child))
      : undefined;
    const [left, right] = (held && this.#spine.get(held)) ?? span;
    const [origin, fraction] =
      Math.abs(left) < Math.abs(right) ? [left, held?.from ?? 0] : [right, held?.to ?? 1];
    const width = span[1] - span[0];
    return (child) =>
      this.#spine.get(child) ?? [
        origin + (child.from - fraction) * width,
        origin + (child.to - fraction) * width,
      ];
  }

  #hold(anchor: TreeNode, span: Span): void {
    this.#anchor = anchor;
    this.#span = span;
    this.#spine = new Map([[anchor, span]]);
    for (let [node, [left, right]] = [anchor, span]; node.parent; node = node.parent) {
      const width = (right - left) / (node.to - node.from);
      [left, right] = [left - node.from * width, right + (1 - node.to) * width];
      this.#spine.set(node.parent, [left, right]);
    }
  }

  /** Keeps the tree across the view, then anchors on the deepest wide node under its middle. */
  #settle(anchor: TreeNode, span: Span): void {
    const view = this.#view;
    this.#hold(anchor, span);
    const [left, right] = this.rootSpan;
    const shift = left > 0 ? -left : right < view ? view - right : 0;
    if (right - left <= view) this.#hold(this.root, [0, view]);
    else this.#hold(anchor, [span[0] + shift, span[1] + shift]);

    let [node, held] = [this.root, this.rootSpan];
    for (;;) {
      const spanOf = this.spansWithin(node, held);
      const child = node.children?.find((candidate) => spanOf(candidate)[1] > view / 2);
      if (!child || spanOf(child)[1] - spanOf(child)[0] < view - 0.5) break;
      [node, held] = [child, spanOf(child)];
    }
    // Nothing is gained by zooming on past a node with no more to show.
    const excess = Math.max(1, (held[1] - held[0]) / (view * (node.children?.length || 1) * 2));
    const pull = (x: number): number => view / 2 + (x - view / 2) / excess;
    this.#hold(node, [pull(held[0]), pull(held[1])]);
  }
}
