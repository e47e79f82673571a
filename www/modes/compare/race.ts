import { Source } from "../../engine/source.ts";
import type { QueensMoment, Strategy } from "../../engine/types.ts";
import { Clock } from "../../player/clock.ts";
import { Playback } from "../../player/playback.ts";
import {
  type Mode,
  momentOf,
  type OwnClock,
  type Stage,
  type View,
  withOverrides,
} from "../../player/stage.ts";
import { STRATEGIES, TITLES } from "../../problems/queens/strategies.ts";
import { boardView } from "../../views/board.ts";
import { playButton, speedControl } from "../../views/controls.ts";
import { button, changeDetector, fill, h, panel, setText } from "../../views/dom.ts";
import { checkboxes } from "../../views/fields.ts";
import { counted, grouped, messageOf } from "../../views/format.ts";
import { ORDER, unitOf } from "./figures.ts";

interface Lane extends View {
  playback: Playback;
}

function openLane(stage: Stage, strategy: Strategy, rank: (lane: Playback) => number): Lane {
  const { snapshot } = momentOf(stage, "queens");
  const playback = new Playback(Source.open({ strategy, n: snapshot.n, goal: snapshot.goal }), stage);
  const board = boardView(withOverrides(stage, () => ({ playback })));
  const [work, result] = [h("p", { class: "note" }), h("p", { class: "result" })];
  const hasStrip = (playback.moment as QueensMoment).detail.aside !== null;
  return {
    playback,
    element: h(
      "div",
      { class: hasStrip ? "lane" : "lane stripless" },
      h("b", {}, STRATEGIES[strategy].title),
      board.element,
      work,
      result,
    ),
    draw(now) {
      board.draw(now);
      const { counters, finished, step } = playback.moment.snapshot;
      const done = STRATEGIES[strategy].isBruteForce ? counters.candidates : counters.nodes;
      setText(work, `${counted(done, unitOf(strategy))}, ${counted(counters.solutions, "solution")}`);
      setText(
        result,
        finished
          ? `${["1st", "2nd", "3rd"][rank(playback)] ?? `${rank(playback) + 1}th`}, in ${counted(step, "step")}`
          : "",
      );
    },
    dispose() {
      board.dispose?.();
      playback.dispose();
    },
  };
}

/** Strategies side by side on one clock: each takes one step for each of the others'. */
export function raceView(stage: Stage): Mode {
  const ticker = new Clock();
  const entrantsChanged = changeDetector();
  let lanes: Lane[] = [];
  let isRunning = false;
  /** The lanes' move in progress. The clock waits for the slowest, so that they stay level. */
  let move: Promise<unknown> | undefined;

  const stepOf = (playback: Playback): bigint => playback.moment.snapshot.step;
  const rank = (lane: Playback): number =>
    lanes.filter(({ playback }) => playback.atEnd && stepOf(playback) < stepOf(lane)).length;
  const isOver = (): boolean => lanes.every(({ playback }) => playback.atEnd);
  const latest = (): bigint =>
    lanes.map(({ playback }) => stepOf(playback)).sort((a, b) => Number(b - a))[0] ?? 0n;
  const moveAll = async (each: (playback: Playback) => Promise<unknown>): Promise<void> => {
    const current = Promise.all(lanes.map(({ playback }) => each(playback)));
    move = current;
    await current.finally(() => {
      if (move === current) move = undefined;
    });
  };
  const restart = (): void => {
    for (const lane of lanes) lane.dispose?.();
    const refusals: string[] = [];
    lanes = ORDER.filter((strategy) => stage.settings.race.includes(strategy)).flatMap((strategy) => {
      try {
        return [openLane(stage, strategy, rank)];
      } catch (error) {
        refusals.push(messageOf(error));
        return [];
      }
    });
    fill(track, ...lanes.map(({ element }) => element));
    setText(
      note,
      refusals.length > 0
        ? `Left out: ${refusals.join(" ")}`
        : lanes.length < 2
          ? "Tick two or more strategies to race them."
          : "",
    );
    isRunning = false;
    stage.redraw();
  };
  const admitEntrants = (): void => {
    if (!entrantsChanged(stage.playback, `${stage.settings.race}`)) return;
    picks.show(stage.settings.race);
    restart();
  };
  const clock: OwnClock = {
    get step() {
      return latest() || null;
    },
    get playing() {
      return isRunning;
    },
    async seek(step) {
      isRunning = false;
      const finishEarly = (playback: Playback, error: unknown): Promise<unknown> =>
        error instanceof RangeError ? playback.seek("end") : Promise.reject(error);
      await moveAll((playback) => playback.seek({ step }).catch((error) => finishEarly(playback, error)));
      if (latest() < step)
        throw new RangeError(
          `There is no step ${grouped(step)}: this race ends after ${counted(latest(), "step")}.`,
        );
    },
    setPlaying(playing) {
      if (playing === isRunning) return;
      if (playing && isOver() && !move) restart();
      isRunning = playing;
      ticker.reset(1);
      stage.redraw();
    },
  };
  const toggle = (): void => clock.setPlaying(!isRunning);

  const picks = checkboxes("Strategies in the race", TITLES, (ticked) => stage.change({ race: `${ticked}` }));
  const [track, note, time] = [
    h("div", { class: "track" }),
    h("p", { class: "note" }),
    h("span", { class: "time" }),
  ];
  const [play, speed] = [playButton(() => isRunning, toggle), speedControl(stage)];
  const controls = h("div", { class: "row" }, play.element, button("Restart", restart), speed.element, time);

  return {
    element: panel("race", "Race", [], picks.element, controls, note, track),
    shortcuts: [
      { keys: [" ", "k"], does: "Start or pause the race", run: toggle },
      { keys: ["home"], does: "Restart the race", run: restart },
    ],
    get clock() {
      admitEntrants();
      return clock;
    },
    draw(now) {
      admitEntrants();
      if (isOver() && !move) isRunning = false;
      for (const { playback } of lanes) playback.playing = isRunning && !playback.atEnd;
      if (isRunning && stage.visible) {
        stage.redraw();
        const steps = ticker.tick(now, stage.settings.speed, move !== undefined);
        if (steps > 0) moveAll((playback) => playback.advance("step", steps));
      }
      for (const view of [play, speed, ...lanes]) view.draw(now);
      const isSeeking = !isRunning && lanes.some(({ playback }) => playback.progress);
      setText(time, isSeeking ? "Seeking…" : `Step ${grouped(latest())}`);
    },
    dispose() {
      for (const lane of lanes) lane.dispose?.();
    },
  };
}
