const KEPT_MS = 60_000;

/** Saves a file. The browser takes what a file name cannot hold out of `name`. */
export function download(name: string, content: Blob | string): void {
  // With a type of its own, a server's HTML would be a page of our origin at this address.
  const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEPT_MS);
}
