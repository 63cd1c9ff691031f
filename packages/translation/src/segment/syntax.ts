// Syntax that a Markdown parser leaves in the text, and that no reader sees.

/** As in `> [!TIP]`. A translated one is no marker, but must still be recognised. */
export const ALERT_MARKER: RegExp = /^\[[!！][\p{L}]{1,30}\]/u;
/** As in `## Title {#id}`. */
export const EXPLICIT_ID: RegExp = /\s*\{#[^\s{}]{1,200}\}$/;
/** An MDX `import` or `export`. */
export const MODULE_CODE: RegExp =
  /^(?:import\s(?:[^\n]{0,300}|[^;]{0,1000}\}\s*)from\s*['"]|import\s+['"]|export\s+(?:const|let|default|function|async|\{|\*))/;
