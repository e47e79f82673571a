/** The site is one more host page of the element, and uses only its public surface. */
import { followWithAddress, readAddress } from "./address.ts";
import { readyOf } from "./attributes.ts";
import { talkToParent } from "./frame.ts";

const player = document.querySelector("backtrack-player");
if (player) {
  const page = document.documentElement;
  const matchTheme = (): void => page.setAttribute("data-theme", player.toAttributes().theme ?? "auto");
  player.setAttribute("site", location.href.replace(/[?#].*/, ""));
  player.addEventListener("backtrack-change", matchTheme);
  readAddress(player);
  readyOf(player).then(matchTheme, () => {});
  if (parent === window) {
    followWithAddress(player);
    player.focus({ preventScroll: true });
    // There is nothing else on this page for the keys to go to.
    addEventListener("click", ({ target }) => target === page && player.focus({ preventScroll: true }));
  } else {
    page.classList.add("framed");
    talkToParent(player);
  }
}
