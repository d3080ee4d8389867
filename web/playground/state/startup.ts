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
  const pagesWork = workIn(project);
  // The level counts by its path alone, so that changes are still offered once it has been edited.
  const slotFor = (link: string) =>
    store &&
    new Slot(store, JSON.stringify([project.level?.path, project.profile, link]), pagesWork.file);
  const visit = fingerprint(projectText + location.hash);
  // The history entry survives a reload, and a new visit has a new one.
  const isReload = history.state === visit;

  let [slot, work] = [slotFor(""), pagesWork];
  const saved = await load(slot);
  const isBare = project.level === null && project.profile === null;
  if (saved && (isBare || isReload)) work = saved;
  else if (saved) notice.value = { kind: "earlier", work: saved };

  if (isLink()) {
    const { file } = work;
    const linked = attempt(() => ({ file, profile: linkedProfile(file.level) }));
    notice.value = linked.value ? { kind: "shared" } : { kind: "badLink", problem: linked.problem };
    if (linked.value) {
      slot = slotFor(location.hash);
      work = (isReload && (await load(slot))) || linked.value;
    }
  }

  const bench = new Workbench(work);
  saveChanges(bench, slot, visit);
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

function saveChanges(bench: Workbench, slot: Slot | undefined, visit: string): void {
  let hasWarned = false;
  const warn = () => {
    if (!hasWarned) notice.value = { kind: "unsaved" };
    hasWarned = true;
  };
  let isOpening = true;
  bench.history.present.subscribe((work) => {
    if (isOpening) return;
    if (!slot) return warn();
    if (history.state !== visit) history.replaceState(visit, "");
    slot.save(work).catch(warn);
  });
  isOpening = false;
}

/** The length and the 32-bit FNV-1a hash. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return `${text.length}-${(hash >>> 0).toString(16)}`;
}
