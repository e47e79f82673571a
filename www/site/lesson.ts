/** A player has no height until it has started. The lesson is shown once all have, so that its text never jumps. */
const { classList } = document.documentElement;
classList.add("starting");
addEventListener("DOMContentLoaded", async () => {
  const players = [...document.querySelectorAll("backtrack-player")];
  await Promise.allSettled(players.map((player) => player.ready));
  for (const player of players) player.style.setProperty("--first-height", `${player.offsetHeight}px`);
  classList.remove("starting");
});
