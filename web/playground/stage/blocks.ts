import type { Block, Point, Surface } from "hangtime";
import { boxAround, cornersOf, heightOf, mix, widthOf } from "./geometry";
import type { Palette } from "./palette";
import { fillShape, type Sheet, strokeLine, trace } from "./pen";

/**
 * Draws solid blocks as one mass, with turf wherever its top is bare. The canvas must be empty:
 * each coat is painted only where there is paint already.
 */
export function drawGround(sheet: Sheet, blocks: readonly Block[]): void {
  const { pen, palette, tile } = sheet;
  const mass = new Path2D();
  for (const { corners } of blocks) trace(mass, corners);
  pen.save();
  pen.fillStyle = palette.turf;
  pen.fill(mass);
  pen.globalCompositeOperation = "source-atop";
  for (const [depth, colour] of [
    [0.2, palette.rockShade],
    [0.32, palette.rock],
  ] as const) {
    pen.save();
    pen.translate(0, depth * tile);
    pen.fillStyle = colour;
    pen.fill(mass);
    pen.restore();
  }
  pen.restore();
  for (const { corners } of blocks.filter(isHairline)) {
    strokeLine(sheet, corners, palette.rock, tile * 0.12);
  }
}

function isHairline({ corners: [topLeft, topRight, bottomRight, bottomLeft] }: Block): boolean {
  return (
    topLeft[0] === topRight[0] || (topLeft[1] === bottomLeft[1] && topRight[1] === bottomRight[1])
  );
}

/** Draws whatever a block has besides being ground. */
export function drawFeatures(sheet: Sheet, block: Block): void {
  if (block.material === "one_way") drawPlank(sheet, block);
  if (block.material === "ladder") drawLadder(sheet, block);
  if (block.material === "hazard") drawSpikes(sheet, block);
  drawSurface(sheet, block);
}

/** A band along a block's top edge. */
function band({ corners: [from, to] }: Block, depth: number): Point[] {
  return [from, to, [to[0], to[1] + depth], [from[0], from[1] + depth]];
}

function drawPlank(sheet: Sheet, block: Block): void {
  fillShape(sheet, band(block, sheet.tile * 0.3), sheet.palette.woodShade);
  fillShape(sheet, band(block, sheet.tile * 0.19), sheet.palette.wood);
}

function drawLadder(sheet: Sheet, { corners }: Block): void {
  const { palette, tile } = sheet;
  const box = boxAround(corners);
  const [left, right] = [mix(box.left, box.right, 0.2), mix(box.left, box.right, 0.8)];
  for (let y = box.top + tile / 6; y < box.bottom; y += tile / 3) {
    strokeLine(
      sheet,
      [
        [left, y],
        [right, y],
      ],
      palette.wood,
      tile * 0.1,
    );
  }
  for (const x of [left, right]) {
    strokeLine(
      sheet,
      [
        [x, box.top],
        [x, box.bottom],
      ],
      palette.woodShade,
      tile * 0.11,
    );
  }
}

/** Teeth over a faint fill, since the whole shape hurts and not only the teeth. */
function drawSpikes(sheet: Sheet, { corners }: Block): void {
  const { palette, tile } = sheet;
  const box = boxAround(corners);
  const teeth = Math.max(Math.round((widthOf(box) / tile) * 2), 1);
  const root = box.top + Math.min(heightOf(box), tile) * 0.8;
  const edge = Array.from({ length: teeth * 2 + 1 }, (_, index): Point => [
    mix(box.left, box.right, index / teeth / 2),
    index % 2 === 1 ? box.top : root,
  ]);
  sheet.pen.save();
  fillShape(sheet, corners, `${palette.hazard}22`);
  sheet.pen.clip();
  fillShape(sheet, [...edge, ...cornersOf(box).slice(2)], palette.hazard);
  sheet.pen.restore();
}

function colourOf(
  { spring, conveyor, friction, traction }: Surface,
  palette: Palette,
): string | undefined {
  if (spring) return palette.spring;
  if (conveyor) return palette.belt;
  return friction === undefined && traction === undefined ? undefined : palette.ice;
}

function drawSurface(sheet: Sheet, block: Block): void {
  const { palette, tile } = sheet;
  const colour = colourOf(block.surface, palette);
  if (!colour) return;
  fillShape(sheet, band(block, tile * 0.42), colour);
  const [from, to] = block.corners;
  const count = Math.max(Math.round(((to[0] - from[0]) / tile) * 2), 1);
  for (let index = 0.5; index < count; index++) {
    const [x, y] = [
      mix(from[0], to[0], index / count),
      mix(from[1], to[1], index / count) + tile * 0.21,
    ];
    const sign = signOf(block.surface).map(([across, down]): Point => [
      x + across * tile * 0.1,
      y + down * tile * 0.1,
    ]);
    strokeLine(sheet, sign, "#fff", tile * 0.06);
  }
}

/** An arrow for the way that a surface pushes, or a glint for a slippery one. */
function signOf({ spring, conveyor }: Surface): Point[] {
  if (spring) {
    return [
      [-1, 0.5],
      [0, -0.5],
      [1, 0.5],
    ];
  }
  if (!conveyor) {
    return [
      [-0.7, 0.7],
      [0.7, -0.7],
    ];
  }
  const way = Math.sign(conveyor) / 2;
  return [
    [-way, -1],
    [way, 0],
    [-way, 1],
  ];
}
