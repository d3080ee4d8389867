// Paths have `/` between folders. Letter case is ignored, as it is where most games are made.

export const IMAGE = /\.(png|jpe?g|gif|webp|bmp)$/i;

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its last `/`, or empty for a file that came alone. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function extension(path: string): string {
  return /\.([^./]*)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

/** How a file at `from` refers to one at `to`. */
export function relativeTo(from: string, to: string): string {
  const [folders, parts] = [from.split("/").slice(0, -1), to.split("/")];
  while (folders.length > 0 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return [...folders.fill(".."), ...parts].join("/");
}

/** How many parts two paths share at their ends. */
export function likeness(one: string, other: string): number {
  const [these = [], those = []] = [one, other].map((it) => it.toLowerCase().split("/").reverse());
  const differing = these.findIndex((part, index) => part !== those[index]);
  return differing < 0 ? these.length : differing;
}

/** The path that ends most like the wanted one, if any has its file name. */
export function likeliest(wanted: string, paths: readonly string[]): string | undefined {
  let [best, most] = [undefined as string | undefined, 0];
  for (const path of paths) {
    const parts = path === wanted ? Infinity : likeness(path, wanted);
    if (parts > most) [best, most] = [path, parts];
  }
  return best;
}
