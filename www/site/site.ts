/** The site is one more host page of the element: its query parameters become attributes. */
import { OPTION_NAMES } from "../player/options.ts";

const player = document.querySelector("backtrack-player");
if (player) {
  const query = new URLSearchParams(location.search);
  for (const name of OPTION_NAMES) {
    const value = query.get(name);
    if (value !== null) player.setAttribute(name, value);
  }
  player.focus({ preventScroll: true });
}
