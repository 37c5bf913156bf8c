import { html, nothing, type TemplateResult } from "lit-html";
import type { Strategy } from "../../types/engine";
import { memoryArena, memorySolitaire, type Results, type Solitaire } from "../engine/core";
import { grouped } from "../messages/numbers";
import { Chart } from "../widget/chart";
import { button, checkbox, entries, field, select, stepper, tabs } from "../widget/controls";
import { range } from "../widget/draw";
import { downloadButton, toolbar } from "../widget/parts";
import { countIn, type Settings, wholeIn } from "../widget/settings";
import type { Timer } from "../widget/timers";
import { Work } from "../widget/work";
import { resultsCsv } from "./lab-csv";
import { capacityPlot, duelTable, histogramPlot, nameOf, soloTable } from "./lab-results";
import { PlanTable } from "./plan-table";
import { MAX_PAIRS, type MemoryWidget } from "./widget";

const STRATEGIES: Strategy[] = ["greedy", "forgetful", "random", "optimal"];
/** Smaller experiments run as soon as they are set up. */
const QUICK_GAMES = 20_000;

type Experiment = "strategies" | "capacity" | "duel" | "plans";

interface Design {
  experiment: Experiment;
  strategies: Strategy[];
  rivals: [Strategy, Strategy];
  seats: number;
  passing: boolean;
  /** As typed: pairs, games, capacity, half-life and seed. */
  settings: Settings;
}

export class LabMode {
  readonly work: Work;
  private design!: Design;
  private serial = 0;
  private isDue = false;
  private outcome: { results: Results[]; exact: Solitaire; games: bigint } | undefined;
  private readonly solitaires: Solitaire[] = [];
  private hasPlans = false;
  private readonly planTable: PlanTable;
  private charted = 0;
  private readonly chart: Chart;

  constructor(private readonly widget: MemoryWidget) {
    this.work = new Work(widget.shell);
    this.chart = new Chart(widget.shell);
    this.planTable = new PlanTable(widget.shell);
  }

  private get isBusy(): boolean {
    return this.isDue || this.work.isRunning;
  }

  /** The element's attributes give the first design. */
  private follow(): void {
    const { widget } = this;
    if (this.serial === widget.serial) return;
    this.serial = widget.serial;
    const { passing } = widget.view.setup;
    this.redesign({
      experiment: "strategies",
      strategies: STRATEGIES.slice(0, 3),
      rivals: ["optimal", "greedy"],
      seats: 2,
      passing,
      settings: { ...widget.describe(), games: "1000" },
    });
  }

  private optionsOf({ experiment, strategies, rivals, passing, settings }: Design): {
    lineups: object[];
    games: bigint;
    seed?: string;
  } {
    const pairs = countIn(settings, "pairs", 2, MAX_PAIRS) ?? 8;
    const shared = {
      pairs,
      passing,
      capacity: wholeIn(settings, "capacity"),
      halfLife: wholeIn(settings, "half-life"),
    };
    const stride = Math.ceil(pairs / 12);
    const lineups = {
      strategies: strategies.map((players) => ({ ...shared, players })),
      capacity: range(Math.ceil(pairs / stride) + 1).map((at) => ({
        pairs,
        players: "forgetful",
        capacity: at * stride,
      })),
      duel: [rivals, rivals.toReversed()].map((players) => ({ ...shared, players: players.join() })),
      plans: [],
    };
    return { lineups: lineups[experiment], games: wholeIn(settings, "games") ?? 1000n, seed: settings.seed };
  }

  /** A design that is refused leaves the last one, and its results, as they were. */
  private redesign(design: Design): void {
    const options = this.optionsOf(design);
    memoryArena(options).free();
    this.work.cancel();
    this.design = design;
    [this.outcome, this.hasPlans] = [undefined, false];
    this.isDue = design.experiment === "plans" || options.games <= QUICK_GAMES;
  }

  private pairsOf({ settings }: Design): number {
    return Number(wholeIn(settings, "pairs") ?? 8);
  }

  timers(): Timer[] {
    this.follow();
    return this.isDue ? [{ key: "lab", delay: 0, run: () => this.run() }] : [];
  }

  private run(): void {
    this.isDue = false;
    if (this.design.experiment === "plans") this.workOutPlans();
    else this.playGames();
    this.widget.shell.update();
  }

  private workOutPlans(): void {
    const { seats: players, passing } = this.design;
    this.work.start({ name: "plans", options: { pairs: this.pairsOf(this.design), players, passing } }, (plans) => {
      [this.planTable.plans, this.hasPlans] = [plans, true];
    });
  }

