import type { FileProblem } from "../engine/problem";

export async function download(name: string, ...parts: BlobPart[]): Promise<void> {
  let file = new Blob();
  for (const part of parts) {
    file = new Blob([file, part], { type: "application/octet-stream" });
    // Until the browser has stored a blob, the next call that uses it would block the page.
    await file.slice(-1).text();
  }
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Returns false where the page may not write to the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A school's plain-HTTP server has no `navigator.clipboard`.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}

/** A file that is too large is refused before any of it is read. */
export async function readFile(file: Blob, megabytes: number): Promise<Uint8Array<ArrayBuffer> | FileProblem> {
  if (file.size > megabytes * 1e6) return { code: "file-too-large", megabytes };
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    (): FileProblem => ({ code: "file-unreadable" }),
  );
}
