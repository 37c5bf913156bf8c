import { html, type TemplateResult } from "lit-html";
import { Projector } from "./projector";
import { type AnyElement, bringIn, createElement } from "./puzzles";
import type { Route } from "./route";
import { Share } from "./share";
import type { Page, Site } from "./site";
import { linkTo } from "./snippets";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 350;

/** Where storage is full or blocked, the address is all that keeps a game. */
function canStore(text: string): boolean {
  try {
    localStorage.setItem("puzzle-lab:probe", text);
    localStorage.removeItem("puzzle-lab:probe");
    return true;
  } catch {
    return false;
  }
}

/** One mode of one puzzle, with a game of its own that is kept between visits. */
export class PuzzlePage implements Page {
  private readonly element: AnyElement;
  private readonly share: Share;
  private readonly projector: Projector;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hash = location.hash;

  constructor(
    private readonly site: Site,
    private readonly route: Route,
  ) {
    const { puzzle, view: mode, query } = route;
    // An address that this page wrote itself may lag behind the stored game. Anyone else's link comes first.
    const isOwnAddress = history.state?.isOwn === true;
    const [record, depth, coach] = [
      isOwnAddress ? null : query.get("game"),
      query.get("depth"),
      query.get("coach"),
    ].map((value) => value ?? undefined);
    const disks = puzzle === "hanoi" && ["solve", "recursion"].includes(mode) ? "4" : undefined;
    this.element = createElement(puzzle, {
      mode,
      disks,
      depth,
      coach,
      controls: "full",
      persist: `site-${mode}`,
    });
    this.share = new Share(site, puzzle, this.element);
    this.projector = new Projector(site, this.element);
    const opened = new Promise((resolve) => this.element.addEventListener("puzzle-change", resolve, { once: true }));
    opened.then(() => {
      // Only once the stored game is open, so that a link always shows its own state and the stored game is offered back.
      if (record !== undefined) this.element.setAttribute("record", record);
      this.element.addEventListener("puzzle-change", () => this.changed());
    });
  }

  arrive(): Promise<void> {
    return bringIn(this.element);
  }

  private changed(): void {
    const write = (): void => {
      this.timer = undefined;
      // A navigation changes the address some time before it ends this page.
      if (location.hash !== this.hash) return;
      const link = linkTo(this.route.puzzle, this.element) ?? location.href.replace(/(#.*)\?.*/, "$1");
      history.replaceState({ isOwn: canStore(link) }, "", link);
      this.hash = location.hash;
    };
    this.timer ??= setTimeout(write, ADDRESS_DELAY_MS);
  }

  leave(): void {
    clearTimeout(this.timer);
    this.projector.close();
  }

  render(): TemplateResult {
    const { t } = this.site;
    return html`${this.projector.render()}<div class="row actions">${this.share.button()}${this.projector.button()}</div>${this.share.render()}
      <p class="about">${t.about[this.route.puzzle]} <a href="#/${this.route.puzzle}/lesson">${t.toLesson}</a></p>`;
  }
}
