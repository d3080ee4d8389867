/** Outlines on a grid of 20. */
const PATHS = {
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 4.5v11M13 4.5v11",
  step: "M5 5v10l7-5zM15 5v10",
  rewind: "M9.5 5.5v9L3 10zM17 5.5v9L10.5 10z",
  restart: "M4.2 11.5a6 6 0 1 0 1-5.1L3.5 8.2M3.5 4v4.2h4.2",
  undo: "M7.5 4 4 7.5 7.5 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8",
  redo: "M12.5 4 16 7.5 12.5 11M16 7.5H8A4.25 4.25 0 0 0 8 16h4",
  overview: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  sun: "M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6M10 2.5v1.5M10 16v1.5M2.5 10H4M16 10h1.5M4.7 4.7l1 1M14.3 14.3l1 1M4.7 15.3l1-1M14.3 5.7l1-1",
  moon: "M16.5 11.5A6.7 6.7 0 1 1 8.5 3.5a5.7 5.7 0 0 0 8 8z",
  tune: "M3 6.5h7M14 6.5h3M3 13.5h3M10 13.5h7M12 4.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M8 11.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  check: "M5 17.5V3.5h10.5L13 7l2.5 3.5H5",
  level: "M3 16.5V12h4.5V7.7h4.7V3.5H17v13z",
  calculate: "M3 3v14h14M6 14c1.5-10.5 8.5-10.5 10 0",
  export: "M10 12.5V3M6.5 6.5 10 3l3.5 3.5M4 11.5v5h12v-5",
  download: "M10 3v9.5M6.5 9 10 12.5 13.5 9M4 16.5h12",
  folder: "M2.5 4.5h5l2 2h8v9h-15z",
  file: "M5 2.5h6l4 4v11H5zM11 2.5v4h4",
  eye: "M2 10c4-7 12-7 16 0-4 7-12 7-16 0M10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  copy: "M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1",
  brush: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  arc: "M3 16c.4-2 .8-3.5 1.4-5M6.5 7c2-3 5-3 7 0M15.6 11c.6 1.5 1 3 1.4 5",
  collision: "M3 10h7V3h7v14H3zM10 10h7M10 10v7",
  trail: "M3 15.5v.1M5.2 11.5v.1M8.5 8.5v.1M14.5 4a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  ghost: "M4.5 16.5V9a5.5 5.5 0 0 1 11 0v7.5l-2.8-2-2.7 2-2.7-2zM8.2 9v.8M11.8 9v.8",
  marks: "M2.5 15.5h6M11.5 15.5h6M6.5 7.5 9 10l4.5-5.5",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  tick: "M4.5 10.5 8.5 14.5 15.5 6",
  query: "M7 7.3a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2.3M10 15.6v.1",
  left: "M12.5 4.5 7 10l5.5 5.5",
  right: "M7.5 4.5 13 10l-5.5 5.5",
  up: "M4.5 12.5 10 7l5.5 5.5",
  down: "M4.5 7.5 10 13l5.5-5.5",
  jump: "M10 16V4M5 9l5-5 5 5",
  dash: "M4.5 5l5 5-5 5M10.5 5l5 5-5 5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
