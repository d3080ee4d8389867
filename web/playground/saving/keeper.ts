import { batch, signal } from "@preact/signals";
import type { Files } from "hangtime";
import type { Project } from "hangtime/page";
import { History, type Steps } from "../state/history";
import { linkedProfile, linkInAddress, plainAddress } from "../state/link";
import { notify, withdraw } from "../state/notices";
import { areSameBytes, only } from "../state/plain";
import { attempt, describe } from "../state/problem";
import { type Origin, originOf, ownFiles, rebased } from "../state/rebase";
import type { Shelf } from "../state/shelf";
import { fitted, type Work, Workbench, workIn } from "../state/work";
import { t } from "../text";
import { Archive, type Entry, isContinued, newId } from "./archive";
import { loadSlot, type Slot, slotsFor } from "./released";
import { Store } from "./store";

const TIDY_AFTER_MS = 2000;

/** Work in the store: ours, or the first release's. */
export type Saved = Entry | Slot;

/** What a tab keeps in its history entry, which survives a reload and is new for a new visit. */
interface Visit {
  /** The id of the entry that it shows. */
  readonly entry?: string;
  /** Whether no offer of earlier work is still open. */
  readonly isAnswered?: boolean;
}

/**
 * Decides what the page opens with, and saves each change from then on, with its undo steps.
 *
 * A reload goes on with the tab's own work. Otherwise a page that was written for a level or a
 * profile opens with those and offers the latest work on them, and any other opens with the latest.
 * A link's tuning is laid over that.
 */
export class Keeper {
  readonly bench: Workbench;
  /** The project's saved work besides this tab's, the newest first. */
  readonly others = signal<readonly Saved[]>([]);
  readonly #project: Project;
  readonly #store: Store | undefined;
  readonly #archive: Archive | undefined;
  /** What the page's files say. */
  #given: Work;
  #origin: Origin;
  #id = newId();
  #parent: Entry["parent"];
  #link = "";
  /** Set while the work changes by no act of the user's, and so may not be worth an entry. */
  #isPaused = true;
  #hasWork = false;
  #isFailing = false;
  #tidying: ReturnType<typeof setTimeout> | undefined;

