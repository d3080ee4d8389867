import type { Block, Level, Point, Rect } from "hangtime";
import type { Art } from "../art/artwork";
import { drawArt, drawCollision } from "../art/draw";
import { drawFeatures, drawGround } from "./blocks";
import { boxAround, contains, cornersOf, grown, heightOf, overlaps, widthOf } from "./geometry";
import { drawDoor } from "./locks";
import type { Palette } from "./palette";
import { fillShape, type Sheet, trace } from "./pen";

/** Below this many canvas pixels to a tile, the grid's dots would be a haze. */
const SMALLEST_DOTTED_TILE = 12;

interface Look {
  readonly level: Level;
  readonly held: readonly string[];
  readonly art: Art | undefined;
  /** Whether the collision is drawn over the art. */
  readonly hasCollision: boolean;
}

interface Picture extends Look {
  readonly palette: Palette;
  readonly scale: number;
  readonly area: Rect;
}

/** The fixed collision, or the level's art. It is painted once for the view and a margin, and then only copied. */
export class Terrain {
  readonly #canvas = document.createElement("canvas");
  #picture: Picture | undefined;

  /**
   * @param scale - Canvas pixels for each of the level's.
   * @param isZooming - Lets the last picture be stretched, since it would be out of date at once.
   */
  draw(sheet: Sheet, look: Look, view: Rect, scale: number, isZooming: boolean): void {
    let picture = this.#picture;
    const isSharp = picture?.scale === scale || isZooming;
    if (
      picture?.level !== look.level ||
      picture.art !== look.art ||
      picture.hasCollision !== look.hasCollision ||
      picture.held !== look.held ||
      picture.palette !== sheet.palette ||
      !isSharp ||
      !contains(picture.area, view)
    ) {
      const area = snapped(grown(view, Math.min(widthOf(view), heightOf(view)) * 0.3), scale);
      this.#picture = picture = { ...look, palette: sheet.palette, scale, area };
      this.#paint(sheet, picture);
    }
    const { area } = picture;
    sheet.pen.drawImage(this.#canvas, area.left, area.top, widthOf(area), heightOf(area));
  }

  #paint(onto: Sheet, { level, art, held, hasCollision, scale, area }: Picture): void {
    this.#canvas.width = Math.round(widthOf(area) * scale);
    this.#canvas.height = Math.round(heightOf(area) * scale);
    const pen = this.#canvas.getContext("2d");
    if (!pen) return;
    pen.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    const sheet = { ...onto, pen };
    const around = grown(area, sheet.tile);
    const rooms = level.rooms.map((room) => room.area).filter((room) => overlaps(room, around));
    // Between rooms are only the walls and pits that stand for their sides.
    const isShown = ({ corners }: Block) =>
      level.rooms.length < 2 || rooms.some((room) => overlaps(room, boxAround(corners)));
    const all = level.blocks(around).filter(isShown);
    const [doors, blocks] = [all.filter(isDoor), all.filter((block) => !isDoor(block))];
    if (art) {
      drawArt(sheet, art, area, scale);
      if (hasCollision) drawCollision(sheet, blocks);
    } else {
      const solids = blocks.filter(({ material }) => material === "solid");
      drawGround(
        sheet,
        solids.map((block) => rooted(block, level.bounds.bottom, area.bottom)),
      );
      if (sheet.tile * scale >= SMALLEST_DOTTED_TILE) drawGridDots(sheet, level, area);
      for (const block of blocks) drawFeatures(sheet, block);
    }
    for (const door of doors) drawDoor(sheet, level, door, held);
    if (level.rooms.length < 2) drawSurround(sheet, level.bounds, area);
    else drawBetween(sheet, rooms, area);
  }
}

function isDoor({ needs }: Block): boolean {
  return needs !== undefined;
}

/** A block on the level's bottom edge goes on down, so that the ground does not float and pits look like pits. */
function rooted(block: Block, edge: number, depth: number): Block {
  const [topLeft, topRight, bottomRight, bottomLeft] = block.corners;
  if (Math.min(bottomLeft[1], bottomRight[1]) < edge) return block;
  const lowered = ([x, y]: Point): Point => [x, Math.max(y, depth)];
  return { ...block, corners: [topLeft, topRight, lowered(bottomRight), lowered(bottomLeft)] };
}

/** Whole canvas pixels, so that the copy is not blurred. */
function snapped({ left, top, right, bottom }: Rect, scale: number): Rect {
  const snap = (length: number) => Math.round(length * scale) / scale;
  return { left: snap(left), top: snap(top), right: snap(right), bottom: snap(bottom) };
}

/** A dot at each tile's corner, to count heights and gaps by. */
function drawGridDots(
  { pen, palette, dot }: Sheet,
  { bounds, tileSize: [across, down] }: Level,
  area: Rect,
): void {
  const left = bounds.left + Math.max(Math.ceil((area.left - bounds.left) / across), 0) * across;
  const top = bounds.top + Math.ceil((area.top - bounds.top) / down) * down;
  const dots = new Path2D();
  for (let x = left; x <= Math.min(area.right, bounds.right); x += across) {
    for (let y = top; y <= Math.min(area.bottom, bounds.bottom); y += down) {
      dots.rect(x - dot, y - dot, dot * 2, dot * 2);
    }
  }
  pen.save();
  pen.globalCompositeOperation = "source-atop";
  pen.fillStyle = palette.rockPattern;
  pen.fill(dots);
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = palette.grid;
  pen.fill(dots);
  pen.restore();
}

/** Shades what lies beyond the level's walls. */
function drawSurround({ pen, palette }: Sheet, bounds: Rect, area: Rect): void {
  pen.fillStyle = palette.outside;
  pen.fillRect(bounds.left, area.top, -widthOf(area), heightOf(area));
  pen.fillRect(bounds.right, area.top, widthOf(area), heightOf(area));
}

/** Shades what lies outside every room. */
function drawBetween(sheet: Sheet, rooms: readonly Rect[], area: Rect): void {
  const { pen, palette } = sheet;
  pen.save();
  for (const room of rooms) {
    const outside = new Path2D();
    for (const box of [area, room]) trace(outside, cornersOf(box));
    pen.clip(outside, "evenodd");
  }
  fillShape(sheet, cornersOf(area), palette.outside);
  pen.restore();
}
