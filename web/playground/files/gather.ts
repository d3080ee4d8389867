/** A file that was chosen or dropped, with its path from the folder that it came in. */
export interface Found {
  readonly path: string;
  readonly file: File;
}

/** Folders that engines and tools fill with copies and caches. */
const SKIPPED_FOLDER = /^(\..*|node_modules|Library|target|backups)$/;

/** Opens the browser's chooser. Resolves with nothing if it is cancelled. */
export function choose(what: "files" | "folder"): Promise<Found[]> {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = what === "folder";
  return new Promise((resolve) => {
    input.addEventListener("cancel", () => resolve([]));
    input.addEventListener("change", () => {
      const found = [...(input.files ?? [])].map((file) => ({
        path: file.webkitRelativePath || file.name,
        file,
      }));
      resolve(
        found.filter(
          ({ path }) =>
            !path
              .split("/")
              .slice(1, -1)
              .some((name) => SKIPPED_FOLDER.test(name)),
        ),
      );
    });
    input.click();
  });
}

/** Every file in a drop, folders included. Call it during the event: the items do not outlive it. */
export async function dropped(transfer: DataTransfer): Promise<Found[]> {
  const items = [...transfer.items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return walk(entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(items)).flat();
}

async function walk(entry: FileSystemEntry): Promise<Found[]> {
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
    found.push(...(await Promise.all(wanted.map(walk))));
  }
}
