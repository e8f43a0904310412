/** Kept as text in a module, so that the compiled package has it with no step to copy files. */
export const PAGE_STYLE = `
:root { --soft: #555c66; --line: #dfe2e7; --accent: #005a8e; color: #1f2328; background: white; color-scheme: light;
  font: 15px/1.55 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; scroll-padding-top: 48px; }
* { box-sizing: border-box; }
body { margin: 0; counter-reset: figure; overflow-wrap: break-word; }
a { color: var(--accent); text-decoration-color: #005a8e55; text-underline-offset: 2px; }
code, pre { font: 0.9em ui-monospace, Menlo, Consolas, monospace; }
mark { background: #fdf1d6; color: inherit; }
h1 { font-size: 2rem; line-height: 1.2; margin: 0 0 6px; letter-spacing: -0.01em; }
h2 { font-size: 1.45rem; margin: 48px 0 14px; padding-bottom: 6px; border-bottom: 2px solid; }
h3 { font-size: 1.2rem; margin: 40px 0 6px; }
#summary > h2 { margin-top: 22px; }
header p, .lead span { color: var(--soft); }
header p { margin: 0; }
.lead { margin-top: 0; }
.stamp { position: sticky; top: 0; z-index: 1; padding: 6px 16px; text-align: center; background: #fdf1d6; color: #6b4100;
  border-bottom: 1px solid #e5c675; }
.page { display: grid; grid-template-columns: 230px minmax(0, 900px); gap: 0 48px; justify-content: center; padding: 32px 24px 80px; }
header, main { grid-column: 2; }
nav { grid-area: 1 / 1 / span 2; position: sticky; top: 52px; align-self: start; max-height: calc(100vh - 64px); overflow-y: auto; font-size: 0.9rem; }
nav ol { list-style: none; margin: 0; padding: 0; }
nav ol ol { margin: 0 0 4px 2px; padding-left: 12px; border-left: 1px solid var(--line); font-size: 0.95em; }
nav a { display: block; box-sizing: border-box; min-height: 24px; padding: 3px 0; color: inherit; text-decoration: none; }
nav ol ol a { padding: 1px 0; color: var(--soft); }
nav a:hover { color: var(--accent); text-decoration: underline; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin: 16px 0; }
.figures div { padding: 10px 14px; border: 1px solid var(--line); border-radius: 8px; }
.figures dt, .figures dd { margin: 0; color: var(--soft); font-size: 0.85rem; }
.figures .value { color: inherit; font-size: 1.6rem; font-weight: 650; line-height: 1.3; }
.facts { display: grid; grid-template-columns: 12rem minmax(0, 1fr); gap: 5px 16px; }
.facts dt { color: var(--soft); }
.facts dd { margin: 0; }
.cautions, .explanation { margin: 14px 0; padding: 9px 14px; border-left: 3px solid #8a919e; background: #f5f6f8; }
.cautions { padding-left: 30px; border-color: #e69f00; background: #fef9ec; }
figure { margin: 20px 0; counter-increment: figure; }
figure svg { display: block; max-width: 100%; height: auto; margin: 0 auto; }
@media screen { figure svg { zoom: 1.2; } }
figcaption, blockquote { display: flex; gap: 16px; align-items: start; justify-content: space-between; }
figcaption { margin-top: 8px; font-size: 0.87rem; color: var(--soft); }
figcaption b { color: #1f2328; }
figcaption b::before { content: "Figure " counter(figure) ". "; }
blockquote { margin: 20px 0; padding: 12px 16px; border-left: 3px solid var(--accent); background: #f1f7fb; }
blockquote p { margin: 0; min-width: 0; font-family: Georgia, "Times New Roman", serif; }
button { display: none; flex: none; padding: 4px 10px; border: 1px solid #8a919e; border-radius: 6px; background: white; color: #1f2328;
  font: inherit; font-size: 0.85rem; cursor: pointer; }
button:hover { background: #f0f2f5; }
.scripted button { display: block; }
.table { margin: 22px 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; border-bottom: 1.5px solid; font-size: 0.88rem; line-height: 1.35; font-variant-numeric: tabular-nums; }
table:not(:has(tbody tr > :nth-child(4))) { width: auto; min-width: 55%; }
sub { line-height: 0; }
caption { padding-bottom: 6px; text-align: left; font-size: 0.93rem; font-weight: 650; }
thead { border-top: 1.5px solid; border-bottom: 1px solid; }
th, td { padding: 4px 8px; text-align: left; vertical-align: top; font-weight: normal; }
thead th { vertical-align: bottom; color: var(--soft); }
td, .number { text-align: right; }
td { white-space: nowrap; }
tbody tr + tr:has(> th:first-child:not(:empty)) { border-top: 1px solid #eceef1; }
.span { text-align: center; background: linear-gradient(#8a919e, #8a919e) bottom / calc(100% - 12px) 1px no-repeat; }
td .stacked { white-space: pre; }
th small { display: block; color: var(--soft); }
.note { margin: 6px 0 0; font-size: 0.82rem; color: var(--soft); }
details { border-bottom: 1px solid var(--line); }
details .table { margin-top: 8px; }
summary { padding: 7px 0; color: var(--accent); cursor: pointer; }
@media screen and (min-width: 1700px) { :root { font-size: 16px; } .page { grid-template-columns: 250px minmax(0, 1000px); } }
@media screen and (max-width: 1000px) { .page { display: block; } nav { position: static; max-height: none; margin-top: 20px; } }
@page { margin: 16mm 15mm; @bottom-right { content: counter(page); font: 8pt sans-serif; } }
@media print {
  :root { font-size: 9.5pt; print-color-adjust: exact; }
  .page { display: block; padding: 0; }
  .stamp { position: static; margin-bottom: 12px; }
  nav { position: static; max-height: none; margin-top: 12px; columns: 3; }
  .scripted button, details[open] > summary { display: none; }
  details { border: 0; }
  a { color: inherit; text-decoration: none; }
  h2 { margin-top: 24px; }
  h2, h3, .lead, caption { break-after: avoid; }
  figure, blockquote, .table, .lead, tr, .explanation { break-inside: avoid; }
  .table { overflow: visible; margin: 14px 0; }
  th, td { padding: 2px 4px; }
}
`;

/** Puts the label of test data at the head of every printed page. Each sign is escaped, so that the text stays text. */
export function printedStamp(stamp: string): string {
  const escaped = [...stamp].map((sign) => `\\${sign.codePointAt(0)?.toString(16)} `).join('');
  return `@page { @top-center { content: "${escaped}"; font: bold 8pt sans-serif; color: #a8200d; } }`;
}
