/** A player has no height until it has started. The lesson is shown once all have, so that its text never jumps. */
const { classList } = document.documentElement;
classList.add("starting");
addEventListener("DOMContentLoaded", async () => {
  await Promise.allSettled([...document.querySelectorAll("backtrack-player")].map((player) => player.ready));
  classList.remove("starting");
});
