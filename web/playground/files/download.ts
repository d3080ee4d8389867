/** Hands a file to the browser to save. */
export function download(name: string, content: string | Uint8Array): void {
  // Any other type would let the browser add an extension of its own.
  const type = "application/octet-stream";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
