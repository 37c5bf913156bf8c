import { html, nothing, type TemplateResult } from "lit-html";
import type { Move, Waste } from "../engine/core";
import { grouped } from "../messages/numbers";
import { button, checkbox, figures } from "../widget/controls";
import { type Status, settingsPanel, statusLine, toolbar, undoRedo } from "../widget/parts";
import { Stage } from "../widget/stage";
import type { Note } from "../widget/widget";
import { layOut } from "./layout";
import { paintDisk, paintPegs } from "./paint";
import { diskStepper, setupFields } from "./settings";
import type { HanoiWidget } from "./widget";

export const towerPeg = (position: string): string | undefined => /^(.)\1*$/.exec(position)?.[1];

export class PlayMode {
  private pointsOutWaste = false;
  /** An arrow on the board, for as long as its note stands. */
  private pointer: { note: Note; move: Move } | undefined;
  private readonly goalStage: Stage;

  constructor(private readonly widget: HanoiWidget) {
    this.goalStage = new Stage(widget.shell, (scene) => {
      const { goal, pegs } = widget.view.setup;
      const layout = layOut(scene.width, scene.height, pegs, goal, 0, 8);
      paintPegs(scene, layout, pegs);
      for (const piece of layout.pieces) paintDisk(scene, piece, goal.length);
      return false;
    });
  }

  private point(move: Move, note: Note): void {
    this.widget.shell.note = note;
    this.pointer = { note, move };
  }

  private hint(): void {
    const hint = this.widget.game.hint();
    this.widget.board.letGo();
    if (hint) this.point(hint.next, { text: (t) => t.hanoi.hint(hint) });
  }

  private showWaste(waste: Waste): void {
    this.widget.goTo(waste.step - 1n);
    this.point(waste.better, { text: (t) => t.hanoi.leftRoute(waste) });
  }

  private status(): Status {
    const { widget } = this;
    const { t, shell, view } = widget;
    const { start, goal, rule } = view.setup;
    if (!view.solved) {
      return this.pointsOutWaste && view.waste
        ? { text: t.hanoi.wasted(view.waste), tone: "bad" }
        : { text: t.hanoi.prompt(towerPeg(goal), rule) };
    }
    const waste = view.firstWaste;
    const disks = start.length + 1;
    const taller = (): void => shell.act(() => widget.configureTower({ disks: `${disks}` }));
    const actions = html`${waste ? button(t.hanoi.showWaste, () => shell.act(() => this.showWaste(waste))) : nothing}
      ${disks <= 64 ? html`<span part="next">${button(t.hanoi.tryTaller(disks), taller, { isPrimary: true })}</span>` : nothing}`;
    return { text: t.hanoi.won(view), tone: "good", actions };
  }

  private goalPicture(): TemplateResult {
    const { t, view } = this.widget;
    const { goal } = view.setup;
    const name = [...goal].map((peg, at) => `${at + 1}: ${peg}`).join(", ");
    return html`<div class="goal" role="img" aria-label="${t.hanoi.goal}. ${name}" .style=${`height:${Math.min(110, 24 + 13 * goal.length)}px`}>${this.goalStage.canvas}</div>`;
  }

  render(): TemplateResult {
    const { widget } = this;
    const { t, shell, view, playback } = widget;
    const { goal } = view.setup;
    const count = (moves: bigint, isProved: boolean): string => `${isProved ? "" : "≤ "}${grouped(moves)}`;
    const solve = (): void => {
      if (!playback.isRunning) widget.game.dropFuture();
      playback.isRunning = !playback.isRunning;
    };
    const setPointing = (isOn: boolean): void => {
      this.pointsOutWaste = isOn;
      shell.update();
    };
    return html`
      <div class=${view.par > 99_999n ? "long" : ""}>${figures(
        [t.hanoi.moves, grouped(view.step)],
        [view.parProved ? t.hanoi.fewest : t.hanoi.bestKnown, grouped(view.par)],
        [t.hanoi.stillNeeded, count(view.remaining, view.remainingProved)],
        !towerPeg(goal) && [t.fields.goal, this.goalPicture()],
      )}</div>
      ${widget.board.render({ position: view.position, goal, arrow: this.pointer?.note === shell.note ? this.pointer?.move : undefined })}
      ${statusLine(shell, this.status())}
      ${toolbar(
        undoRedo(widget, view.step > 0n, view.step < view.made),
        button(t.restart, () => shell.act(() => widget.reset()), {
          icon: "restart",
          isBare: true,
          isOff: view.made === 0n,
        }),
        button(
          t.hint,
          playback.byHand(() => widget.afterThinking(() => this.hint())),
          { icon: "hint", isOff: view.solved },
        ),
        button(playback.isRunning ? t.pause : t.hanoi.solveFromHere(shell.frame.width < 440), () => shell.act(solve), {
          icon: playback.isRunning ? "pause" : "play",
          isOff: view.solved,
        }),
      )}
      ${settingsPanel(shell, diskStepper(widget), setupFields(widget), checkbox(t.hanoi.pointOutWaste, this.pointsOutWaste, setPointing), html`<p class="muted">${t.hanoi.keys(view.setup.pegs)}</p>`)}`;
  }
}
