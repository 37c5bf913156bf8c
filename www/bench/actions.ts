import type { Locator, Page } from "@playwright/test";

// These run inside the page, as Playwright's own searches would be counted as the page's tasks.

/** A selector and an index, or the name of a control. */
export type Target = [selector: string, index: number] | string;

export const press = (widget: Locator, targets: Target[]): Promise<void> =>
  widget.evaluate(async (element, targets) => {
    const all = (selector: string): HTMLElement[] => [
      ...(element.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? []),
    ];
    const rest = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));
    for (const target of targets) {
      let control: HTMLElement | undefined;
      for (let tries = 0; !control; tries++) {
        if (tries > 200) throw new Error(`There is no ${target}.`);
        await rest(typeof target === "string" ? 400 : 150);
        control =
          typeof target === "string"
            ? all("button, label, summary").find((one) => (one.ariaLabel ?? one.textContent).trim() === target)
            : all(target[0])[target[1]];
      }
      control.click();
    }
    await rest(1000);
  }, targets);

export const shown = (widget: Locator, selector: string): Promise<void> =>
  widget.evaluate(async (element, selector) => {
    while (!element.shadowRoot?.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 100));
    await new Promise((resolve) => setTimeout(resolve, 600));
  }, selector);

/** Fills the picker with pictures of coarse noise, which shrink to about the bytes of a photograph. */
export const takePhotos = (widget: Locator, count: number): Promise<void> =>
  widget.evaluate(async (element, count) => {
    const [transfer, canvas] = [new DataTransfer(), new OffscreenCanvas(800, 600)];
    while (transfer.files.length < count) {
      const noise = await createImageBitmap(new ImageData(crypto.getRandomValues(new Uint8ClampedArray(12_288)), 64));
      canvas.getContext("2d")?.drawImage(noise, 0, 0, 800, 600);
      noise.close();
      const photo = await canvas.convertToBlob({ type: "image/jpeg" });
      transfer.items.add(new File([photo], `photo ${transfer.files.length}.jpg`));
    }
    const picker = element.shadowRoot?.querySelector("[accept^=image]") as HTMLInputElement;
    picker.files = transfer.files;
  }, count);

export async function addPhotos(widget: Locator): Promise<void> {
  const count = await widget.evaluate((element) => {
    const picker = element.shadowRoot?.querySelector("[accept^=image]") as HTMLInputElement;
    const count = picker.files?.length;
    picker.dispatchEvent(new Event("change"));
    return count;
  });
  await shown(widget, `.pictures li:nth-child(${count})`);
}

/** Types each text into the text area in one go, as a key or a paste does. */
export const write = (widget: Locator, texts: string[]): Promise<void> =>
  widget.evaluate(async (element, texts) => {
    element.shadowRoot?.querySelector("textarea")?.focus();
    for (const text of texts) {
      await new Promise((resolve) => setTimeout(resolve, 400));
      document.execCommand("insertText", false, text);
    }
  }, texts);

/** Follows the links to every page of the site. */
export const visit = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const links = (selector: string): HTMLAnchorElement[] => [
      ...document.querySelectorAll<HTMLAnchorElement>(selector),
    ];
    const follow = async (link: HTMLAnchorElement): Promise<void> => {
      link.click();
      await new Promise((resolve) => setTimeout(resolve, 1200));
    };
    for (const puzzle of links(".puzzles a")) {
      await follow(puzzle);
      for (const view of links(".title a").slice(1)) await follow(view);
    }
  });

/** Fills a plain table of 100 cells with new numbers. */
export const rewriteTable = (page: Page, times: number): Promise<void> =>
  page.evaluate(async (times) => {
    for (let time = 0; time < times; time++) {
      const row = (_: unknown, at: number): string => `<tr>${`<td>${1000 + 20 * time + at}`.repeat(5)}`;
      document.body.innerHTML = `<table>${Array.from({ length: 20 }, row).join("")}</table>`;
      await new Promise((resolve) => setTimeout(resolve, 400));
    }
  }, times);
