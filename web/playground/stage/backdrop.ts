import type { Camera } from "./camera";
import { scatter, TURN } from "./geometry";
import type { Palette } from "./palette";

/** The sky and the far hills, drawn in screen pixels. Further things slide past more slowly. */
export function drawBackdrop(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  palette: Palette,
): void {
  const { width, height } = camera;
  const travel = camera.x * camera.zoom;
  const sky = pen.createLinearGradient(0, 0, 0, height);
  for (const [index, colour] of palette.sky.entries()) {
    sky.addColorStop(index / (palette.sky.length - 1), colour);
  }
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);

  pen.fillStyle = palette.sun;
  pen.beginPath();
  pen.arc(width * 0.8, height * 0.26, Math.min(width, height) * 0.055, 0, TURN);
  if (palette.stars) addStars(pen, width, height);
  pen.fill();

  pen.fillStyle = palette.cloud;
  drawClouds(pen, width, height, travel * 0.06);
  for (const [depth, colour] of palette.hills.entries()) {
    pen.fillStyle = colour;
    drawHills(pen, width, height, travel * (0.1 + 0.12 * depth) + depth * 900, 0.6 + 0.15 * depth);
  }
}

function addStars(pen: CanvasRenderingContext2D, width: number, height: number): void {
  for (let star = 0; star < width / 22; star++) {
    const size = 0.7 + scatter(star + 0.7) * 1.1;
    pen.rect(scatter(star) * width, scatter(star + 0.3) * height * 0.6, size, size);
  }
}

function drawClouds(
  pen: CanvasRenderingContext2D,
  width: number,
  height: number,
  offset: number,
): void {
  const size = Math.max(height / 34, 8);
  const spacing = size * 15;
  pen.beginPath();
  for (let cloud = Math.floor(offset / spacing) - 1; cloud * spacing < offset + width; cloud++) {
    const x = (cloud + scatter(cloud) * 0.5) * spacing - offset;
    const y = height * (0.12 + 0.3 * scatter(cloud + 0.5));
    pen.roundRect(x, y, size * 6, size * 1.2, size);
    pen.roundRect(x + size * 1.2, y - size * 0.9, size * 2.8, size * 1.8, size);
  }
  pen.fill();
}

function drawHills(
  pen: CanvasRenderingContext2D,
  width: number,
  height: number,
  offset: number,
  line: number,
): void {
  pen.beginPath();
  pen.moveTo(0, height);
  for (let x = 0; x < width + 12; x += 12) {
    const along = (x + offset) / height;
    pen.lineTo(
      x,
      height * (line + 0.06 * Math.sin(along * 4.3) + 0.03 * Math.sin(along * 9.1 + 1)),
    );
  }
  pen.lineTo(width + 12, height);
  pen.fill();
}
