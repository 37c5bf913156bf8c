import { serveJobs } from "./worker";

// The script is also its own worker, and must load on a server. So this module comes first in the bundle, and the
// build turns `stopUnlessInPage()` into an early return from `puzzleLab`, the function that it wraps everything in.
declare function stopUnlessInPage(): void;
declare function puzzleLab(): void;

export const WORKER_NAME = "puzzle-lab-job";

export const ownSource = (): string => `(${puzzleLab})()`;

if (Reflect.get(globalThis, "name") === WORKER_NAME && typeof document === "undefined") serveJobs();
stopUnlessInPage();
