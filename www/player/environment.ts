/** What the page around the player is like: on screen or not, light or dark, still or moving. */
export class Environment {
  visible = false;
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #still = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #observer: IntersectionObserver;
  readonly #lifetime = new AbortController();

  constructor(onChange: () => void) {
    const { signal } = this.#lifetime;
    this.#observer = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1)?.isIntersecting ?? false;
      onChange();
    });
    for (const query of [this.#dark, this.#still]) query.addEventListener("change", onChange, { signal });
    // A slide deck rescales its slides with the window, and no observer sees that.
    addEventListener("resize", onChange, { signal });
    const watchPixelRatio = (): void => {
      const changed = (): void => {
        onChange();
        watchPixelRatio();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
        signal,
        once: true,
      });
    };
    watchPixelRatio();
  }

  /** Begins to track whether the element is on screen. A second call changes nothing. */
  watch(element: Element): void {
    this.#observer.observe(element);
  }

  get prefersDark(): boolean {
    return this.#dark.matches;
  }

  get reducedMotion(): boolean {
    return this.#still.matches;
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#lifetime.abort();
  }
}
