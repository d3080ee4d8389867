import type { CheckReport, Level, PlaceCheck, Point, Rect } from "hangtime";

const converted = new WeakMap<CheckReport, CheckReport>();

/** A report is in the axes of the level's editor. This has the stage's, for all that is drawn. */
export function onStage(report: CheckReport, level: Level): CheckReport {
  if (level.yAxis === "down") return report;
  const known = converted.get(report) ?? convert(report, level);
  converted.set(report, known);
  return known;
}

function convert(report: CheckReport, level: Level): CheckReport {
  const area = (box: Rect): Rect => ({ ...box, top: -box.top, bottom: -box.bottom });
  const ends = <Line extends { from: Point; to: Point }>(line: Line) => ({
    ...line,
    from: level.convert(line.from),
    to: level.convert(line.to),
  });
  const place = (it: PlaceCheck) => ({ ...it, area: area(it.area), gap: it.gap && ends(it.gap) });
  return {
    ...report,
    goal: report.goal && place(report.goal),
    pickups: report.pickups.map(place),
    forbidden: report.forbidden.map(place),
    rooms: report.rooms?.map(place),
    sequences: report.sequences?.map((it) => ({ ...it, ...place(it) })),
    soft_locks: report.soft_locks.map((lock) => ({ ...lock, at: level.convert(lock.at) })),
    jumps: report.jumps.map((jump) => ({ ...jump, at: level.convert(jump.at) })),
    map: report.map.map(ends),
    path: report.path.map((point) => level.convert(point)),
  };
}
