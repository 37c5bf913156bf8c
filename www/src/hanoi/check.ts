import { html, nothing, type TemplateResult } from "lit-html";
import { type Findings, hanoiTranscript } from "../engine/core";
import { explain, refuse } from "../engine/problem";
import { button, filePicker, typedIn } from "../widget/controls";
import { type Status, settingsPanel, statusLine } from "../widget/parts";
import { Work } from "../widget/work";
import { towerPeg } from "./play";
import { diskStepper, setupFields } from "./settings";
import type { HanoiWidget } from "./widget";

const MAX_MEGABYTES = 200;
/** A text box freezes the page when it holds much more. */
const MAX_SHOWN = 50_000;

export class CheckMode {
  readonly work: Work;
  private text = "";
  /** A file or a long paste, which stands in for the text box. */
  private bulk: string | File | undefined;
  private result: { serial: number; findings: Findings; replayed: bigint } | undefined;

  constructor(private readonly widget: HanoiWidget) {
    this.work = new Work(widget.shell);
  }

  get findings(): Findings | undefined {
    return this.result?.serial === this.widget.serial ? this.result.findings : undefined;
  }

  private run(source: string | File = this.bulk ?? this.text): void {
    const { widget } = this;
    const file = typeof source === "string" ? new Blob([source]) : source;
    if (file.size > MAX_MEGABYTES * 1e6) refuse({ code: "file-too-large", megabytes: MAX_MEGABYTES });
    this.result = undefined;
    this.work.start({ name: "check", options: widget.view.setup, file }, (findings) => {
      widget.load(findings.record);
      const [{ waste, report }, replayed] = [findings, widget.view.made];
      // The end of a replay that is cut short would pass for the position of the verdict.
      if (waste && waste.step <= replayed) widget.game.seek(waste.step - 1n);
      else if (replayed < report.moves) widget.game.seek(0);
      this.result = { serial: widget.serial, findings, replayed };
      if (!waste && ["optimal", "solved"].includes(report.verdict) && replayed >= report.moves)
        widget.shell.send("puzzle-solved", widget.snapshot());
    });
  }

  private open(source: string | File | undefined): void {
    if (source === undefined) return;
    this.widget.shell.act(() => {
      this.run(source);
      this.bulk = source;
    });
  }

  private pasted(event: ClipboardEvent): void {
    const source = event.clipboardData?.getData("text") ?? "";
    if (source.length <= MAX_SHOWN) return;
    event.preventDefault();
    this.open(source);
  }

  private status(findings: Findings): Status {
    const { widget } = this;
    const { t, shell, view } = widget;
    const { report, problem, waste, fitsDisks, endsOn } = findings;
    const reason =
      problem && explain("field" in problem ? { ...problem, field: t.hanoi.thisLine } : problem, t.problems);
    const sentences = [
      t.hanoi.verdict(report, view),
      reason,
      report.verdict === "unfinished" && endsOn !== undefined && t.hanoi.endsOn(endsOn, towerPeg(view.setup.goal)),
      waste && t.hanoi.wastedLine(findings.marked ?? 0, waste),
    ];
    const resize = (): void => {
      const { start, goal } = view.setup;
      widget.configure({
        disks: undefined,
        start: start[0]?.repeat(fitsDisks ?? 0),
        goal: goal[0]?.repeat(fitsDisks ?? 0),
      });
      this.run();
    };
    const actions = fitsDisks && button(t.hanoi.checkAs(fitsDisks), () => shell.act(resize), { isPrimary: true });
    const tone = report.verdict === "optimal" ? "good" : report.verdict === "solved" ? undefined : "bad";
    return { text: sentences.filter(Boolean).join(" "), tone, actions };
  }

  private evidence({ excerpt, marked, aliases, skipped, report, end }: Findings): TemplateResult {
    const { t } = this.widget;
    const replayed = this.result?.replayed ?? 0n;
    const line = ([number, text]: [number, string]): TemplateResult =>
      html`<li aria-current=${number === marked}><span>${number}</span>${text}</li>`;
    return html`${excerpt.length ? html`<ol class="code excerpt panel">${excerpt.map(line)}</ol>` : nothing}
      ${aliases || skipped ? html`<p class="muted centred">${t.hanoi.reading(aliases, skipped)}</p>` : nothing}
      ${replayed < report.moves ? html`<p class="muted centred">${t.hanoi.replayedOnly(replayed, end)}</p>` : nothing}`;
  }

  render(): TemplateResult {
    const { widget, findings, bulk } = this;
    const { t, shell, view } = widget;
    const typed = (event: Event): void => {
      this.text = typedIn(event);
      this.bulk = undefined;
      shell.update();
    };
    const sample = (): void => {
      widget.start({});
      // A detour at the end shows what waste looks like.
      this.text = hanoiTranscript({ disks: 3, lang: t.hanoi.ownFormat }).replace(/.*\n$/, "A -> B\nB -> C\n");
      this.bulk = undefined;
      this.run();
    };
    const placeholder = bulk ? t.hanoi.bulk(bulk instanceof File ? bulk.name : undefined) : t.hanoi.sampleLines;
    return html`
      <div class="tools stack" @dragover=${(event: Event) => event.preventDefault()} @drop=${(event: DragEvent) => this.dropped(event)}>
        <label class="field"><span>${t.fields.text}</span>
          <textarea rows="5" spellcheck="false" autocapitalize="off" placeholder=${placeholder} .value=${bulk ? "" : this.text}
            @input=${typed} @paste=${(event: ClipboardEvent) => this.pasted(event)}></textarea></label>
        <div class="row">
          ${diskStepper(widget)}
          ${button(t.hanoi.check, () => shell.act(() => this.run()), { icon: "tick", isPrimary: true, isOff: !bulk && !this.text })}
          ${filePicker(t.openFile, "", ([file]) => this.open(file))}
          ${bulk || this.text ? nothing : button(t.hanoi.sample, () => shell.act(sample))}
        </div>
      </div>
      ${this.work.isRunning ? this.work.render(t.hanoi.checking) : nothing}
      ${statusLine(shell, findings ? this.status(findings) : { text: this.work.isRunning ? "" : t.hanoi.checkPrompt })}
      ${findings ? shell.pace.part(1, () => this.evidence(findings)) : nothing}
      ${widget.board.render({ position: view.position, goal: view.setup.goal, arrow: findings?.waste?.step === view.step + 1n ? findings.waste.better : undefined })}
      ${view.made ? shell.pace.part(2, () => widget.playback.render(widget.timeline)) : nothing}
      ${settingsPanel(shell, setupFields(widget))}`;
  }

  private dropped(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    this.open(file);
  }
}
