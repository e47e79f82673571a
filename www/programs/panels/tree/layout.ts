/** Where the calls go. Widths are in characters, and no two edges cross. */
import { compact } from "../../../kit/format.ts";
import { countUpTo, firstFailing } from "../../engine/sorted.ts";
import type { CallTree } from "./calls.ts";

const PADDING = 2;
const GAP = 1;
/** A tree that is bigger than this is shown along the calls in progress. */
const WHOLE = { calls: 150, widths: 2.5 };
const MOST_ROWS = 24;
const MORE_WIDTH = 7;

export interface Node {
  /** The call, or the nearest of those that it stands for. */
  call: number;
  /** For a node that stands for calls which are left out, what it says. */
  more?: string;
  /** How many calls under it are not drawn. */
  folded?: number;
  row: number;
  /** Its middle. */
  x: number;
  width: number;
  parent: Node | undefined;
}

export interface Layout {
  nodes: Node[];
  width: number;
  rows: number;
}

/** With room for its result, so that nothing moves as it returns. */
function widthOf(tree: CallTree, call: number, folded = 0): number {
  const { text, result } = tree.label(call);
  return text.length + (result ? result.length + 3 : 0) + (folded ? compact(folded).length + 2 : 0) + PADDING;
}

const measured = (nodes: Node[], width: number): Layout => ({
  nodes,
  width,
  rows: nodes.reduce((most, { row }) => Math.max(most, row + 1), 0),
});

/** Every call, each over its children. Nothing, if that would be too big for the room. */
export function wholeLayout(tree: CallTree, room: number): Layout | undefined {
  const roots = tree.children();
  if (roots.length > WHOLE.calls || roots.reduce((sum, root) => sum + 1 + tree.below(root), 0) > WHOLE.calls)
    return undefined;
  const nodes: Node[] = [];
  /** How far right each row is taken. A subtree tucks in under its neighbour where it can. */
  const edges: number[] = [];
  const place = (call: number, row: number, parent?: Node): Node => {
    const node: Node = { call, row, parent, x: 0, width: widthOf(tree, call) };
    const [first, before] = [nodes.push(node), [...edges]];
    const children = [...tree.children(call)].map((child) => place(child, row + 1, node));
    const least = (before[row] ?? 0) + node.width / 2;
    const middle = ((children[0]?.x ?? least) + (children.at(-1)?.x ?? least)) / 2;
    node.x = Math.max(middle, least);
    for (const below of nodes.slice(first)) below.x += node.x - middle;
    for (const each of nodes.slice(first - 1)) edges[each.row] = each.x + each.width / 2 + GAP;
    return node;
  };
  for (const root of roots) place(root, 0);
  const layout = measured(nodes, Math.max(GAP, ...edges) - GAP);
  if (layout.width > room * WHOLE.widths || layout.rows > MOST_ROWS) return undefined;
  for (const node of nodes) node.x += Math.max(room - layout.width, 0) / 2;
  return layout;
}

/** As many siblings as fit around the one at `focus`, centred under their parent. */
function layRow(
  tree: CallTree,
  calls: Uint32Array,
  focus: number,
  open: number | undefined,
  row: number,
  room: number,
  parent?: Node,
): Node[] {
  const nodeAt = (index: number): Node => {
    const call = calls[index] ?? 0;
    const folded = call === open ? 0 : tree.below(call);
    return { call, folded, row, parent, x: 0, width: widthOf(tree, call, folded) };
  };
  const nodes = [nodeAt(focus)];
  let [first, last] = [focus, focus];
  const used = (): number =>
    nodes.reduce((sum, { width }) => sum + width + GAP, 0) +
    (Number(first > 0) + Number(last < calls.length - 1)) * (MORE_WIDTH + GAP);
  while (first > 0 || last < calls.length - 1) {
    const goesLeft = first > 0 && (last === calls.length - 1 || focus - first <= last - focus);
    const next = nodeAt(goesLeft ? first - 1 : last + 1);
    const freed = (goesLeft ? first === 1 : last === calls.length - 2) ? MORE_WIDTH + GAP : 0;
    if (used() + next.width - freed > room) break;
    if (goesLeft) first -= Math.sign(nodes.unshift(next));
    else last += Math.sign(nodes.push(next));
  }
  const more = (index: number, count: number): Node[] =>
    count > 0
      ? [
          {
            call: calls[index] ?? 0,
            more: `${compact(count)} more`,
            row,
            parent,
            x: 0,
            width: MORE_WIDTH + GAP,
          },
        ]
      : [];
  const all = [...more(first - 1, first), ...nodes, ...more(last + 1, calls.length - 1 - last)];
  const width = all.reduce((sum, node) => sum + node.width + GAP, -GAP);
  let left = Math.max(0, Math.min((parent?.x ?? room / 2) - width / 2, room - width));
  for (const node of all) {
    node.x = left + node.width / 2;
    left += node.width + GAP;
  }
  return all;
}

/** A row for each call in progress, with its siblings, and one for the calls that the innermost makes. */
export function pathLayout(tree: CallTree, path: number[], step: number, room: number): Layout {
  const nodes: Node[] = [];
  const skipped = Math.max(path.length + 1 - MOST_ROWS, 0);
  let parent: Node | undefined;
  if (skipped > 0) {
    const more = `${compact(skipped)} calls above`;
    parent = {
      call: path[skipped - 1] ?? 0,
      more,
      row: 0,
      x: room / 2,
      width: more.length + PADDING,
      parent,
    };
    nodes.push(parent);
  }
  // Between the outermost calls, the last to begin is opened, so that there is always something to pick.
  for (let depth = skipped; ; depth++) {
    const calls = tree.children(depth === 0 ? undefined : parent?.call);
    if (calls.length === 0) break;
    const onPath = path[depth];
    const begun = (index: number): boolean => tree.run.call(calls[index] ?? 0).first <= step;
    const focus =
      onPath === undefined
        ? Math.max(firstFailing(calls.length, begun) - 1, 0)
        : countUpTo(calls, onPath) - 1;
    const open =
      onPath ?? (depth < 2 && (calls.length === 1 || path.length === 0) ? calls[focus] : undefined);
    const row = layRow(tree, calls, focus, open, (parent?.row ?? -1) + 1, room, parent);
    nodes.push(...row);
    if (open === undefined) break;
    parent = row.find(({ call, more }) => call === open && !more);
  }
  return measured(nodes, room);
}
