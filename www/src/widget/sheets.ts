const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets are shared by all widgets, and need no `style-src` in a page's policy. */
export function sheetOf(text: string): CSSStyleSheet {
  const sheet = sheets.get(text) ?? new CSSStyleSheet();
  if (!sheets.has(text)) sheet.replaceSync(text);
  sheets.set(text, sheet);
  return sheet;
}
