// Each engine, set up from the `settings` of `hangtime jump --json` and nothing else.
//
// `launch` returns the flying body: `step()` runs a tick, `height()` and `upwardSpeed()` read it in
// the engine's unit, and `setGravity(value)` takes a value like that of `gravity.y`.

import { createRequire } from "node:module";
import { dirname, join } from "node:path";

import Rapier from "@dimforge/rapier2d-compat";
import Matter from "matter-js";
import * as Planck from "planck";

await Rapier.init();

// Phaser's entry point needs a browser; its physics does not.
const require = createRequire(import.meta.url);
const arcade = join(dirname(require.resolve("phaser/package.json")), "src/physics/arcade");
const ArcadeWorld = require(join(arcade, "World.js"));
const ArcadeBody = require(join(arcade, "Body.js"));

function phaser(settings) {
  const scene = { sys: { scale: { width: 800, height: 600 } } };
  const world = new ArcadeWorld(scene, { gravity: { y: settings["gravity.y"] }, fps: settings.fps });
  const body = new ArcadeBody(world);
  body.position.set(0, 0);
  world.add(body);
  body.setDragY(settings["drag.y"]).setDamping(Boolean(settings.useDamping));
  body.setVelocityY(settings["velocity.y"]);
  return {
    step() {
      world.update(0, 1000 * (1 / settings.fps));
      world.postUpdate();
    },
    height: () => -body.position.y,
    upwardSpeed: () => -body.velocity.y,
    setGravity: (y) => (world.gravity.y = y),
  };
}

function matter(settings, mass) {
  // Matter warns of ticks longer than 1/60 s.
  Matter.Common.logLevel = 0;
  const engine = Matter.Engine.create({ gravity: { y: settings["gravity.y"] } });
  const body = Matter.Bodies.rectangle(0, 0, 32, 32, { frictionAir: settings.frictionAir });
  Matter.Composite.add(engine.world, body);
  if (mass) {
    Matter.Body.setMass(body, mass);
    Matter.Body.applyForce(body, body.position, { x: 0, y: settings["force.y"] });
  } else {
    Matter.Body.setVelocity(body, { x: 0, y: settings["velocity.y"] });
  }
  return {
    step: () => Matter.Engine.update(engine, settings.delta),
    height: () => -body.position.y,
    upwardSpeed: () => -Matter.Body.getVelocity(body).y,
    setGravity: (y) => (engine.gravity.y = y),
  };
}

function planck(settings, mass) {
  const world = new Planck.World({ gravity: { x: 0, y: settings["gravity.y"] } });
  const body = world.createDynamicBody({ linearDamping: settings.linearDamping });
  body.createFixture(new Planck.Box(0.5, 0.5), { density: mass ?? 1 });
  if (mass) {
    body.applyLinearImpulse({ x: 0, y: settings.impulse }, body.getWorldCenter(), true);
  } else {
    body.setLinearVelocity({ x: 0, y: settings["linearVelocity.y"] });
  }
  return {
    step: () => world.step(settings.timeStep),
    height: () => body.getPosition().y,
    upwardSpeed: () => body.getLinearVelocity().y,
    setGravity: (y) => world.setGravity({ x: 0, y }),
  };
}

function rapier(settings, mass) {
  const world = new Rapier.World({ x: 0, y: settings["gravity.y"] });
  world.timestep = settings.timestep;
  world.numSolverIterations = settings.numSolverIterations;
  const description = Rapier.RigidBodyDesc.dynamic().setLinearDamping(settings.linearDamping);
  const body = world.createRigidBody(description);
  world.createCollider(Rapier.ColliderDesc.cuboid(0.5, 0.5).setMass(mass ?? 1), body);
  if (mass) {
    body.applyImpulse({ x: 0, y: settings.impulse }, true);
  } else {
    body.setLinvel({ x: 0, y: settings["linvel.y"] }, true);
  }
  return {
    step: () => world.step(),
    height: () => body.translation().y,
    upwardSpeed: () => body.linvel().y,
    setGravity: (y) => (world.gravity = { x: 0, y }),
  };
}

// `damping` is a range of the engine's own number. A `rigid` engine can also launch by impulse.
export const engines = {
  // More drag would outweigh the gravity of the floatiest target, which then never lands.
  phaser: { launch: phaser, pixelsPerUnit: 1, damping: [0, 30] },
  "phaser-damping": { launch: phaser, pixelsPerUnit: 1, damping: [0.2, 1] },
  matter: { launch: matter, pixelsPerUnit: 1, damping: [0, 0.04], rigid: true },
  planck: { launch: planck, pixelsPerUnit: 128, damping: [0, 2], rigid: true },
  rapier: { launch: rapier, pixelsPerUnit: 32, damping: [0, 2], rigid: true, substeps: true },
};
