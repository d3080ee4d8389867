/** A file that was chosen or dropped, with its path from the folder that it came in. */
export interface Found {
  readonly path: string;
  readonly file: File;
}

/** Chromium's way into a dropped folder. It refuses the standard one to a page opened from disk. */
interface ItemWithHandle extends DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle>;
}

/** Folders that engines and tools fill with copies and caches. */
const SKIPPED_FOLDER = /^(\..*|node_modules|Library|target|backups)$/;

/** Opens the browser's chooser. Resolves with nothing if it is cancelled. */
export async function choose(what: "files" | "folder"): Promise<Found[] | undefined> {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, hidden: true });
  input.webkitdirectory = what === "folder";
  // Outside the document it may be collected while the chooser is open.
  document.body.append(input);
  const { type } = await new Promise<Event>((resolve) => {
    for (const end of ["change", "cancel"]) input.addEventListener(end, resolve);
    input.click();
  });
  input.remove();
  if (type === "cancel") return undefined;
  const isSkipped = (name: string) => SKIPPED_FOLDER.test(name);
  return [...(input.files ?? [])]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split("/").slice(1, -1).some(isSkipped));
}

/** Every file in a drop, folders included. Call it during the event: the items do not outlive it. */
export async function dropped(transfer: DataTransfer): Promise<Found[]> {
  const items = [...transfer.items].map(async (item: ItemWithHandle) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
    const handle = await item.getAsFileSystemHandle?.();
    return handle ? walkHandle(handle, handle.name) : walkEntry(entry);
  });
  return (await Promise.all(items)).flat();
}

async function walkHandle(folder: FileSystemDirectoryHandle, path: string): Promise<Found[]> {
  const found: Found[][] = [];
  for await (const [name, child] of folder.entries()) {
    const childPath = `${path}/${name}`;
    if (child.kind === "file") found.push([{ path: childPath, file: await child.getFile() }]);
    else if (!SKIPPED_FOLDER.test(name)) found.push(await walkHandle(child, childPath));
  }
  return found.flat();
}

async function walkEntry(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found[][] = [];
  // A reader gives its entries a batch at a time, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found.flat();
    const wanted = batch.filter((child) => child.isFile || !SKIPPED_FOLDER.test(child.name));
    found.push(...(await Promise.all(wanted.map(walkEntry))));
  }
}
