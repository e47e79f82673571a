import type { BacktrackPlayerElement } from "../player/contract.ts";
import { OPTION_NAMES } from "../player/options.ts";

/** Safari allows 100 changes of address in 30 seconds. */
const QUIET_MS = 350;

const optionNamed = (parameter: string): string | undefined =>
  OPTION_NAMES.find((name) => name === parameter.trim().toLowerCase());

/** Query parameters become attributes. Others, such as tracking ones, are ignored. */
export function readAddress(player: BacktrackPlayerElement): void {
  for (const [parameter, value] of new URLSearchParams(location.search)) {
    const name = optionNamed(parameter);
    if (name) player.setAttribute(name, value);
  }
}

/** Keeps the address on the current view, without adding to the history. */
export function followWithAddress(player: BacktrackPlayerElement): void {
  let [isResting, isBehind] = [false, false];
  const update = (): void => {
    isBehind = isResting;
    if (isResting) return;
    isResting = true;
    setTimeout(() => {
      isResting = false;
      if (isBehind) update();
    }, QUIET_MS);
    const url = new URL(location.href);
    const foreign = [...url.searchParams].filter(([parameter]) => !optionNamed(parameter));
    url.search = `${new URLSearchParams([...Object.entries(player.toAttributes()), ...foreign])}`.replaceAll(
      "%2C",
      ",",
    );
    try {
      history.replaceState(null, "", url);
    } catch {
      // A sandboxed page may not change its address; Share still gives the link.
    }
  };
  for (const type of ["backtrack-step", "backtrack-change"]) player.addEventListener(type, update);
}
