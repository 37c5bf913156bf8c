import { html, nothing, type TemplateResult } from "lit-html";
import type { Advice, Mistake, Remembered } from "../engine/core";
import { clock } from "../messages/numbers";
import { button, checkbox, figures, folded } from "../widget/controls";
import { icon } from "../widget/icons";
import { type Status, statusLine, toolbar, undoRedo } from "../widget/parts";
import type { Note } from "../widget/widget";
import { Coach } from "./coach";
import { companySelect, seatName } from "./company";
import { DeckEditor } from "./deck-editor";
import { gameSettings } from "./settings";
import type { MemoryWidget } from "./widget";

export class PlayMode {
  private showsRecall = false;
  private advice: Advice | undefined;
  private remembered: Remembered[] = [];
  /** A ring round one card, for as long as its note stands. */
  private pointer: { note: Note; card: number } | undefined;
  private readonly coach: Coach;
  private readonly deckEditor: DeckEditor;

  constructor(private readonly widget: MemoryWidget) {
    this.coach = new Coach(widget, (mistake) => this.showMistake(mistake));
    this.deckEditor = new DeckEditor(widget);
  }

  /** Before the view is read, since advice marks a game as assisted. */
  refresh(): void {
    const { game, isCoaching } = this.widget;
    this.advice = isCoaching ? this.widget.advice() : undefined;
    this.remembered = this.showsRecall ? game.remembered(this.watchedSeat()) : [];
  }

  /** The computer that is moving, or the next to. */
  private watchedSeat(): number {
    const { mover, setup } = this.widget.game.view();
    const seats = setup.players.map((_, at) => (mover + at) % setup.players.length);
    return seats.find((seat) => setup.players[seat] !== "human") ?? 0;
  }

  private point(card: number, note: Note): void {
    this.widget.shell.note = note;
    this.pointer = { note, card };
  }

  private hint(): void {
    const advice = this.widget.game.advice();
    if (advice) this.point(advice.best, { text: (t) => t.memory.advise(advice.best, advice.reason) });
  }

  private showMistake(mistake: Mistake): void {
    this.widget.goTo(mistake.step);
    this.point(mistake.card, { text: (t) => t.memory.mistake(mistake) });
  }

  private status(): Status {
    const { widget, advice } = this;
    const { t, shell, view } = widget;
    const { last, setup, mover } = view;
    const isSolo = setup.players.length === 1;
    const again = html`<span part="next">${button(t.memory.again, () => shell.act(() => widget.reset()), { isPrimary: true })}</span>`;
    if (view.timedOut) return { text: t.memory.timeUp(view.pairsLeft), tone: "bad", actions: again };
    if (view.solved) {
      const result = isSolo
        ? t.memory.cleared(view, this.coach.review?.par ?? 0, widget.isNewBest)
        : t.memory.result(
            view,
            view.leaders.map((seat) => seatName(widget, seat)),
          );
      return { text: result, tone: "good", actions: again };
    }
    const reason = last?.reason && t.memory.explain(isSolo ? "" : seatName(widget, last.seat), last.reason);
    const turn = isSolo ? "" : t.memory.turnOf(seatName(widget, mover));
    const passed = view.passes
      ? t.memory.passed(setup.players.length - view.passes)
      : setup.passing && !isSolo && !last
        ? t.memory.mayPass
        : "";
    if (widget.isComputersTurn)
      return { text: `${reason ?? (turn || t.memory.watching(seatName(widget, 0)))} ${passed}` };
    if (advice) return { text: `${turn} ${t.memory.advise(advice.best, advice.reason)} ${passed}` };
    const prompt = !last
      ? t.memory.prompt
      : last.first === undefined
        ? t.memory.second
        : last.matched
          ? t.memory.match
          : t.memory.miss;
    return { text: `${reason ?? prompt} ${last?.first === undefined && last ? "" : turn} ${passed}` };
  }

  private scoreboard(): TemplateResult {
    const { widget } = this;
    const { t, view } = widget;
    const { pairs, timeLimit, players } = view.setup;
    const seconds = Math.floor(widget.milliseconds / 1000);
    const time: [string, string] = timeLimit
      ? [t.memory.timeLeft, clock(Math.max(0, timeLimit - seconds))]
      : [t.memory.time, clock(seconds)];
    if (players.length > 1) {
      const seat = (score: number, seat: number): TemplateResult => {
        const isMoving = !widget.isOver && seat === view.mover;
        return html`<li aria-current=${isMoving}>${isMoving ? icon("play") : nothing}<span>${seatName(widget, seat)}</span><b>${score}</b></li>`;
      };
      return html`<ol class="row seats" aria-label=${t.memory.scores}>${view.scores.map(seat)}</ol>${timeLimit ? figures(time) : nothing}`;
    }
    const best = widget.hasPeople && widget.bests.of(pairs);
    return figures(
      [t.memory.turns, view.turns],
      [t.memory.found, `${pairs - view.pairsLeft}/${pairs}`],
      widget.hasPeople && time,
      !!best && [t.memory.yourBest, `${best.turns} · ${clock(Math.floor(best.milliseconds / 1000))}`],
    );
  }

  private controls(): TemplateResult {
    const { widget } = this;
    const { t, shell, view, playback } = widget;
    const fresh = button(
      widget.seed === undefined ? t.memory.newGame : t.restart,
      () => shell.act(() => widget.reset()),
      { icon: "restart" },
    );
    if (!widget.hasPeople) return playback.render(widget.timeline, fresh);
    const resume = (): void => {
      playback.isRunning = true;
    };
    return toolbar(
      undoRedo(widget, view.step > 0 && !view.timedOut, view.step < view.length),
      widget.isComputersTurn && !playback.isRunning
        ? button(t.memory.resume, () => shell.act(resume), { icon: "play" })
        : button(t.hint, () => shell.act(() => this.hint()), {
            icon: "hint",
            isOff: widget.isOver || widget.isComputersTurn,
          }),
      fresh,
    );
  }

  render(): TemplateResult {
    const { widget, advice, remembered } = this;
    const { t, shell, view } = widget;
    const isFull = shell.controls === "full";
    const pointed =
      this.pointer?.note === shell.note && this.pointer
        ? this.pointer.card
        : widget.isComputersTurn
          ? undefined
          : advice?.best;
    const setCoaching = (isOn: boolean): void => shell.act(() => widget.adjust({ coach: `${isOn}` }));
    const setRecall = (isOn: boolean): void =>
      shell.act(() => {
        this.showsRecall = isOn;
      });
    const hasComputers = view.setup.players.some((player) => player !== "human");
    return html`
      ${this.scoreboard()}
      ${widget.board.render({ advice, pointed, remembered })}
      ${statusLine(shell, this.status())}
      ${this.controls()}
      ${
        isFull || hasComputers
          ? html`<div class="row tools options" part="options">${isFull ? html`${companySelect(widget)}${checkbox(t.memory.coach, widget.isCoaching, setCoaching)}` : nothing}
            ${hasComputers ? checkbox(t.memory.showRecall, this.showsRecall, setRecall) : nothing}</div>`
          : nothing
      }
      ${shell.pace.part(1, () => html`${this.coach.render(advice)}${gameSettings(widget)}`)}
      ${shell.pace.part(2, () => (isFull ? html`<div class="tools">${folded(t.memory.ownDeck, this.deckEditor.render())}</div>` : nothing))}`;
  }
}
