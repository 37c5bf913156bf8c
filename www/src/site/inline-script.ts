/** A script element holding `source`. Whatever would end it early, or open a comment in it, is escaped. */
export const inlineScript = (source: string): string =>
  `<script>${source.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
