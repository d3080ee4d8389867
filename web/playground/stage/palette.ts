import type { Level } from "hangtime";

/** The stage by day. Verdicts differ in shape as well as in colour. */
const day = {
  sky: ["#bfe0ee", "#e9f1ea", "#fdebd3"],
  sun: "#fffaf0",
  cloud: "#ffffffb8",
  stars: false,
  hills: ["#cfe2dc", "#b7d5cb"],
  outside: "#2d375014",
  grid: "#2d37502b",
  rock: "#3d4866",
  rockPattern: "#ffffff12",
  rockShade: "#323b55",
  turf: "#7fcfa0",
  wood: "#c98f56",
  woodShade: "#9a6538",
  ice: "#a9e4fb",
  belt: "#8d96b3",
  spring: "#f08bb4",
  hazard: "#d6405c",
  coin: "#f7bd2e",
  coinShade: "#c98a0b",
  hero: "#f2613f",
  boots: "#b53a22",
  face: "#fff3e2",
  eyes: "#232a3d",
  dust: "#ffffff",
  ink: "#232a3d",
  paper: "#fffdf9",
  ghost: "#7a63d2",
  route: "#1f6fd0",
  reachable: "#0b8a66",
  undecided: "#d98a00",
  unreachable: "#d6405c",
};

export type Palette = typeof day;

const night: Palette = {
  ...day,
  sky: ["#12162b", "#1e2447", "#3d335c"],
  sun: "#f3ecd6",
  cloud: "#ffffff0d",
  stars: true,
  hills: ["#2b2b52", "#222344"],
  outside: "#00000040",
  grid: "#ffffff21",
  rock: "#49527a",
  rockPattern: "#ffffff0f",
  rockShade: "#3b4365",
  turf: "#63bf9c",
  hazard: "#ff6584",
  hero: "#ff7a59",
  dust: "#c5cbea",
  ink: "#eceef8",
  paper: "#1b1f30",
  ghost: "#b3a2ff",
  route: "#74b4ff",
  reachable: "#6ff0bf",
  undecided: "#ffc14d",
  unreachable: "#ff6584",
};

export const palettes = { light: day, dark: night };

const NAMES = ["#e8a400", "#2f9be0", "#d9579f", "#3fae5a", "#9068e0", "#e2703a"];
/** As in the map that `hangtime world --plot` draws. */
const STAGES = [
  "#0f9d74",
  "#e8830c",
  "#9557c9",
  "#22b8d6",
  "#8c5a2b",
  "#d457b4",
  "#7a9a01",
  "#334b8f",
];

/** The colour that a key or an unlock shares with what it opens. */
export function nameColour({ names }: Level, name: string): string {
  return NAMES[names.indexOf(name) % NAMES.length] ?? day.belt;
}

/** The colour of what opens at one stage of a world. */
export function stageColour(stage: number): string {
  return STAGES[stage % STAGES.length] ?? day.belt;
}
