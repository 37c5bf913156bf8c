import { html, type TemplateResult } from "lit-html";
import { runJob } from "../engine/job";
import { refuse } from "../engine/problem";
import type { TaskRequest, TaskResults } from "../engine/tasks";
import { button } from "./controls";
import type { Shell } from "./shell";

/** One long job of a widget, with its progress bar and Cancel. */
export class Work {
  private share = 0;
  private stop: (() => void) | undefined;

  constructor(private readonly shell: Shell) {}

  get isRunning(): boolean {
    return this.stop !== undefined;
  }

  start<Name extends keyof TaskResults>(request: TaskRequest<Name>, done: (result: TaskResults[Name]) => void): void {
    this.cancel();
    this.share = 0;
    this.shell.pace.begin();
    const end = (action: () => void): void =>
      this.inNextTask(() => {
        this.stop = undefined;
        this.shell.pace.begin();
        this.shell.proceed(action);
      });
    const progress = (share: number): void => {
      this.share = share;
      // Only the bar changes, and a whole redraw could be slow.
      const bar = this.shell.frame.root.querySelector("progress");
      if (bar) bar.value = share;
    };
    this.inNextTask(() => {
      this.stop = runJob(request, {
        progress,
        done: (result) => end(() => done(result)),
        failed: (problem) => end(() => refuse(problem)),
      });
    });
  }

  /** Starting a worker and taking a large result are each slow enough without a redraw. */
  private inNextTask(action: () => void): void {
    const timer = setTimeout(action);
    this.stop = () => clearTimeout(timer);
  }

  cancel(): void {
    this.stop?.();
    this.stop = undefined;
  }

  render(label: string): TemplateResult {
    const { shell } = this;
    return html`<div class="row work"><span role="status">${label}</span><progress aria-label=${label} .value=${this.share}></progress>
      ${button(shell.t.cancel, () => shell.act(() => this.cancel()))}</div>`;
  }
}
