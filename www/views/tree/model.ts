import type { Source } from "../../engine/source.ts";
import type { Branch, Path } from "../../engine/types.ts";
import { type Bulk, holdsSolution } from "./status.ts";

/** Past this many nodes, those that are out of sight are forgotten. */
const MOST_NODES = 6000;
/** The batches that a subtree may take to count before it is estimated instead. */
const PATIENCE = 24;
const PROBES = 48;
/** However small its subtree, a choice gets this much of an equal share, so that it can be seen. */
const LEAST_SHARE = 0.25;

export interface TreeNode {
  parent: TreeNode | undefined;
  path: Path;
  branch: Branch | undefined;
  /** Absent for a failed test, and for a choice that the search ends before. */
  bulk: Bulk | undefined;
  /** Its part of its parent's width, from 0 to 1. */
  from: number;
  to: number;
  children?: TreeNode[] | undefined;
  isLoading?: boolean;
  /** The last drawing that needed its children. */
  needed?: number;
}

/** The room that a subtree needs: its leaves where the counters tell, and otherwise its nodes. */
function weightOf(bulk: Bulk | undefined): number {
  if (!bulk || "estimate" in bulk) return bulk?.estimate ?? 1;
  return Number(bulk.tests > 0n ? bulk.tests - bulk.placements + bulk.candidates : bulk.nodes);
}

export const isLeaf = ({ bulk }: TreeNode): boolean =>
  !bulk || ("nodes" in bulk && bulk.nodes === 1n && bulk.tests === 0n);

/** The part of the tree that has been looked at, fetched from the engine a node at a time. */
export class TreeModel {
  readonly root: TreeNode = {
    parent: undefined,
    path: [],
    branch: undefined,
    bulk: { estimate: 1 },
    from: 0,
    to: 1,
  };
  #count = 0;
  #drawing = 0;
  readonly #lifetime = new AbortController();
  #queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly source: Source,
    private readonly onLoad: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Marks the start of a drawing, and forgets what the last one did not need if memory is short. */
  beginDrawing(): void {
    const forget = (node: TreeNode): number => {
      if (node.needed !== this.#drawing) node.children = undefined;
      return node.children?.reduce((count, child) => count + forget(child), 1) ?? 1;
    };
    if (this.#count > MOST_NODES) this.#count = forget(this.root);
    this.#drawing++;
  }

  /** A node's children, or `undefined` while they are fetched. */
  childrenOf(node: TreeNode): TreeNode[] | undefined {
    node.needed = this.#drawing;
    if (!node.children && !node.isLoading) {
      node.isLoading = true;
      this.#queue = this.#queue.then(() => this.#load(node)).catch(this.onError);
    }
    return node.children;
  }

  dispose(): void {
    this.#lifetime.abort();
  }

  async #load(parent: TreeNode): Promise<void> {
    const { signal } = this.#lifetime;
    // The view may have moved on while this waited its turn.
    if (signal.aborted || parent.needed !== this.#drawing) {
      parent.isLoading = false;
      return;
    }
    const stopsAtFirst = this.source.snapshot().goal === "first";
    const children: TreeNode[] = [];
    let [patience, isOver] = [PATIENCE, false];
    for (const [index, branch] of this.source.branches(parent.path).entries()) {
      const path = [...parent.path, index];
      let bulk: Bulk | undefined;
      if (branch.open && !isOver) {
        const { counters, isExact } = await this.source.measure(path, patience, signal);
        if (!isExact) patience = 1;
        bulk = isExact
          ? counters
          : {
              estimate: Math.max(
                Number(counters.nodes),
                (await this.source.estimate(path, PROBES, signal)).nodes,
              ),
            };
      }
      // A search for one solution never comes to the choices after it.
      if (!isOver) children.push({ parent, path, branch, bulk, from: 0, to: 0 });
      isOver ||= stopsAtFirst && holdsSolution(bulk);
    }
    share(children);
    parent.children = children;
    parent.isLoading = false;
    this.#count += children.length;
    this.onLoad();
  }
}

function share(children: TreeNode[]): void {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const needs = children.map(({ bulk }) => weightOf(bulk));
  const least = (LEAST_SHARE * sum(needs)) / needs.length;
  const weights = needs.map((need) => Math.max(need, least));
  const total = sum(weights);
  let used = 0;
  children.forEach((child, index) => {
    child.from = used / total;
    used += weights[index] ?? 0;
    child.to = used / total;
  });
}
