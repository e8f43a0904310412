import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';

export const INK = '#1f2328';
const SVG = 'http://www.w3.org/2000/svg';
/** XML has no way to write these, and a file with one does not open. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/**
 * Draws without a browser, as an SVG that stands alone. Its look is all in attributes, since drawing programs and
 * journals' converters ignore style sheets. Give the legend as marks: Plot's own is HTML.
 */
export function plotSvg(options: Omit<Plot.PlotOptions, 'style' | 'document'>, fontPx: number): string {
  const { document } = parseHTML('<html></html>');
  const svg = Plot.plot({ ...options, document });
  for (const sheet of svg.querySelectorAll('style')) sheet.remove();
  svg.removeAttribute('class');
  // Plot names its marks, which ARIA forbids on an element with no role.
  for (const mark of svg.querySelectorAll('[aria-label]')) mark.removeAttribute('aria-label');
  const paper = document.createElementNS(SVG, 'rect');
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill: 'white' })) {
    paper.setAttribute(name, value);
  }
  svg.prepend(paper);
  svg.setAttribute('xmlns', SVG);
  svg.setAttribute('font-family', 'Helvetica, Arial, sans-serif');
  svg.setAttribute('font-size', String(fontPx));
  return (svg.outerHTML as string)
    .replace(/<[^>]*>/g, (tag) => tag.replaceAll('currentColor', INK).replace(/(\d\.\d{3})\d+/g, '$1'))
    .replace(NOT_XML, '\ufffd');
}
