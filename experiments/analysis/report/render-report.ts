import { createHash } from 'node:crypto';
import type { Findings } from '../findings-types.ts';
import { descriptivesSection, statementsSection } from './descriptives-section.ts';
import { exclusionsSection } from './exclusions-section.ts';
import { type Content, html, Markup } from './markup.ts';
import { methodsSection } from './methods-section.ts';
import { whole } from './numbers.ts';
import { outcomesSection } from './outcome-section.ts';
import { PAGE_SCRIPT } from './page-script.ts';
import { PAGE_STYLE, printedStamp } from './page-style.ts';
import type { Section } from './parts.ts';
import { preferenceSection } from './preference-section.ts';
import { sampleSection } from './sample-section.ts';
import { summarySection } from './summary-section.ts';
import { teamsSection } from './teams-section.ts';
import { treatmentSection } from './treatment-section.ts';
import { turnsSection } from './turns-section.ts';

const SECTIONS = [
  summarySection,
  sampleSection,
  treatmentSection,
  teamsSection,
  outcomesSection,
  exclusionsSection,
  statementsSection,
  preferenceSection,
  turnsSection,
  descriptivesSection,
  methodsSection,
];

/** The browser itself then refuses any request, and any script but ours. */
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${createHash('sha256').update(PAGE_SCRIPT).digest('base64')}'`;

/** One HTML page that needs no other file. */
export function renderReport(findings: Findings): string {
  const { study, source, methods } = findings;
  const sections = SECTIONS.flatMap((sectionOf) => sectionOf(findings) ?? []);
  const style = PAGE_STYLE + (source.label ? printedStamp(source.label) : '');
  const warning =
    source.simulated === source.live + source.test
      ? 'No result here is about people.'
      : `Of those who arrived, ${whole(source.live)} are live, ${whole(source.test - source.simulated)} testers and ${whole(source.simulated)} simulated.`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${source.label && `[${source.label}] `}${study.title}: report</title>
<style>${new Markup(style)}</style>
</head>
<body>
${source.label && html`<aside class="stamp"><strong>${source.label}.</strong> ${warning}</aside>`}
<div class="page">
<header><h1>${study.title}</h1><p>Report on the study “${study.name}”. Design: ${methods.design}.</p></header>
<nav aria-label="Contents">${contentsOf(sections)}</nav>
<main>${sections.map(sectionOf)}</main>
</div>
<script>${new Markup(PAGE_SCRIPT)}</script>
</body>
</html>
`.source;
}

function contentsOf(sections: readonly Section[]): Content {
  const items = sections.map(
    ({ id, title, parts = [] }) => html`<li><a href="#${id}">${title}</a>${contentsOf(parts)}</li>`,
  );
  return items.length > 0 && html`<ol>${items}</ol>`;
}

function sectionOf({ id, title, body, parts = [] }: Section): Content {
  const inner = parts.map((part) => html`<section id="${part.id}"><h3>${part.title}</h3>\n${part.body}</section>\n`);
  return html`<section id="${id}"><h2>${title}</h2>\n${body}${inner}</section>\n`;
}
