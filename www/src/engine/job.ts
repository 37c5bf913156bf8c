import { startCore } from "./core";
import { isProblem, type Problem } from "./problem";
import { ownSource, WORKER_NAME } from "./self";
import { nextTask, SLICE_MS } from "./slices";
import { startTask, type TaskRequest, type TaskResults, type WorkerReply } from "./tasks";

interface JobListener<Result> {
  progress(share: number): void;
  done(result: Result): void;
  failed(problem: Problem): void;
}

let workersAllowed = true;
let workerScript: Blob | undefined;

/** Runs in a worker where the page allows one, and else in slices. Returns the function that cancels it. */
export function runJob<Name extends keyof TaskResults>(
  request: TaskRequest<Name>,
  listener: JobListener<TaskResults[Name]>,
): () => void {
  let cancel: () => void;
  const fallBack = (): void => {
    workersAllowed = false;
    cancel = runInSlices(request, listener);
  };
  try {
    cancel = workersAllowed ? runInWorker(request, listener, fallBack) : runInSlices(request, listener);
  } catch {
    fallBack();
  }
  return () => cancel();
}

function runInWorker<Result>(request: TaskRequest, listener: JobListener<Result>, forbidden: () => void): () => void {
  workerScript ??= new Blob([ownSource()], { type: "text/javascript" });
  const url = URL.createObjectURL(workerScript);
  const worker = new Worker(url, { name: WORKER_NAME });
  let hasStarted = false;
  const stop = (): void => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  worker.onmessage = ({ data }: MessageEvent<WorkerReply>): void => {
    hasStarted = true;
    if (!("progress" in data)) stop();
    if ("progress" in data) listener.progress(data.progress);
    else if ("result" in data) listener.done(data.result as Result);
    else listener.failed(data.problem as Problem);
  };
  worker.onerror = (event): void => {
    event.preventDefault();
    stop();
    if (hasStarted) listener.failed({ code: "worker-died" });
    else forbidden();
  };
  worker.postMessage({ module: startCore(), request });
  return stop;
}

function runInSlices<Result>(request: TaskRequest, listener: JobListener<Result>): () => void {
  let isCancelled = false;
  const run = async (): Promise<void> => {
    const task = await startTask(request);
    for (let progress: number | undefined = 0; ; progress = task.advance(SLICE_MS)) {
      await nextTask();
      if (isCancelled) return task.free();
      if (progress === undefined) return listener.done(task.finish() as Result);
      listener.progress(progress);
    }
  };
  run().catch((thrown) => isCancelled || (isProblem(thrown) ? listener.failed(thrown) : reportError(thrown)));
  return () => {
    isCancelled = true;
  };
}
