// Runs a compiled Unity component on Planck, a port of the Box2D 2.4 that Unity's 2D physics is built on.
// It is not Unity: it shows what the component's own code does with contacts, speeds and the keyboard.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { Box, Chain, Settings, World } from "planck";

/** Starts the driver, whose `play` gives the path of a scene's feet in px, with y down. */
export function startDriver(command, args, cwd) {
  const driver = spawn(command, args, { cwd, stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(driver.stdout)[Symbol.asyncIterator]();
  const ask = async (tick) => {
    driver.stdin.write(`${JSON.stringify(tick)}\n`);
    return JSON.parse((await answers.next()).value);
  };
  return { play: (...what) => play(ask, ...what), stop: () => driver.stdin.end() };
}

/** `setup` is what the driver adds to the body, and `unit` is the pixels in one of Unity's units. */
async function play(ask, setup, { size, unit }, scene) {
  const at = ([x, y]) => ({ x: x / unit, y: -y / unit });
  const { world, body, colliders, platform } = build(scene, size, at);
  const parts = ({ x, y }) => [x, y];
  const path = [];
  for (const input of scene.inputs) {
    if (path.length === scene.lift?.startTick) platform.setLinearVelocity(at(scene.lift.velocity));
    const contacts = contactsOf(body, colliders);
    const state = { size: size.map((side) => side / unit), position: parts(body.getPosition()), isLast: path.length === scene.inputs.length - 1, velocity: parts(body.getLinearVelocity()), colliders: colliders.map((it) => parts(it.getPosition())), contacts };
    const { velocity, gravityScale, timestep, speedLimit } = await ask({ ...(path.length === 0 && setup), ...state, ...input });
    Settings.maxTranslation = speedLimit * timestep;
    body.setGravityScale(gravityScale);
    body.setLinearVelocity({ x: velocity[0], y: velocity[1] });
    world.step(timestep, 8, 3);
    const { x, y } = body.getPosition();
    path.push([x * unit, -y * unit + size[1] / 2, contacts.some(({ normal, enabled }) => enabled && normal[1] > 0.7)]);
  }
  return path;
}

function build({ start, solids, oneWays = [], outline, lift }, [width, height], at) {
  const world = new World({ gravity: { x: 0, y: -9.81 }, allowSleep: false });
  const add = (type, [left, top, boxWidth, boxHeight]) => {
    const body = world.createBody({ type, position: at([left + boxWidth / 2, top + boxHeight / 2]), fixedRotation: true, bullet: true });
    const half = at([boxWidth / 2, -boxHeight / 2]);
    body.createFixture(new Box(half.x, half.y), { density: 1, friction: 0 });
    return body;
  };
  const ledges = oneWays.map((box) => add("static", box));
  const platform = lift && add("kinematic", lift.box);
  const composite = outline && world.createBody();
  composite?.createFixture(new Chain(outline.map(at), true));
  const colliders = [...solids.map((box) => add("static", box)), ...ledges, platform, composite].filter(Boolean);
  const body = add("dynamic", [start[0] - width / 2, start[1] - height, width, height]);
  // As a PlatformEffector2D does.
  world.on("pre-solve", (contact) => {
    const ledge = ledges.findIndex((it) => [contact.getFixtureA(), contact.getFixtureB()].some((fixture) => fixture.getBody() === it));
    if (ledge >= 0) contact.setEnabled(body.getPosition().y > at([0, oneWays[ledge][1] - height / 2 + 1]).y);
  });
  return { world, body, colliders, platform };
}

/** What the body touches, with each normal pointing at it. */
function contactsOf(body, colliders) {
  const contacts = [];
  for (let edge = body.getContactList(); edge; edge = edge.next) {
    if (!edge.contact.isTouching()) continue;
    const sign = edge.contact.getFixtureB().getBody() === body ? 1 : -1;
    const { normal } = edge.contact.getWorldManifold(null);
    contacts.push({ normal: [normal.x * sign, normal.y * sign], enabled: edge.contact.isEnabled(), collider: colliders.indexOf(edge.other) });
  }
  return contacts;
}