  private constructor(project: Project, store: Store | undefined) {
    this.#project = project;
    this.#store = store;
    this.#archive = store && new Archive(store);
    this.#given = workIn(project);
    this.#origin = originOf(this.#given);
    this.bench = new Workbench(new History(this.#given));
    this.bench.onReplace = () => ([this.#id, this.#parent] = [newId(), undefined]);
  }

  static async start(project: Project): Promise<Keeper> {
    const keeper = new Keeper(project, await Store.open());
    await keeper.#open();
    keeper.bench.history.steps.subscribe((steps) => keeper.#isPaused || void keeper.#save(steps));
    keeper.#isPaused = false;
    addEventListener("focus", () => void keeper.#list());
    return keeper;
  }

  /** Puts saved work in the place of this tab's, as a step that can be undone. */
  async restore(saved: Saved): Promise<void> {
    const steps = await this.#load(saved);
    if (!steps) return;
    const { problem } = attempt(() => this.bench.replace(steps.present));
    if (problem) return tellOfBadSave(problem);
    withdraw("earlier");
    remember({ isAnswered: true });
  }

  async delete(entry: Entry): Promise<void> {
    await this.#archive?.tidy(entry).catch(() => tellOfNoStorage());
    withdraw("earlier");
    await this.#list();
  }

  /** Takes up the page's files as they have been saved again. It throws if they cannot be read. */
  follow(project: Project): void {
    const given = workIn(project);
    const [old = {}, now = {}] = [ownFiles(this.#given), ownFiles(given)];
    const edited = Object.keys({ ...old, ...now }).filter((it) => !areSameBytes(old[it], now[it]));
    const { history } = this.bench;
    const shelves = new Map<Shelf, Shelf>();
    const refiled = (work: Work): Work => {
      const { layers } = work.shelf.contents;
      if (edited.length === 0 || !layers.includes(old)) return work;
      const shelf =
        shelves.get(work.shelf) ??
        work.shelf.with({ layers: layers.map((layer) => (layer === old ? now : layer)) });
      shelves.set(work.shelf, shelf);
      return { ...work, shelf };
    };
    const origin = this.#origin;
    this.#isPaused = !this.#hasWork;
    batch(() => {
      // Unchanged files stay the same object, by which the archive knows them.
      const layers = edited.length === 0 ? this.#given.shelf.contents.layers : [now];
      this.#given = { ...given, shelf: given.shelf.with({ layers }) };
      this.#origin = originOf(given, origin);
      history.map(refiled);
      this.#catchUp(origin, edited);
    });
    this.#isPaused = false;
  }

  /** Lays what the files have changed since `origin` over the present, as a step that can be undone. */
  #catchUp(origin: Origin, edited: readonly string[] = []): void {
    const present = this.bench.history.present.peek();
    const own = ownFiles(this.#given);
    const { layers } = present.shelf.contents;
    // Another project has been dropped on the page, and these files are nothing to it.
    if (own && !layers.includes(own)) return;
    let work = rebased(present, origin, this.#given);
    const hides = (layer: Files) => layer !== own && edited.some((it) => Object.hasOwn(layer, it));
    if (own && layers.some(hides)) {
      const saved = only(own, (path) => edited.includes(path));
      work = { ...work, shelf: work.shelf.adding(saved) };
    }
    const next = attempt(() => fitted(work)).value ?? work;
    if (work !== present || next.profile !== present.profile) this.bench.history.push(next);
  }

  async #open(): Promise<void> {
    const visit = thisVisit();
    const link = linkInAddress();
    const all = await this.#archive?.entries().catch(() => []);
    const mine = all?.find((it) => it.id === visit.entry && it.project === this.#projectName());
    await this.#list();
    const latest = (wanted: string) => this.others.value.find((saved) => saved.link === wanted);
    const { level, profile } = this.#project;
    const isBare = level === null && profile === null;
    const isReload = mine?.link === link;

    const opened = isReload ? mine : isBare ? latest("") : undefined;
    const steps = opened && (await this.#load(opened));
    if (steps) {
      this.bench.history.steps.value = steps;
      this.#hasWork = true;
      if ("id" in opened && opened.link === link) {
        this.#parent = { id: opened.id, time: opened.time };
        remember({ entry: opened.id });
        this.#origin = originOf(this.#given, opened.origin);
        this.#catchUp(opened.origin);
      }
    }
    if (link) this.#openLink(link, isReload && steps !== undefined);

    await this.#list();
    const offer = this.#link || !isBare ? latest(this.#link) : undefined;
    if (offer && !visit.isAnswered) this.#offer(offer);
    else remember({ isAnswered: true });
  }

  #openLink(link: string, isOpenAlready: boolean): void {
    const { history } = this.bench;
    const { shelf } = history.present.value;
    const { value: profile, problem } = attempt(() => linkedProfile(shelf.file.level));
    if (!profile) {
      return notify({
        topic: "link",
        isBad: true,
        text: () => `${t.value.notices.badLink}\n${problem}`,
      });
    }
    this.#link = link;
    if (!isOpenAlready) history.steps.value = { past: [], present: { shelf, profile }, future: [] };
    notify({
      topic: "link",
      text: () => t.value.notices.shared,
      action: {
        label: () => t.value.notices.backToMine,
        run: () => location.assign(plainAddress()),
      },
    });
  }

  #offer(saved: Saved): void {
    notify({
      topic: "earlier",
      text: () => t.value.notices.earlier,
      action: { label: () => t.value.notices.restore, run: () => void this.restore(saved) },
      onClose: () => remember({ isAnswered: true }),
    });
  }

  async #load(saved: Saved): Promise<Steps<Work> | undefined> {
    try {
      if ("id" in saved) return await this.#archive?.load(saved, ownFiles(this.#given));
      const present = this.#store && (await loadSlot(this.#store, saved, this.#given.shelf));
      return present && { past: [], present, future: [] };
    } catch (error) {
      tellOfBadSave(describe(error));
      return undefined;
    }
  }

  async #list(): Promise<void> {
    if (!this.#store || !this.#archive) return;
    const { level, profile } = this.#project;
    try {
      const all = await this.#archive.entries();
      const isShown = ({ id, time }: Entry) =>
        id === this.#id || (id === this.#parent?.id && time === this.#parent.time);
      const entries = all.filter(
        (it) => it.project === this.#projectName() && !isShown(it) && !isContinued(it, all),
      );
      this.others.value = [
        ...entries,
        ...(await slotsFor(this.#store, level?.path, profile !== null)),
      ];
    } catch (error) {
      tellOfBadSave(describe(error));
    }
  }

  #projectName(): string {
    const { id, level, profile } = this.#project;
    return level === null && profile === null ? "" : (id ?? level?.path ?? "");
  }

  async #save(steps: Steps<Work>): Promise<void> {
    this.#hasWork = true;
    const heading = {
      id: this.#id,
      project: this.#projectName(),
      link: this.#link,
      title: steps.present.shelf.file.level.name,
      time: Date.now(),
      parent: this.#parent,
      origin: this.#origin,
    };
    try {
      if (!this.#archive) throw new Error("storage is forbidden");
      remember({ entry: this.#id });
      await this.#archive.save(heading, steps, ownFiles(this.#given));
      if (this.#isFailing) withdraw("storage");
      this.#isFailing = false;
    } catch {
      if (!this.#isFailing) tellOfNoStorage();
      this.#isFailing = true;
    }
    clearTimeout(this.#tidying);
    this.#tidying = setTimeout(() => void this.#tidy(), TIDY_AFTER_MS);
  }

  /** Another tab's tidying may have taken parts that this one had loaded and not yet claimed. */
  async #tidy(): Promise<void> {
    const isWhole = await this.#archive?.tidy().catch(() => true);
    if (isWhole === false && !this.#isFailing) await this.#save(this.bench.history.steps.peek());
    await this.#list();
  }
}

/** The first release kept a string there. */
function thisVisit(): Visit {
  return (typeof history.state === "object" && (history.state as Visit | null)) || {};
}

function remember(changes: Visit): void {
  const visit = thisVisit();
  const next = { ...visit, ...changes };
  if (next.entry === visit.entry && next.isAnswered === visit.isAnswered) return;
  attempt(() => history.replaceState(next, ""));
}

function tellOfBadSave(problem: string): void {
  notify({ topic: "storage", isBad: true, text: () => `${t.value.notices.badSave}\n${problem}` });
}

function tellOfNoStorage(): void {
  notify({ topic: "storage", text: () => t.value.notices.unsaved });
}
