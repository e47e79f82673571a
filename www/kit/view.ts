/** A part of the page. It reads what it shows afresh on each frame. */
export interface View {
  readonly element: HTMLElement;
  draw(now: number): void;
  dispose?(): void;
}

/** Several views as one. */
export function joinViews(element: HTMLElement, views: View[]): Required<View> {
  return {
    element,
    draw(now) {
      for (const view of views) view.draw(now);
    },
    dispose() {
      for (const view of views) view.dispose?.();
    },
  };
}
