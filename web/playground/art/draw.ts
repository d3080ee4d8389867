import type { Block, Material, Rect } from "hangtime";
import { STAMP_LENGTH } from "hangtime/page";
import { type Sheet, trace } from "../stage/pen";
import type { Art } from "./artwork";

/** Strong colours, which show on any art in either theme. */
const TINTS: Record<Material, string> = {
  solid: "#2f6bff",
  one_way: "#ffb020",
  ladder: "#12c98a",
  hazard: "#ff2d55",
};

/**
 * Draws the stamps that touch `area` on a canvas that covers just that.
 *
 * @param scale - Canvas pixels for each of the level's.
 */
export function drawArt({ pen }: Sheet, { images, stamps }: Art, area: Rect, scale: number): void {
  pen.save();
  pen.imageSmoothingEnabled = scale < 1;
  for (let at = 0; at < stamps.length; at += STAMP_LENGTH) {
    const field = (index: number) => stamps[at + index] ?? 0;
    const image = images[field(0)];
    if (!image) continue;
    const [width, height] = [field(4) || image.width, field(5) || image.height];
    // Corners lie on whole canvas pixels, or hairlines would show between tiles.
    const corner = (across: number, down: number, axis: 0 | 1) => {
      const length = field(10 + axis) + field(6 + axis) * across + field(8 + axis) * down;
      return Math.round((length - (axis ? area.top : area.left)) * scale);
    };
    const [x, y] = [corner(0, 0, 0), corner(0, 0, 1)];
    const [a, b] = [corner(width, 0, 0) - x, corner(width, 0, 1) - y];
    const [c, d] = [corner(0, height, 0) - x, corner(0, height, 1) - y];
    const [reachX, reachY] = [Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d)];
    if (x + reachX < 0 || x - reachX > pen.canvas.width) continue;
    if (y + reachY < 0 || y - reachY > pen.canvas.height) continue;
    pen.globalAlpha = field(1);
    pen.setTransform(a, b, c, d, x, y);
    pen.drawImage(image, field(2), field(3), width, height, 0, 0, 1, 1);
  }
  pen.restore();
}

/** The collision as tinted glass, through which the art still shows. */
export function drawCollision({ pen, dot }: Sheet, blocks: readonly Block[]): void {
  pen.save();
  pen.lineWidth = dot;
  for (const [material, tint] of Object.entries(TINTS)) {
    const shapes = new Path2D();
    for (const { corners } of blocks.filter((block) => block.material === material)) {
      trace(shapes, [...corners, corners[0]]);
    }
    pen.fillStyle = pen.strokeStyle = tint;
    pen.globalAlpha = 0.25;
    pen.fill(shapes);
    pen.globalAlpha = 0.6;
    pen.stroke(shapes);
  }
  pen.restore();
}
