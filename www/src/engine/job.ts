import { startCore, type Task } from "./core";
import { type Problem, problemOf } from "./problem";
import { ownSource, WORKER_NAME } from "./self";
import { startTask, type TaskRequest, type TaskResults, type WorkerReply } from "./tasks";

const SLICE_MS = 8;

export interface JobListener<Result> {
  progress(share: number): void;
  done(result: Result): void;
  failed(problem: Problem): void;
}

let workersAllowed = true;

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
  const url = URL.createObjectURL(new Blob([ownSource()], { type: "text/javascript" }));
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
  let task: Task | undefined;
  const slice = (): void => {
    const problem = problemOf(() => {
      const running = task ?? startTask(request);
      const progress = running.advance(SLICE_MS);
      task = progress === undefined ? undefined : running;
      if (progress === undefined) return listener.done(running.finish() as Result);
      timer = setTimeout(slice);
      listener.progress(progress);
    });
    if (problem) listener.failed(problem);
  };
  let timer = setTimeout(slice);
  return () => {
    clearTimeout(timer);
    task?.free();
    task = undefined;
  };
}
