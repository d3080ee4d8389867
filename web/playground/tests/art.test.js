import assert from "node:assert/strict";
import { join } from "node:path";
import { ldtkProject, MAP, TILESET } from "./samples.js";
import { test } from "./support.js";

const [GREEN, MAGENTA] = [
  [0, 255, 0],
  [255, 0, 255],
];

/** A square PNG whose left half is green and whose right half is magenta. */
async function picture(user, side) {
  const base64 = await user.page.evaluate((size) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const pen = canvas.getContext("2d");
    for (const [half, colour] of ["#0f0", "#f0f"].entries()) {
      pen.fillStyle = colour;
      pen.fillRect((half * size) / 2, 0, size / 2, size);
    }
    return canvas.toDataURL().split(",")[1];
  }, side);
  return Buffer.from(base64, "base64");
}

/** Waits until the stage has some of each colour, and gives the middle of each. */
async function middlesOf(user, ...colours) {
  const found = await user.page.waitForFunction((wanted) => {
    const canvas = document.querySelector("canvas");
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const middles = wanted.map(([red, green, blue]) => {
      let [x, count] = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
        [x, count] = [x + ((at / 4) % width), count + 1];
      }
      return count > 100 && x / count;
    });
    return middles.every(Boolean) && middles;
  }, colours);
  return found.jsonValue();
}

test(
  "a Tiled map gets its art when the image is added, flipped as it says",
  async (user) => {
    const flipped = 2 ** 31 + 1;
    const map = MAP.replace("1,1,2,1,1,1", Array(6).fill(flipped).join());
    const image = '<image source="../art/rock.png" width="64" height="32"/>';
    await user.visit();
    await user.drop(
      user.write("cave.tmx", map),
      user.write("rock.tsx", TILESET.replace("<tile ", `${image}<tile `)),
    );
    await user.seesLevel("cave");
    assert.equal(await user.page.getByRole("button", { name: "Collision" }).count(), 0);
    await user.drop(user.write("rock.png", await picture(user, 32)));
    await user.click("Collision");
    const [green, magenta] = await middlesOf(user, GREEN, MAGENTA);
    assert.ok(magenta < green);
    await user.reload();
    await middlesOf(user, GREEN, MAGENTA);
  },
  { viewport: { width: 1300, height: 640 } },
);

test(
  "an LDtk folder brings the art that it has, and names the rest",
  async (user) => {
    const project = ldtkProject("Cave");
    const [things, ground] = project.levels[0].layerInstances;
    const autoLayerTiles = [0, 16, 32].map((x) => ({ px: [x, 176], src: [0, 0], f: 0, t: 0 }));
    Object.assign(ground, { __tilesetRelPath: "art/tiles.png", autoLayerTiles });
    Object.assign(things, { __tilesetRelPath: "art/lost.png" });
    await user.visit();
    user.write("game/world.ldtk", JSON.stringify(project));
    user.write("game/art/tiles.png", await picture(user, 16));
    await user.drop(join(user.folder, "game"));
    await user.sees("Its art also needs lost.png.");
    await user.click("Collision");
    const [green, magenta] = await middlesOf(user, GREEN, MAGENTA);
    assert.ok(green < magenta);
  },
  { viewport: { width: 1300, height: 640 } },
);
