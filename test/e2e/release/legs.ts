import { createHash } from 'node:crypto';
import { result } from '../../unit/matrix/results.js';

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** The files of a leg's output folder under `results`, for these packages. `stagedAt` gives each an address. */
export function legOutput(leg: string, packages: Record<string, string>, { stagedAt = '', ...fields } = {}) {
  const files = Object.entries(packages).flatMap(([name, text]) => [
    [name, text],
    [`${name}.sha256`, `${sha256(text)}  ${name}\n`],
  ]);
  const artifacts = files.map(([name, text]) => ({
    path: name,
    bytes: text.length,
    sha256: sha256(text),
    url: stagedAt ? `${stagedAt}/${name}` : undefined,
  }));
  files.push(['result.json', result(leg, { artifacts, ...fields })]);
  return Object.fromEntries(files.map(([name, text]) => [`results/${leg}/${name}`, text]));
}

export const planOf = (sha: string, fields = {}) =>
  JSON.stringify({ version: 1, sha, legs: ['x86', 'arm'], withheld: [], skipped: 0, label: 'go', ...fields });
