import type { TemplateResult } from "lit-html";
import { type Language, languageOf } from "../messages/languages";
import { Store } from "../widget/store";
import { SITE_MESSAGES, type SiteMessages } from "./messages";

export interface Page {
  render(): TemplateResult;
  /** Called before the first `render`, to spread the page over frames. The page that the site starts with is drawn whole. */
  arrive(): Promise<void>;
  leave?(): void;
}

interface Preferences {
  language?: string;
  theme?: "light" | "dark";
  sound?: boolean;
}

interface Notice {
  text(t: SiteMessages): string;
  action?: { label(t: SiteMessages): string; run(): void };
}

const isPreferences = ({ language = "", theme = "light", sound = false }: Preferences): boolean =>
  typeof language === "string" && ["light", "dark"].includes(theme) && typeof sound === "boolean";

/** What every page shares: the reader's preferences, a notice, and the way to ask for a redraw. */
export class Site {
  preferences: Preferences;
  notice: Notice | undefined;
  private linkedLanguage = new URLSearchParams(location.search).get("lang");
  private readonly store = this.storeOf<Preferences>("preferences", isPreferences);

  constructor(readonly update: () => void) {
    this.preferences = this.store.read() ?? {};
  }

  get language(): Language {
    return languageOf(this.linkedLanguage ?? this.preferences.language ?? navigator.language);
  }

  get isDark(): boolean {
    return (
      (this.preferences.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")) === "dark"
    );
  }

  get t(): SiteMessages {
    return SITE_MESSAGES[this.language];
  }

  storeOf<Value>(name: string, check: (value: Value) => boolean): Store<Value> {
    return new Store(name, check, (trouble) => {
      this.notice = { text: (t) => t.storage[trouble] };
      queueMicrotask(() => this.update());
    });
  }

  prefer(changes: Preferences): void {
    if (changes.language) this.linkedLanguage = null;
    this.preferences = { ...this.preferences, ...this.store.readIfChanged(), ...changes };
    this.store.write(this.preferences);
    this.update();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.update();
  }
}
