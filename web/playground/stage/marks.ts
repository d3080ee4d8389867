import type { CheckReport, PlaceCheck, Point, Rect, Verdict } from "hangtime";
import { shortfall, toneOf } from "../check/findings";
import { t } from "../text";
import { middleOf } from "./geometry";
import { drawTag, fillDisc, type Sheet, strokeLine } from "./pen";

/** In CSS pixels. The verdicts differ in pattern, for those who cannot tell the colours apart. */
const DASHES: Record<Verdict, number[]> = { reachable: [], undecided: [0, 6], unreachable: [5, 6] };

/** In CSS pixels. From further away, words would cover the level and each other. */
const SMALLEST_LABELLED_TILE = 14;

/** The checker's findings, over the level. */
export function drawMarks(sheet: Sheet, report: CheckReport, view: Rect): void {
  const { palette, dot, tile } = sheet;
  const lifted = ([x, y]: Point, by: number): Point => [x, y - by];
  for (const { from, to, verdict } of report.map) {
    if (to[0] < view.left || from[0] > view.right) continue;
    // Neighbouring spots then share one run of dashes.
    sheet.pen.lineDashOffset = from[0];
    const line = [lifted(from, 3 * dot), lifted(to, 3 * dot)];
    strokeLine(
      sheet,
      line,
      palette[verdict],
      2.5 * dot,
      DASHES[verdict].map((length) => length * dot),
    );
  }
  sheet.pen.lineDashOffset = 0;

  strokeLine(sheet, report.path, `${palette.route}55`, 1.5 * dot);
  if (report.goal) drawGap(sheet, report.goal);
  if (report.goal) drawFailure(sheet, report.goal, "reachable", tile * 0.9);
  for (const pickup of report.pickups) drawFailure(sheet, pickup, "reachable", 0);
  for (const place of report.forbidden) drawFailure(sheet, place, "unreachable", 0);
  for (const { area, verdict } of report.sequences ?? []) {
    const over: Point = [middleOf(area)[0], area.top];
    if (verdict === "reachable") drawTag(sheet, over, t.value.world.broken, palette.unreachable);
  }
  for (const { at } of report.soft_locks) {
    drawTag(sheet, lifted(at, 6 * dot), t.value.check.softLock, palette.unreachable);
  }
  for (const jump of report.jumps.filter(({ tight }) => tight)) {
    drawTag(sheet, lifted(jump.at, 6 * dot), t.value.common.ticks(jump.window), palette.undecided);
  }
}

function drawFailure(
  sheet: Sheet,
  { area, verdict }: PlaceCheck,
  wanted: Verdict,
  lift: number,
): void {
  const tone = toneOf(verdict, wanted);
  if (tone === "good") return;
  const colour = tone === "bad" ? sheet.palette.unreachable : sheet.palette.undecided;
  const sign = tone === "bad" ? "×" : "?";
  const hasRoom = sheet.tile / sheet.dot >= SMALLEST_LABELLED_TILE;
  const label = hasRoom ? t.value.check.verdicts[verdict] : sign;
  drawTag(sheet, [middleOf(area)[0], area.top - lift], label, colour);
}

/** The jump that falls short of the goal, or is in doubt. */
function drawGap(sheet: Sheet, goal: PlaceCheck): void {
  if (!goal.gap) return;
  const { from, to } = goal.gap;
  const { dot } = sheet;
  const colour = sheet.palette[goal.verdict];
  const label = shortfall(goal);
  strokeLine(sheet, [from, to], colour, 2 * dot);
  for (const end of [from, to]) fillDisc(sheet, end, 3.5 * dot, colour);
  if (label) drawTag(sheet, [to[0], to[1] - 4 * dot], label, colour);
}
