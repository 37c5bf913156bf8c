import release from "built:release";

/** The little of a service worker's scope that is used here. TypeScript cannot load its types beside the DOM's. */
interface Scope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: {
      request: Request;
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
}

const worker = self as unknown as Scope;
const { scope } = worker.registration;
/** Two copies of the site on one origin keep out of each other's caches. */
const PREFIX = `puzzle-lab ${scope} `;
const CACHE = PREFIX + release.version;

// One stale or missing file fails the whole install, and the release in use stays.
worker.addEventListener("install", (event) => {
  const requests = Object.entries(release.files).map(
    ([name, integrity]) => new Request(name, { cache: "reload", integrity }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => {
  const dropOld = async (): Promise<void> => {
    for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(dropOld());
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(scope, "") || "index.html";
  if (event.request.method !== "GET" || !Object.hasOwn(release.files, name)) return;
  // A copy, because a response that the host redirected may not answer a navigation.
  const answer = (kept: Response | undefined): Response | Promise<Response> =>
    kept ? new Response(kept.body, kept) : fetch(event.request);
  event.respondWith(caches.match(name, { cacheName: CACHE, ignoreVary: true }).then(answer));
});
