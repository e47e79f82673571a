export interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case. The first is the one that the help shows. */
  keys: string[];
  does: string;
  run(): void;
  /** When this says no, the key is left to the page around the player. */
  applies?(): boolean;
}

const SLIDER_KEYS = /^(arrow.*|home|end|page.*)$/;

/** Whether the focused control gives this key a meaning of its own. */
function belongsToControl(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element) || key === "escape") return false;
  if (target.matches("input[type=range], .scrolls")) return SLIDER_KEYS.test(key);
  if (target.matches("input, select, textarea, [contenteditable=true]")) return true;
  return target.matches("button, a, summary") && (key === " " || key === "enter");
}

/** Keys act only inside the player, and those that it uses never reach the page around it. */
export function listenForKeys(root: HTMLElement, shortcuts: () => Shortcut[]): void {
  const used = new Set<string>();

  root.addEventListener("keydown", (event) => {
    used.delete(event.code);
    const key = event.key.toLowerCase();
    if (key === "tab" || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.defaultPrevented && !belongsToControl(event.target, key)) {
      const shortcut = shortcuts().find(({ keys }) => keys.includes(key));
      if (!shortcut || shortcut.applies?.() === false) return;
      event.preventDefault();
      shortcut.run();
    }
    used.add(event.code);
    event.stopPropagation();
  });
  for (const type of ["keypress", "keyup"] as const) {
    root.addEventListener(type, (event) => {
      if (used.has(event.code)) event.stopPropagation();
    });
  }
}
