// The history as one page. It has no script and asks for nothing, and its policy would refuse both.
import { createHash } from 'node:crypto';
import { formatNumber } from '../../text/quantities.js';
import { answerOf, answerSection } from './answer-section.js';
import { endedSection, openSection } from './breakage-sections.js';
import { gridSection } from './grid-section.js';
import { countDistinctTests, flakySection, slowedSection, stillOutSection } from './list-sections.js';
import { link, Markup, markup } from './markup.js';
import type { Overview } from './overview.js';
import { plotSections } from './plot-sections.js';
import { STYLE } from './style.js';

export function pageOf(overview: Overview): string {
  const { url, madeAt, legs } = overview;
  const repository = url?.split('/').slice(-2).join('/');
  const styleHash = createHash('sha256').update(STYLE).digest('base64');
  // The empty icon keeps a browser from asking a server for one.
  const policy = `default-src 'none'; style-src 'sha256-${styleHash}'; img-src data:; base-uri 'none'; form-action 'none'`;
  const sections = [
    contents(overview),
    openSection(overview),
    gridSection(overview),
    markup`<div class="columns">${stillOutSection(overview)}${flakySection(overview)}${slowedSection(overview)}${endedSection(overview)}</div>`,
    plotSections(overview),
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>${answerOf(overview).title} · ${repository ?? 'runtime-ci'}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><p><b>${link(url, repository ?? 'History')}</b></p><p>As of ${madeAt.slice(0, 10)}, ${madeAt.slice(11, 16)}. Times are in UTC.</p></header>
<main>
${answerSection(overview)}${legs.length > 0 && sections}
</main>
<footer><p>Made by <code>runtime-ci history --html</code>, from the recorded runs of the default branch.</p></footer>
</body>
</html>
`.source;
}

function contents({ breakages, stillOut, flaky, slowed }: Overview): Markup {
  const open = breakages.filter(({ status }) => status === 'open').length;
  const entry = (id: string, amount: number | undefined, one: string, many: string): Markup =>
    markup`<li><a href="#${id}"><b>${amount === undefined ? '?' : formatNumber(amount)}</b> ${amount === 1 ? one : many}</a></li>`;
  return markup`<nav aria-label="Summary"><ul role="list">${[
    entry(open > 0 ? 'broken' : 'legs', open, 'open breakage', 'open breakages'),
    entry('out', stillOut?.length, 'change still out', 'changes still out'),
    entry('flaky', countDistinctTests(flaky), 'flaky test', 'flaky tests'),
    entry('slowed', countDistinctTests(slowed), 'slower test', 'slower tests'),
  ]}</ul></nav>\n`;
}
