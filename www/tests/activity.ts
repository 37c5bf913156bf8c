import { expect, framesPass } from "./support";

/** Counts wasm instances and objects, workers, timers, frames and listeners, for `activity`. */
export function watchActivity(page) {
  return page.addInitScript(() => {
    const [memories, workers, timers, listeners] = [[], new Set(), new Set(), []];
    const handles = new Set();
    let frames = 0;
    const wrap = (owner, name, after) => {
      owner[name] = new Proxy(owner[name], {
        construct: (target, values) => after(new target(...values)),
        apply: (target, self, values) => after(target.apply(self, values), values, self),
      });
    };
    wrap(WebAssembly, "Instance", (instance) => memories.push(instance.exports.memory) && instance);
    wrap(FinalizationRegistry.prototype, "register", (_, [handle]) => handles.add(handle));
    wrap(FinalizationRegistry.prototype, "unregister", (_, [handle]) => handles.delete(handle));
    wrap(window, "Worker", (worker) => workers.add(worker) && worker);
    wrap(Worker.prototype, "terminate", (_, __, worker) => workers.delete(worker));
    wrap(window, "requestAnimationFrame", (id) => ++frames && id);
    wrap(window, "clearTimeout", (_, [id]) => timers.delete(id));
    wrap(EventTarget.prototype, "addEventListener", (_, [type, , options], target = window) => {
      if (
        !(target instanceof Element || target instanceof ShadowRoot || target instanceof AbortSignal) &&
        options?.signal
      )
        listeners.push([type, options.signal]);
    });
    const { setTimeout } = window;
    window.setTimeout = (run, delay) => {
      const id = setTimeout(() => timers.delete(id) && run(), delay);
      timers.add(id);
      return id;
    };
    window.activity = () => ({
      instances: memories.length,
      memory: memories[0]?.buffer.byteLength,
      handles: handles.size,
      workers: workers.size,
      timers: timers.size,
      listeners: listeners.filter(([, signal]) => !signal.aborted).length,
      frames,
    });
  });
}

export const activity = (page) => page.evaluate(() => window.activity());

/** Waits until nothing is left to work out, draw or paint. The page needs `watchActivity`. */
export async function comeToRest(page) {
  const unrest = async () => {
    const before = await activity(page);
    await framesPass(page);
    const after = await activity(page);
    // Two of the frames are the test's own.
    return after.frames - before.frames - 2 + before.timers + before.workers + after.timers + after.workers;
  };
  await expect.poll(unrest).toBe(0);
}
