// The score over time, and each side's luck against expectation.

import { el, svg } from "../dom.js";
import { capital, counted } from "./words.js";

const [WIDTH, HEIGHT] = [760, 180];
const PLOT = { left: 40, right: WIDTH - 10, top: 10, bottom: HEIGHT - 26 };
const DASHES = ["", "7 4", "2 3", "10 3 2 3"];
const LEAST_LABEL_GAP = 26;
const MOST_FACES = 14;
const BAR_PIXELS = 20;

/** `points` are {frame, score}. A click opens the replay at that frame. */
export function scoreChart(points, marks, jump) {
  const names = [...new Set(points.flatMap((point) => Object.keys(point.score)))];
  if (!names.length) return el("p", { class: "faint" }, "This game keeps no score.");
  const values = points.flatMap((point) => Object.values(point.score));
  const ticks = roundTicks(Math.min(0, ...values), Math.max(1, ...values));
  const last = Math.max(1, points.at(-1).frame);
  const x = (frame) => PLOT.left + ((PLOT.right - PLOT.left) * frame) / last;
  const y = (value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const stroke = (index) => ({
    class: `series series-${index % DASHES.length}`,
    "stroke-dasharray": DASHES[index % DASHES.length],
  });
  const line = (name, index) => {
    const known = points.filter((point) => name in point.score);
    const steps = known.map(({ frame, score }, at) =>
      at ? `H${x(frame)}V${y(score[name])}` : `M${x(frame)} ${y(score[name])}`,
    );
    return svg("path", { d: steps.join(""), ...stroke(index) });
  };
  const level = (value) => [
    svg("path", { d: `M${PLOT.left} ${y(value)}H${PLOT.right}`, class: "grid" }),
    svg("text", { x: PLOT.left - 6, y: y(value) + 4, "text-anchor": "end" }, String(value)),
  ];
  const turn = (mark) => [
    svg("path", { d: `M${x(mark.frame)} ${PLOT.bottom}v5`, class: "grid" }),
    svg("text", { x: x(mark.frame), y: HEIGHT - 7, "text-anchor": "middle" }, String(mark.turn)),
  ];
  const onclick = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const share = (((event.clientX - box.left) / box.width) * WIDTH - PLOT.left) / (PLOT.right - PLOT.left);
    jump(Math.round(Math.min(1, Math.max(0, share)) * points.at(-1).frame));
  };
  const key = (name, index) =>
    el("span", {}, svg("svg", { viewBox: "0 0 30 8" }, svg("path", { d: "M0 4H30", ...stroke(index) })), name);
  return el(
    "figure",
    { class: "chart" },
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The score by turn", onclick }, [
      ticks.map(level),
      turnsToLabel(marks, x).map(turn),
      names.map(line),
    ]),
    el("figcaption", {}, names.map(key), el("small", {}, "By turn. Click to replay from there.")),
  );
}

function roundTicks(low, high) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = Math.max(
    1,
    [1, 2, 5, 10].map((each) => each * power).find((each) => (high - low) / each <= 5),
  );
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

function turnsToLabel(marks, x) {
  const kept = [];
  marks.forEach((mark, index) => {
    const clear = !kept.length || x(mark.frame) - x(kept.at(-1).frame) >= LEAST_LABEL_GAP;
    if (mark.turn > 0 && mark.turn !== marks[index - 1]?.turn && clear) kept.push(mark);
  });
  return kept;
}

export function luckTable(rows) {
  if (!rows.length) return el("p", { class: "faint" }, "Nothing has been rolled or drawn.");
  const header = ["", "Rolled", "Count", "Mean", "Fair mean", "Off by", "Spread"].map((text) => el("th", {}, text));
  const valuesOf = (what) => rows.flatMap((each) => (each.what === what ? each.faces.map(([value]) => value) : []));
  const row = ({ side, what, count, mean, expected, errors, faces }) => {
    const cells = [
      capital(what),
      count,
      mean.toFixed(2),
      expected.toFixed(2),
      `${errors < 0 ? "−" : "+"}${Math.abs(errors).toFixed(1)} σ`,
    ];
    return el(
      "tr",
      {},
      el("th", {}, side),
      [...cells, histogram(faces, valuesOf(what))].map((cell) => el("td", {}, cell)),
    );
  };
  return [
    el("table", { class: "luck" }, el("tr", {}, header), rows.map(row)),
    el("p", { class: "faint" }, "With fair luck, about 19 rows in 20 are off by less than 2 standard errors (σ)."),
  ];
}

/** A bar for each whole number across the range of `values`, so that the sides' rows line up. */
function histogram(faces, values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (high - low >= MOST_FACES || !values.every(Number.isInteger)) return "";
  const counts = new Map(faces);
  const bar = (value) => {
    const count = counts.get(value) ?? 0;
    const height = `${(BAR_PIXELS * count) / Math.max(...counts.values())}px`;
    return el("span", { title: counted(count, "time") }, el("i", { style: { height } }), String(value));
  };
  return el(
    "div",
    { class: "histogram" },
    Array.from({ length: high - low + 1 }, (_, index) => bar(low + index)),
  );
}
