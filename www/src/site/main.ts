import { render } from "lit-html";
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
let route: Route;
let page: Page;

function draw(): void {
  const { t, language, isDark } = site;
  const root = document.documentElement;
  root.lang = language;
  root.className = isDark ? "frame dark" : "frame";
  document.title = `${t.puzzles[TAGS[route.puzzle]]}: ${t.viewName(route)} · Puzzle Lab`;
  render(chrome(site, route, page.render()), document.body);
}

function navigate(): void {
  const isFirst = !page;
  page?.leave?.();
  route = readRoute(location.hash);
  if (!route.isKnown) site.notice = { text: (t) => t.unknownPage };
  else if (!isFirst && !site.notice?.action) site.notice = undefined;
  if (route.view === "lesson") page = new LessonPage(site, route);
  else page = route.view === "challenges" ? new ChallengePage(site, route, progress) : new PuzzlePage(site, route);
  draw();
  if (isFirst) return;
  scrollTo(0, 0);
  if (!document.activeElement?.closest("nav")) document.querySelector<HTMLElement>("h1")?.focus();
}

document.adoptedStyleSheets = [themeStyles, controlStyles, siteStyles].map(sheetOf);
addEventListener("hashchange", navigate);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
navigate();
listenForSounds(site);
workOffline(site);
