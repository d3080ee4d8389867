import { signal } from "@preact/signals";
import { Profile } from "hangtime";
import type { Project } from "hangtime/page";
import { isLink, linkedProfile } from "./link";
import { attempt, describe } from "./problem";
import { Slot } from "./slot";
import { Store } from "./store";
import { fitted, openDemo, openFile, profileFor, type Work, Workbench } from "./work";

/** Something to say about where the work came from, or where it goes. */
export type Notice =
  | { readonly kind: "shared" | "unsaved" }
  | { readonly kind: "earlier"; readonly work: Work }
  | { readonly kind: "badLink" | "badSave"; readonly problem: string };

export const notice = signal<Notice | undefined>();

export function workIn({ profile, level }: Project): Work {
  const file = level ? openFile(level) : openDemo();
  return fitted({
    file,
    profile: profile === null ? Profile.preset() : profileFor(file.level, profile),
  });
}

/**
 * Decides what the page opens with, and saves each change from then on.
 *
 * A page that was written for a level or a profile opens with those. Changes to them come back
 * on a reload; on a later visit they are only offered. A link's tuning is laid over that.
 */
export async function startWork(project: Project, projectText: string): Promise<Workbench> {
  const store = await Store.open();
  let slot = store && new Slot(store, projectText);
  let work = workIn(project);

  const saved = await load(slot);
  const isBare = project.level === null && project.profile === null;
  if (saved && (isBare || wasSavedHere(slot))) work = saved;
  else if (saved) notice.value = { kind: "earlier", work: saved };

  if (isLink()) {
    const { file } = work;
    const linked = attempt(() => ({ file, profile: linkedProfile(file.level) }));
    notice.value = linked.value ? { kind: "shared" } : { kind: "badLink", problem: linked.problem };
    if (linked.value) {
      slot = store && new Slot(store, projectText + location.hash);
      work = (wasSavedHere(slot) && (await load(slot))) || linked.value;
    }
  }

  const bench = new Workbench(work);
  saveChanges(bench, slot);
  return bench;
}

async function load(slot: Slot | undefined): Promise<Work | undefined> {
  try {
    return await slot?.load();
  } catch (error) {
    notice.value = { kind: "badSave", problem: describe(error) };
    return undefined;
  }
}

/** The history entry survives a reload, and a new visit has a new one. */
function wasSavedHere(slot: Slot | undefined): boolean {
  return slot !== undefined && history.state === slot.name;
}

function saveChanges(bench: Workbench, slot: Slot | undefined): void {
  let hasWarned = false;
  const warn = () => {
    if (!hasWarned) notice.value = { kind: "unsaved" };
    hasWarned = true;
  };
  let isOpening = true;
  bench.history.present.subscribe((work) => {
    if (isOpening) return;
    if (!slot) return warn();
    if (!wasSavedHere(slot)) history.replaceState(slot.name, "");
    slot.save(work).catch(warn);
  });
  isOpening = false;
}
