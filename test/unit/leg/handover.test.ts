import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseFolders, parseVariables } from '../../../src/leg/model/handover.js';
import { portableHandover, withHandedVariables } from '../../../src/leg/run/handover.js';
import { hostExecutor } from '../../../src/leg/steps/host-executor.js';
import { Secrets } from '../../../src/text/secrets.js';
import { SEEDED } from '../../support/property.js';
import { resolve } from '../../support/resolve-leg.js';

test.each([
  ['A=1\n\nB= two words \nA=3', { A: '3', B: ' two words ' }],
  ['A=\r\nB=x=y<<z\r\n', { A: '', B: 'x=y<<z' }],
  ['A<<E=F\none\n\nB=2\n E=F\nE=F\nC<<EOF\nEOF\n', { A: 'one\n\nB=2\n E=F', C: '' }],
  ['  A << EOF \r\none\r\ntwo\r\nEOF\r\n', { A: 'one\ntwo' }],
  ['ProgramFiles(x86)=C:\\P', { 'ProgramFiles(x86)': 'C:\\P' }],
])('$GITHUB_ENV with %j', (text, variables) => {
  expect(parseVariables(text)).toEqual(variables);
});

test.each([
  [
    'A=1\nhunter2',
    /^Line 2 of what steps.before wrote to \$GITHUB_ENV is neither NAME=value nor NAME<<DELIMITER. A value of several lines [^\d]*$/,
  ],
  ['export A=1', /Line 1 .* is neither .* without "export"/],
  ['=1', /is neither/],
  ['A<<\n\n', /is neither/],
  ['A<<EOF\nvalueEOF\n', /starts A, and no later line holds its delimiter alone/],
  ['A=\0', /NUL/],
])('$GITHUB_ENV with %j is refused', (text, message) => {
  expect(() => parseVariables(text)).toThrow(message);
});

test('any values come back as they were written', () => {
  const value = fc.string({ unit: fc.constantFrom('a', ' ', '=', '<<', '\n', 'EOF', '$', '\u2028', 'é') });
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[A-Z]\w{0,5}$/), value), (variables) => {
      const entries = Object.entries(variables).map(([name, text]) =>
        text.includes('\n') ? `${name}<<END\n${text}\nEND\n` : `${name}=${text}\n`,
      );
      expect(parseVariables(entries.join(''))).toEqual(variables);
    }),
    SEEDED,
  );
});

test('a later line of $GITHUB_PATH is searched first, and each folder gets a full path', () => {
  const folders = parseFolders('/a b\r\n\ntools/bin\n~/bin:/c\n', { cwd: '/source', home: '/home/ci' });
  expect(folders).toEqual(['/home/ci/bin', '/c', '/source/tools/bin', '/a b']);
});

async function hand(variables, config, inputs = {}) {
  const masked = [];
  const leg = await resolve(inputs, { config, env: { CC: 'host-cc', PATH: '/usr/bin' } });
  const io = { log: { mask: (secret) => masked.push(secret) } };
  return { ...withHandedVariables(leg, variables, { io, buildLog: { declaredSecrets: [] } }), masked };
}

test('what is handed over replaces env, and the toolchain section still applies to it', async () => {
  const config = 'defaults: {env: {A: old, CC: gcc}, toolchain: {cxx: g++, cflags: -g, ldflags: -Tboard.ld}}';
  const variables = { A: 'new', CC: 'clang', CXX: 'clang++', CFLAGS: '-O1', LDFLAGS: '-Tboard.ld -lm' };
  expect(await hand(variables, config)).toMatchObject({
    env: { A: 'new', CC: 'clang', CXX: 'g++', CFLAGS: '-O1 -g', LDFLAGS: '-Tboard.ld -lm' },
    compilers: { cc: 'clang', cxx: 'g++' },
    settings: { env: { CC: 'clang' } },
  });
});

test("in a cross build a handed compiler is aimed at the target, and the host's stays", async () => {
  expect(await hand({ CC: 'clang', PATH: '/new' }, '', { profiles: 'elinux_aarch64' })).toMatchObject({
    compilers: { cc: 'clang --target=aarch64-linux-gnu' },
    inherited: { CC: 'host-cc', PATH: '/new' },
  });
});

test('the secrets among the values are hidden', async () => {
  const { masked, secrets } = await hand(
    { API_TOKEN: 'open-sesame', INDEX: 'https://me:pass-w0rd@host/', A: 'plain' },
    '',
  );
  expect(new Set(masked)).toEqual(new Set(['open-sesame', 'pass-w0rd']));
  expect(secrets).toEqual(masked);
});

test.each([
  ['/new:/usr/bin:/opt/bin:/bin', ['/new']],
  ['/opt/bin:/usr/bin:/bin', ['/opt/bin']],
  ['/usr/bin:/opt/bin:/bin:/last', ['/last']],
])(
  "a saved build takes no secret along, and of the PATH %s only what is not the machine's",
  async (PATH, path) => {
    const secrets = new Secrets();
    secrets.add('open-sesame');
    const steps = {
      leg: {},
      executor: hostExecutor({ PATH: '/usr/bin:/opt/bin:/bin' }, {}, '1'),
      buildLog: { secrets },
      io: { log: { info: () => {} } },
    };
    expect(await portableHandover(steps, { PATH, A: '1', B: 'key=open-sesame' })).toEqual({
      variables: { A: '1' },
      path,
    });
  },
);
