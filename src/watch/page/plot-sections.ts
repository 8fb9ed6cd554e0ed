// Small plots of instruction counts and package sizes. The caption of each says in words all that its line shows.
import { shortId } from '../../git/short-id.js';
import { byteSize, count } from '../../text/quantities.js';
import { type Content, type Markup, markup } from './markup.js';
import type { Overview } from './overview.js';
import { commitLink, list, note, section } from './parts.js';
import { lastBasisOf, type Trend, type TrendPoint } from './trends.js';

type Format = (value: number) => string;

const WIDTH = 300;
const HEIGHT = 64;
const MARGIN = 5;
/** The axis spans at least this share of the values, so that a change of 0.1% looks as small as it is. */
const LEAST_SPAN = 0.05;
/** The same code gives the same count within this share. */
const STEADY = 0.001;
const NOTABLE_STEP = 0.01;
const RED_WORDS = new Map([
  ['grew', 'grew beyond its limit'],
  ['unsteady', 'its count is not steady'],
  ['failed', 'failed to run'],
]);

export function plotSections({ instructions, packages, url }: Overview): Content {
  const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });
  const plots = (trends: readonly Trend[], format: Format): Content => [
    note(
      'Lower is better. Each plot has its newest commit on the right, and its axis does not start at zero.',
    ),
    list(mostChangedFirst(trends), { style: 'plots', shown: 6 }, (trend) => figure(trend, format, url)),
  ];
  return [
    instructions.length > 0 &&
      section(
        'instructions',
        'Instructions',
        plots(instructions, (value) => compact.format(value)),
      ),
    packages.length > 0 && section('packages', 'Package sizes', plots(packages, byteSize)),
  ];
}

/** What is red comes first, and then what has grown. */
function mostChangedFirst(trends: readonly Trend[]): Trend[] {
  const hasGrown = ({ growth = 0 }: Trend): number => Number(growth >= NOTABLE_STEP);
  const change = ({ growth = 0 }: Trend): number => Math.abs(growth);
  const isRed = ({ red }: Trend): number => Number(red !== undefined);
  return trends.toSorted(
    (left, right) =>
      isRed(right) - isRed(left) || hasGrown(right) - hasGrown(left) || change(right) - change(left),
  );
}

function figure(
  { name, leg, points, red, growth, since }: Trend,
  format: Format,
  url: string | undefined,
): Markup {
  const last = points.at(-1)?.value;
  const change =
    growth === undefined || since === undefined
      ? 'nothing to compare with'
      : markup`${Math.abs(growth) < STEADY ? 'steady' : markup`<b>${percent(growth)}</b>`} since ${commitLink(since, url)}`;
  const step = largestStep(lastBasisOf(points));
  const basis = points.findLast(({ isNewBasis }) => isNewBasis);
  return markup`<figure><figcaption><p class="name"><code>${name}</code></p>${note(leg)}
<p><span class="value">${last === undefined ? 'No count' : format(last)}</span> ${change}</p>
${red !== undefined && markup`<p class="alarm">${RED_WORDS.get(red) ?? red}</p>`}</figcaption>
${plot(points, format)}
${step && note(markup`Largest step: ${percent(step.growth)} at ${commitLink(step.commit, url)}`)}
${basis && note(markup`Counts before ${commitLink(basis.commit, url)}, the dashed line, do not compare.`)}</figure>`;
}

function percent(growth: number): string {
  return `${growth < 0 ? '−' : '+'}${Math.abs(growth * 100).toFixed(1)}%`;
}

function largestStep(points: readonly TrendPoint[]): { commit: string; growth: number } | undefined {
  const steps = points.flatMap(({ commit, value = 0 }, at) => {
    const before = points[at - 1]?.value;
    return before ? { commit, growth: value / before - 1 } : [];
  });
  return steps
    .filter(({ growth }) => Math.abs(growth) >= NOTABLE_STEP)
    .sort((left, right) => Math.abs(right.growth) - Math.abs(left.growth))[0];
}

/** The line breaks at a commit with no value, and where values no longer compare. */
function plot(points: readonly TrendPoint[], format: Format): Content {
  const values = points.flatMap(({ value }) => value ?? []);
  if (values.length === 0) return undefined;
  const lowest = Math.min(...values);
  const highest = Math.max(...values);
  const span = Math.max(highest - lowest, highest * LEAST_SPAN, 1);
  const x = (at: number): string =>
    (
      WIDTH -
      MARGIN -
      ((points.length - 1 - at) / Math.max(points.length - 1, 1)) * (WIDTH - 2 * MARGIN)
    ).toFixed(1);
  const y = (value: number): string =>
    (HEIGHT / 2 - ((value - (lowest + highest) / 2) / span) * (HEIGHT - 2 * MARGIN)).toFixed(1);
  const line = points.map(({ value, isNewBasis }, at) => {
    if (value === undefined) return '';
    const goesOn = !isNewBasis && points[at - 1]?.value !== undefined;
    return goesOn ? `L${x(at)} ${y(value)}` : `M${x(at)} ${y(value)}h0`;
  });
  const breaks = points.map(({ isNewBasis }, at) => (isNewBasis ? `M${x(at - 0.5)} 0V${HEIGHT}` : ''));
  const last = points.at(-1);
  const dot =
    last?.value !== undefined && markup`<circle cx="${x(points.length - 1)}" cy="${y(last.value)}" r="3.5"/>`;
  const range =
    format(lowest) === format(highest) ? format(lowest) : `${format(lowest)} to ${format(highest)}`;
  const extent = `${count(points.length, 'commit')} up to ${shortId(last?.commit ?? '')}`;
  return markup`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true"><path class="break" d="${breaks.join('')}"/><path d="${line.join('')}"/>${dot}</svg>
<p class="axis"><span>${range}</span> <span>${extent}</span></p>`;
}
