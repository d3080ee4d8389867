import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { figure } from "../text";
import { Axis } from "./axis";
import type { Chart, Series } from "./calculator";

const MARGIN = { left: 44, right: 12, top: 24, bottom: 46 };
/** More dots than this run together. */
const MAX_DOTS = 150;

/** A chart that fills its box, drawn at the box's own size so that its text never scales. */
export function Graph({ chart }: { chart: Chart }) {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const series = chart.series.filter(({ points }) => points.length > 0);
  return (
    <figure class="graph">
      <div ref={box}>
        {size && size.width > 100 && (
          <Plot chart={{ ...chart, series }} width={size.width} height={size.height} />
        )}
      </div>
      <figcaption>
        {series.map((each, index) => (
          <span key={index}>
            <svg width="26" height="14" aria-hidden="true">
              <Line
                index={index}
                series={{
                  ...each,
                  points:
                    each.mark === "rings"
                      ? [[13, 7]]
                      : [
                          [4, 7],
                          [22, 7],
                        ],
                }}
              />
            </svg>
            {each.label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function Plot({
  chart: { axes, series, isToScale },
  width,
  height,
}: {
  chart: Chart;
  width: number;
  height: number;
}) {
  const [left, right, top, bottom] = [
    MARGIN.left,
    width - MARGIN.right,
    MARGIN.top,
    height - MARGIN.bottom,
  ];
  const all = series.flatMap(({ points }) => points);
  const across = new Axis(
    all.map(([x]) => x),
    left,
    right,
  );
  const up = new Axis(
    all.map(([, y]) => y),
    bottom,
    top,
  );
  if (isToScale) across.scale = up.scale = Math.min(across.scale, up.scale);
  const rule = (value: number) => (value === 0 ? "rule zero" : "rule");
  return (
    <svg width={width} height={height} role="img" aria-label={`${axes[1]} / ${axes[0]}`}>
      {across.ticks(56).map((value) => (
        <g key={value} transform={`translate(${across.place(value)} 0)`}>
          <line class={rule(value)} y1={top} y2={bottom} />
          <text y={bottom + 16} text-anchor="middle">
            {figure(value)}
          </text>
        </g>
      ))}
      {up.ticks(isToScale ? 56 : 30).map((value) => (
        <g key={value} transform={`translate(0 ${up.place(value)})`}>
          <line class={rule(value)} x1={left} x2={right} />
          <text x={left - 8} y={4} text-anchor="end">
            {figure(value)}
          </text>
        </g>
      ))}
      <text x={right} y={height - 4} text-anchor="end">
        {axes[0]}
      </text>
      <text y={12}>{axes[1]}</text>
      {series.map((each, index) => (
        <Line
          key={index}
          index={index}
          series={{ ...each, points: each.points.map(([x, y]) => [across.place(x), up.place(y)]) }}
        />
      ))}
    </svg>
  );
}

/** A series whose points are on the screen. */
function Line({ series: { mark, points }, index }: { series: Series; index: number }) {
  const hasDots = mark === "rings" || (mark === "dots" && points.length <= MAX_DOTS);
  return (
    <g class={`series ${mark} ${index === 0 ? "first" : "later"}`}>
      {mark !== "rings" && <polyline points={points.join(" ")} />}
      {hasDots &&
        points.map(([x, y], at) => (
          <circle key={at} cx={x} cy={y} r={mark === "rings" ? 5.5 : 2.5} />
        ))}
    </g>
  );
}
