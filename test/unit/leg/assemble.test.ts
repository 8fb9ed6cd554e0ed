import { expect, test } from '@jest/globals';
import { assembleResult } from '../../../src/leg/run/assemble.js';
import { Secrets } from '../../../src/text/secrets.js';

test('no text of a result holds a secret', () => {
  const secrets = new Secrets();
  secrets.add('hunter22');
  const text = 'saw hunter22';
  const attempt = { status: 'failed', seconds: 0, cause: text, output: text };
  const facts = {
    tests: [{ ...attempt, id: text, name: text, attempts: [attempt] }],
    kept: [text],
    slowestActions: [{ name: text, seconds: 1 }],
  };
  const result = assembleResult(
    { name: 'leg', profiles: [], reproduce: text },
    { status: 'failed', seconds: 0, message: text, output: text, diagnostics: [{ message: text }] },
    [
      { kind: 'facts', facts },
      { kind: 'warning', message: text },
    ],
    secrets,
  );
  expect(JSON.stringify(result).match(/saw [^"]*/g)).toEqual(Array(13).fill('saw ***'));
});
