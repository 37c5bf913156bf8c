import { initSync } from "../../generated/core";
import { isProblem } from "./problem";
import { startTask, type TaskRequest, type WorkerReply } from "./tasks";

const REPORT_EVERY_MS = 50;

const reply = (message: WorkerReply): void => postMessage(message);

async function serve({ data }: MessageEvent<{ module: WebAssembly.Module; request: TaskRequest }>): Promise<void> {
  initSync({ module: data.module });
  reply({ progress: 0 });
  try {
    const task = await startTask(data.request);
    for (let progress = task.advance(0); progress !== undefined; progress = task.advance(REPORT_EVERY_MS))
      reply({ progress });
    reply({ result: task.finish() });
  } catch (thrown) {
    reply({ problem: isProblem(thrown) ? thrown : { code: "worker-died" } });
  }
}

export function serveJobs(): void {
  // A rejection alone would not reach the page.
  self.onmessage = (event) => serve(event).catch(reportError);
  // A module that cannot be sent counts as a worker that cannot start.
  self.onmessageerror = (): void => {
    throw new Error("messageerror");
  };
}
