import type { Site } from "./site";

/** Installs the service worker, and offers a new release once it has been fetched whole. */
export async function workOffline(site: Site): Promise<void> {
  const isServedFolder = location.protocol.startsWith("http") && document.querySelector("script[src]");
  if (!isServedFolder) return;
  // Added here because a page opened from a file may not fetch it.
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    const reload = (): void => {
      serviceWorker.addEventListener("controllerchange", () => location.reload());
      // Another tab may have let the new release in already.
      if (registration.waiting) registration.waiting.postMessage("activate");
      else location.reload();
    };
    const offer = (): void => {
      if (registration.waiting && serviceWorker.controller)
        site.tell({ text: (t) => t.newVersion, action: { label: (t) => t.reload, run: reload } });
    };
    const watch = (): void => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  } catch {
    // Plain HTTP, a sandbox or a strict policy: the site works, but not offline.
  }
}
