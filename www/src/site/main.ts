import { render } from "lit-html";
import { nextTask } from "../engine/slices";
import controlStyles from "../widget/controls.css";
import { sheetOf } from "../widget/sheets";
import themeStyles from "../widget/theme.css";
import { ChallengePage } from "./challenge-page";
import { chrome } from "./chrome";
import { LessonPage } from "./lesson-page";
import { workOffline } from "./offline";
import { Progress } from "./progress";
import { PuzzlePage } from "./puzzle-page";
import { TAGS } from "./puzzles";
import { type Route, readRoute } from "./route";
import { type Page, Site } from "./site";
import siteStyles from "./site.css";
import { listenForSounds } from "./sound";

const site = new Site(draw);
const progress = new Progress(site);
let route = readAddress();
let page: Page | undefined = pageFor(route);

function draw(): void {
  const { t, language, isDark } = site;
  const root = document.documentElement;
  // Even the same value would restyle the whole page, and redraw every widget.
  for (const [name, value] of Object.entries({ lang: language, class: isDark ? "frame dark" : "frame" }))
    if (root.getAttribute(name) !== value) root.setAttribute(name, value);
  document.title = `${t.puzzles[TAGS[route.puzzle]]}: ${t.viewName(route)} · Puzzle Lab`;
  render(chrome(site, route, page?.render()), document.body);
}

function pageFor(route: Route): Page {
  if (route.view === "lesson") return new LessonPage(site, route);
  return route.view === "challenges" ? new ChallengePage(site, route, progress) : new PuzzlePage(site, route);
}

function readAddress(): Route {
  const route = readRoute(location.hash);
  if (!route.isKnown) site.notice = { text: (t) => t.unknownPage };
  return route;
}

/** The old page goes in one task, and the new one comes over several. */
async function navigate(): Promise<void> {
  const { body } = document;
  page?.leave?.();
  if (!site.notice?.action) site.notice = undefined;
  const [{ hash }, destination] = [location, readAddress()];
  // From one challenge to another the ladder stays, and with it the focus.
  if (destination.puzzle !== route.puzzle || destination.view !== route.view) page = undefined;
  route = destination;
  // Keeps the scroll bar as it is while the page grows.
  body.style.minHeight = `${body.offsetHeight}px`;
  body.classList.add("arriving");
  scrollTo(0, 0);
  draw();
  if (!document.activeElement?.closest("nav")) document.querySelector<HTMLElement>("h1")?.focus();
  await nextTask();
  // The address may have changed again, with its event still to come.
  if (route !== destination || location.hash !== hash) return;
  page = pageFor(route);
  const arrival = page.arrive();
  draw();
  await arrival;
  if (route !== destination) return;
  body.style.minHeight = "";
  body.classList.remove("arriving");
}

document.adoptedStyleSheets = [themeStyles, controlStyles, siteStyles].map(sheetOf);
addEventListener("hashchange", navigate);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
draw();
listenForSounds(site);
workOffline(site);
