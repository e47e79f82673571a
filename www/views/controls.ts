import type { Shortcut } from "../player/keyboard.ts";
import { quoted, readCount, SPEEDS } from "../player/options.ts";
import type { Stage, View } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { button, changeDetector, fill, h, setAvailable, setText } from "./dom.ts";
import { type NumberField, numberField, select } from "./fields.ts";
import { compact, grouped } from "./format.ts";
import { icon } from "./icons.ts";
import { textPace } from "./pace.ts";

const STRIDES = {
  step: "Every step",
  test: "Every test",
  move: "Every move",
  board: "Every full board",
  call: "Over calls",
};

const speedIndex = (speed: number): number => SPEEDS.findIndex((stop) => stop >= speed);
const wide = (text: string): HTMLElement => h("span", { class: "wide" }, text);

export function playButton(isPlaying: () => boolean, toggle: () => void): View {
  const element = button("", toggle, { class: "primary play" });
  const changed = changeDetector();
  return {
    element,
    draw() {
      if (changed(isPlaying()))
        fill(element, icon(isPlaying() ? "pause" : "play"), isPlaying() ? "Pause" : "Play");
    },
  };
}

export function speedControl(stage: Pick<Stage, "settings" | "change">): View {
  const oninput = (): void => void stage.change({ speed: `${SPEEDS[slider.valueAsNumber]}` });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: SPEEDS.length - 1,
    "aria-label": "Speed",
    oninput,
  });
  const reading = h("span", { class: "reading", "aria-hidden": "true" });
  return {
    element: h("label", { class: "speed" }, "Speed", slider, reading),
    draw() {
      const { speed } = stage.settings;
      slider.valueAsNumber = speedIndex(speed);
      slider.setAttribute("aria-valuetext", `${grouped(speed)} a second`);
      setText(reading, `${compact(speed)}/s`);
    },
  };
}

function goToField(stage: Stage, name: "step" | "solution"): NumberField {
  return numberField(`Go to ${name}`, (text) => {
    const value = readCount(text);
    if (value === undefined)
      stage.report(`The ${name} must be a whole number, such as 50, not ${quoted(text)}.`);
    else if (stage.change({})) stage.playback.go(name === "step" ? { step: value } : { solution: value });
    return value !== undefined;
  });
}

/** The buttons and fields that move through the search, and their keys. */
export function controlsView(stage: Stage): View & { shortcuts: Shortcut[] } {
  const toggle = (): void => (stage.playback.playing ? stage.playback.pause() : stage.playback.play());
  const stride = (direction: 1 | -1) => (): void => stage.playback.stride(stage.settings.stride, direction);
  const solution = (direction: 1 | -1) => (): void => stage.playback.stride("solution", direction);
  const restart = (): void => stage.playback.go("start");
  const changeSpeed = (by: number) => (): void =>
    void stage.change({ speed: `${SPEEDS[speedIndex(stage.settings.speed) + by] ?? stage.settings.speed}` });

  const play = playButton(() => stage.playback.playing, toggle);
  const backward = [
    button([icon("restart"), wide("Restart")], restart, { "aria-label": "Restart" }),
    button([icon("back"), wide("Back")], stride(-1), { "aria-label": "Back" }),
  ];
  const forward = button([wide("Step"), icon("forward")], stride(1), { "aria-label": "Step forward" });
  const previous = button([icon("back"), icon("solution")], solution(-1), {
    "aria-label": "Previous solution",
    class: "tight",
  });
  const next = button([wide("Next solution"), icon("solution"), icon("forward")], solution(1), {
    "aria-label": "Next solution",
    class: "tight",
  });
  const strides = select("Step by", (value) => stage.change({ stride: value }));
  const speed = speedControl(stage);
  const [stepField, solutionField] = [goToField(stage, "step"), goToField(stage, "solution")];
  const solutionLabel = h("label", {}, "Solution", solutionField.element);
  const total = h("span");
  const isDue = textPace(stage);

  return {
    element: h(
      "div",
      { class: "controls" },
      h("div", { class: "buttons" }, ...backward, play.element, forward, previous, next),
      h("div", { class: "pace" }, strides.element, speed.element),
      h("div", { class: "position" }, solutionLabel, h("label", {}, "Step", stepField.element, total)),
    ),
    shortcuts: [
      { keys: [" ", "k"], does: "Play or pause", run: toggle },
      { keys: ["arrowright"], does: "Step forward", run: stride(1) },
      { keys: ["arrowleft"], does: "Step back", run: stride(-1) },
      { keys: ["n"], does: "Next solution", run: solution(1) },
      { keys: ["p"], does: "Previous solution", run: solution(-1) },
      { keys: ["home"], does: "Restart", run: restart },
      { keys: ["end"], does: "Go to the end", run: () => stage.playback.go("end") },
      { keys: ["g"], does: "Go to a step by number", run: stepField.borrowFocus },
      { keys: ["s"], does: "Go to a solution by number", run: solutionField.borrowFocus },
      { keys: ["+", "="], does: "Faster", run: changeSpeed(1) },
      { keys: ["-"], does: "Slower", run: changeSpeed(-1) },
      {
        keys: ["escape"],
        does: "Stop, or cancel a long seek",
        run: () => stage.playback.stop(),
        applies: () => stage.playback.playing || stage.playback.progress !== undefined,
      },
    ],
    draw(now) {
      const { atStart, atEnd, moment, extent } = stage.playback;
      if (stage.visible) extent.survey();
      play.draw(now);
      if (!isDue(now, extent.isComplete, extent.isBarren)) return;
      const { step, counters, event, goal } = moment.snapshot;
      for (const control of backward) setAvailable(control, !atStart);
      // An excerpt with no solution in it has no use for them.
      for (const control of [previous, next, solutionLabel])
        control.hidden = extent.isBarren && stage.playback.source.bounds.to !== undefined;
      setAvailable(forward, !atEnd);
      setAvailable(previous, !atStart && counters.solutions > (event.kind === "solution" ? 1n : 0n));
      setAvailable(next, !atEnd && (goal === "all" || counters.solutions === 0n));
      const problem = problemOf(moment);
      const applies: Record<string, unknown> = {
        test: problem.hasTests(moment),
        board: problem.candidate(moment),
        [stage.settings.stride]: true,
      };
      strides.show(
        stage.settings.stride,
        Object.fromEntries(Object.entries(STRIDES).filter(([name]) => !(name in applies) || applies[name])),
      );
      speed.draw(now);
      stepField.show(grouped(step));
      solutionField.show(grouped(counters.solutions));
      setText(total, extent.isComplete ? `of ${grouped(extent.reached)}` : "");
    },
  };
}