  private playGames(): void {
    const options = this.optionsOf(this.design);
    const pairs = this.pairsOf(this.design);
    const exact = this.solitaires[pairs] ?? memorySolitaire({ pairs });
    this.solitaires[pairs] = exact;
    this.work.start({ name: "arena", options }, (results) => {
      this.outcome = { results, exact, games: options.games };
      this.charted = Math.min(this.charted, results.length - 1);
      this.widget.shell.spoken = (t) => t.memory.played(grouped(options.games));
    });
  }

  private form(): TemplateResult {
    const { design } = this;
    const { t, shell } = this.widget;
    const { experiment, strategies, rivals, settings } = design;
    // Not from `design`: a field's change and the tap that ends its editing can come with no draw between them.
    const change = (changes: Partial<Design>): void => shell.act(() => this.redesign({ ...this.design, ...changes }));
    const set = (name: string) => (value: string | undefined) =>
      change({ settings: { ...this.design.settings, [name]: value } });
    const typed = (name: "games" | "capacity" | "half-life", hint: string): TemplateResult =>
      field(t.fields[name], settings[name], set(name), { size: 9, hint });
    const include = (strategy: Strategy): TemplateResult =>
      checkbox(t.memory.players[strategy], strategies.includes(strategy), (isOn) => {
        const chosen = STRATEGIES.filter((other) => (other === strategy ? isOn : strategies.includes(other)));
        change({ strategies: chosen.length ? chosen : strategies });
      });
    const rival = (seat: 0 | 1): TemplateResult =>
      select(
        t.memory.seat(seat),
        STRATEGIES.map((name) => [name, t.memory.players[name]]),
        rivals[seat],
        (name) => change({ rivals: seat ? [rivals[0], name] : [name, rivals[1]] }),
      );
    const passing = checkbox(t.memory.passing, design.passing, (passing) => change({ passing }));
    const own = {
      strategies: html`<div class="fields">${STRATEGIES.map(include)}</div>`,
      capacity: nothing,
      duel: html`${rival(0)}${rival(1)}${passing}`,
      plans: html`${select(
        t.fields.players,
        [2, 3, 4].map((seats) => [seats, `${seats}`]),
        design.seats,
        (seats) => change({ seats }),
      )}${passing}`,
    };
    const forgets = (experiment === "strategies" ? strategies : experiment === "duel" ? rivals : []).includes(
      "forgetful",
    );
    return html`<div class="tools stack">
      ${tabs(t.memory.experiment, entries(t.memory.experiments), experiment, (experiment) => change({ experiment }))}
      <div class="fields">
        ${stepper(t.fields.pairs, t.lessMore, this.pairsOf(design), [2, MAX_PAIRS], set("pairs"))}
        ${experiment === "plans" ? nothing : typed("games", "1000")}
        ${forgets ? html`${typed("capacity", settings["half-life"] ? "–" : "3")}${typed("half-life", "–")}` : nothing}
        ${own[experiment]}
        ${experiment === "plans" && (this.hasPlans || this.isBusy) ? nothing : button(t.memory.run, () => shell.act(() => this.run()), { icon: "play", isPrimary: true })}
      </div>
    </div>`;
  }

  private findings(): unknown {
    const { t, shell } = this.widget;
    const { experiment } = this.design;
    const isPlans = experiment === "plans";
    if (isPlans && (this.hasPlans || (this.isBusy && this.planTable.plans.length))) return this.planTable.render();
    if (isPlans || this.work.isRunning || !this.outcome) {
      return html`<div class="panel waiting">${this.work.isRunning ? this.work.render(isPlans ? t.memory.workingOut : t.memory.playing) : html`<p class="muted centred">${this.isDue ? "" : t.memory.pressRun}</p>`}</div>`;
    }
    const { results, exact, games } = this.outcome;
    const chart = (at: number): void => {
      this.charted = at;
      shell.update();
    };
    const views = {
      strategies: () => html`${soloTable(t, results, exact)}
        ${
          results.length > 1
            ? html`<div class="tools">${tabs(
                t.memory.histogram,
                results.map((one, at) => [at, nameOf(t, one)]),
                this.charted,
                chart,
              )}</div>`
            : nothing
        }
        ${shell.pace.part(1, () => this.chart.render(histogramPlot(t, results[this.charted] as Results, this.charted, exact)))}`,
      capacity: () => this.chart.render(capacityPlot(t, results, exact)),
      duel: () => duelTable(t, results),
    };
    const footer = (): TemplateResult =>
      toolbar(
        html`<span class="muted">${t.memory.played(grouped(games))}</span>`,
        downloadButton("CSV", `memory-${experiment}.csv`, () => resultsCsv(results)),
      );
    return html`${views[experiment]()}${shell.pace.part(2, footer)}`;
  }

  render(): TemplateResult {
    this.follow();
    return html`${this.form()}<p class="muted">${this.widget.t.memory.about[this.design.experiment]}</p>${this.findings()}`;
  }
}
