// Every YAML block in the documentation is a runtime-ci.yml, a workflow or a part of one, and is checked as that.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse, stringify } from 'yaml';
import { parseProject, projectFile } from '../../../src/config/project-file.js';
import { commands } from '../../../src/commands/index.js';
import { filesOf } from '../../support/act/act.js';
import { codeBlocksOf, PAGES } from '../../support/manual.js';
import { ROOT } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { lint } from '../workflows/linters.js';

const examples = Object.entries(PAGES).flatMap(([page, whole]) =>
  codeBlocksOf(whole)
    .filter(({ language }) => /^ya?ml\b/.test(language))
    .map(({ text, line }) => ({ place: `${page}:${line}`, text })),
);
const isConfig = ({ text }) => Object.keys(parse(text)).some((key) => key in projectFile.shape);
const isWhole = ({ text }) => 'on' in parse(text) && 'jobs' in parse(text);

/** A whole workflow around a list of steps, one step, an action's inputs, one job's keys, or some top-level keys. */
function completed(text: string) {
  const part = parse(text);
  const job = (keys: object) => ({ jobs: { example: { 'runs-on': 'ubuntu-latest', ...keys } } });
  const idle = job({ steps: [{ run: 'make' }] });
  if (Array.isArray(part)) return { on: 'push', ...job({ steps: part }) };
  if (part.uses) return { on: 'push', ...job({ steps: [part] }) };
  const inputs = part.with ?? part;
  const owner = commands.find(
    ({ action, options }) => action && Object.keys(inputs).every((key) => key in options),
  );
  if (owner)
    return completed(stringify({ uses: `OWNER/runtime-ci/actions/${owner.action.name}@v1`, with: inputs }));
  return { on: 'push', ...(part.steps ? job(part) : { ...idle, ...part }) };
}

const workflowExamples = examples.filter((example) => !isConfig(example));
const configs = [
  ...examples.filter(isConfig),
  ...Object.entries(filesOf(ROOT, 'examples/*/runtime-ci.yml')).map(([place, text]) => ({ place, text })),
];
const schema = JSON.parse(readFileSync(`${ROOT}/schemas/runtime-ci.schema.json`, 'utf8'));
const matchesSchema = new Ajv({ strict: false }).compile(schema);

test.each(configs)(
  '$place is a valid runtime-ci.yml, for the reader and for the schema',
  ({ place, text }) => {
    parseProject(text, place);
    matchesSchema(parse(text, { merge: true }));
    expect(matchesSchema.errors).toBeNull();
  },
);

test.each(workflowExamples)('$place gives our actions values that they accept', ({ text }) => {
  const steps = Object.values<{ steps? }>(completed(text).jobs).flatMap((job) => job.steps ?? []);
  for (const { uses = '', with: inputs = {} } of steps) {
    const name = /^OWNER\/runtime-ci\/actions\/(.+)@/.exec(uses)?.[1];
    if (!name) continue;
    const { options } = commands.find((command) => command.action?.name === name);
    expect(Object.keys(options)).toEqual(expect.arrayContaining(Object.keys(inputs)));
    for (const [input, value] of Object.entries(inputs)) {
      if (!String(value).includes('${{')) options[input].parse(String(value).trim());
    }
  }
});

describeWith(['actionlint'], 'the workflows in the documentation', () => {
  const filesFor = (chosen: typeof examples) =>
    Object.fromEntries(
      chosen.map(({ place, text }) => [`${place.replace(/\W/g, '-')}.yml`, stringify(completed(text))]),
    );
  const actionlint = ['actionlint', '-ignore', 'label ".+" is unknown'];

  test('pass actionlint', async () => {
    const whole = workflowExamples.filter(isWhole);
    expect(whole.length).toBeGreaterThan(0);
    expect(await lint(actionlint, filesFor(whole))).toBe('');
  });

  test('and so do the parts, which may refer to jobs, steps and inputs that are not shown', async () => {
    const parts = workflowExamples.filter((example) => !isWhole(example));
    expect(
      await lint([...actionlint, '-ignore', 'is not defined in object type \\{\\}'], filesFor(parts)),
    ).toBe('');
  });
});
