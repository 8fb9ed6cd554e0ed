import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { clip, clipStart, quoted } from '../../../src/text/clip.js';
import { Secrets } from '../../../src/text/secrets.js';
import { SEEDED } from '../../support/property.js';

function knowing(...values: string[]) {
  const secrets = new Secrets();
  for (const value of values) secrets.add(value);
  return secrets;
}

const textOf = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: 'max' });

test.each([
  [['abcdefgh', 'defghijk'], '<abcdefghijk>', '<***>'],
  [['abababab'], 'ababababab abababab', '*** ***'],
  [['hunter2'], 'hunter2, hunter22 a_hunter2 /hunter2/ \\nhunter2', '***, hunter22 a_hunter2 /***/ \\n***'],
  [['hunter2'], '\u001B[31mhunter2\u001B[0m', '\u001B[31m***\u001B[0m'],
  [['test'], 'PASS=test. tests test/a.c a.test unit-test', 'PASS=***. tests test/a.c a.test unit-test'],
  [['token', 'a token here'], 'a token here, token', '***, ***'],
  [['secret', '*'], 'secret', '***'],
  [['', ' \n'], 'a \n b', 'a \n b'],
  [['abc\n'], 'abc.', '***.'],
  [['pass"wo\\rd'], quoted('pass"wo\\rd'), '"***"'],
  [['0123456789'], '01234… …56789 012345 456789', '01234… …56789 012345 456789'],
])('with the secrets %j, %j becomes %j', (values, text, hidden) => {
  expect(knowing(...values).hide(text)).toBe(hidden);
});

test('each line of a secret is hidden, but for trivial ones', () => {
  const secrets = knowing('{\r\n  "key": "MIIEvQIBADAN",\r\n  --------\r\n  second-line\r\n}');
  expect(secrets.hide('1: {\n2: "key": "MIIEvQIBADAN",\n3: --------\n4: second-line\n5: }')).toBe(
    '1: {\n2: ***\n3: --------\n4: ***\n5: }',
  );
});

test('exactly the characters that belong to a secret go', () => {
  fc.assert(
    fc.property(
      fc.array(textOf('aaab', 8, 10), { maxLength: 3 }),
      textOf('aaaaaabc', 0, 60),
      (values, text) => {
        const isSecret = (at) =>
          values.some((value) =>
            [...value].some((_, back) => back <= at && text.startsWith(value, at - back)),
          );
        const rest = [...text].filter((_, at) => !isSecret(at)).join('');
        const hidden = knowing(...values).hide(text);
        expect(hidden.replaceAll('***', '')).toBe(rest);
      },
    ),
    SEEDED,
  );
});

test('no six characters of a secret survive clipping at either end or both', () => {
  const limit = fc.integer({ min: 1, max: 50 });
  fc.assert(
    fc.property(textOf('abc', 6, 30), limit, limit, (secret, first, second) => {
      const text = `before: ${secret} :then`.toUpperCase().replace(secret.toUpperCase(), secret);
      for (const cut of [clip(text, first), clipStart(text, first), clipStart(clip(text, first), second)])
        expect(knowing(secret).hide(cut)).not.toMatch(/[abc]{6}/);
    }),
    SEEDED,
  );
});

test('a stream is hidden as the whole text is, wherever it is split', () => {
  const values = fc.array(textOf('aab\n', 1, 12), { maxLength: 3 });
  const chunks = fc.array(textOf('aaab. \n', 0, 5), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(values, chunks, (given, parts) => {
      const secrets = knowing(...given);
      const hider = secrets.streamHider();
      expect(parts.map((part) => hider.push(part)).join('') + hider.end()).toBe(secrets.hide(parts.join('')));
    }),
    SEEDED,
  );
});

test('a stream holds back only what could begin a secret, even one that is added later', () => {
  const secrets = new Secrets();
  const hider = secrets.streamHider();
  secrets.add('hunter22');
  const shown = ['no line end', ' hun', 'gry hunt', 'er22', ' hunter'].map((part) => hider.push(part));
  expect([...shown, hider.end()]).toEqual(['no line end', ' ', 'hungry ', '***', ' ', 'hunter']);
});

test('a secret that overlaps itself without end is not held without end', () => {
  const hider = knowing('aaaaaaaa').streamHider();
  const shown = Array.from({ length: 1000 }, () => hider.push('a'.repeat(100)));
  expect([shown[0], shown.slice(1).join(''), hider.push('b')]).toEqual(['***', '', 'b']);
});

test('as bytes, secrets are masked in a binary file and no other byte changes', () => {
  // The last byte of "à" is a space in Latin-1.
  const secrets = knowing('päss-voilà');
  const file = (middle) => Buffer.concat([Buffer.of(0xff, 0), Buffer.from(middle), Buffer.of(0xc3)]);
  const hidden = secrets.asBytes().hide(file('päss-voilà').toString('latin1'));
  expect(Buffer.from(hidden, 'latin1')).toEqual(file('***'));
});

test.each(['a&amp;b&lt;c>"word', 'a&amp;b&lt;c&gt;&quot;word'])(
  'a secret that XML spells %s is hidden',
  (text) => {
    const secrets = new Secrets();
    secrets.add('a&b<c>"word');
    expect(secrets.hide(`<x>${text}</x>`)).toBe('<x>***</x>');
  },
);

function streamed(secrets: Secrets, text: string, size: number) {
  const hider = secrets.streamHider();
  const chunks = text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
  return chunks.map((chunk) => hider.push(chunk)).join('') + hider.end();
}

test.each([
  'p%40ss%20w%2Frd%27%C3%A9%26',
  "p%40ss%20w%2Frd'%C3%A9%26",
  'p%40ss+w%2Frd%27%C3%A9%26',
  'p%40ss%20w/rd%27%C3%A9%26',
  'p%40ss%20w%2frd%27%c3%a9%26',
  "p@ss w/rd'\\u00e9&",
  "p@ss w\\/rd'\\u00e9&",
  "p@ss w/rd'é\\u0026",
  'p@ss w/rd&#39;é&amp;',
  "p@ss w/rd'\\''é&",
  "p@ss w\\/rd'é&",
  "p@ss w/rd\\'é&",
  "p@ss w/rd\\'\\xc3\\xa9&",
  "p@ss w/rd'\\xC3\\xA9&",
  "p@ss w/rd'\\303\\251&",
  "p@ss\\ w/rd\\'é\\&",
  [..."p@ss w/rd'é&"].join('\0'),
  '70 40 73 73 20 77 2f 72 64 27 c3 a9 26',
  '70:40:73:73:20:77:2F:72:64:27:C3:A9:26',
  '7040737320772f726427c3a926',
  '7040737320772F726427C3A926',
  'cEBzcyB3L3JkJ8OpJg==',
])('a secret that is spelt %s is hidden', (text) => {
  expect(knowing("p@ss w/rd'é&").hide(`<${text}>`)).toBe('<***>');
});

test('a secret is hidden as `export -p` prints it', () => {
  expect(knowing('pa$$"word`').hide('KEY="pa\\$\\$\\"word\\`"')).toBe('KEY="***"');
});

test('a secret is hidden when a part of it is coloured, wherever a stream is split', () => {
  const text = '\u001B[1mkey\u001B[m a-lo\u001B[01;31m\u001B[Kng-s\u001B[m\u001B[Kecret \u001B[0m.';
  for (let size = 1; size <= text.length; size++)
    expect(streamed(knowing('a-long-secret'), text, size)).toBe('\u001B[1mkey\u001B[m *** \u001B[0m.');
});

test("a service's stock password stays in the names of tests and files", () => {
  const secrets = knowing('postgres');
  expect(secrets.hideInName('postgres connects')).toBe('postgres connects');
  expect(secrets.hide('src/postgres.c: PASSWORD=postgres')).toBe('src/postgres.c: PASSWORD=***');
});

test('a secret is hidden at any place in a text that base64 has encoded and wrapped', () => {
  const parts = [textOf('xyz', 0, 120), textOf('abc>?~', 9, 90), fc.integer({ min: 1, max: 200 })] as const;
  fc.assert(
    fc.property(...parts, fc.constantFrom(64, 76, 9999), (before, secret, size, width) => {
      const encoded = Buffer.from(`${before}${secret}xyzxyz`).toString('base64');
      const text = encoded.replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
      const hidden = knowing(secret).hide(text);
      const [start, end] = hidden.replaceAll('\n', '').split('***');
      expect(Buffer.from(start, 'base64').length).toBeLessThanOrEqual(before.length + 1);
      expect(end.length).toBeLessThanOrEqual(12);
      expect(streamed(knowing(secret), text, size)).toBe(hidden);
    }),
    SEEDED,
  );
});

// They are put together here, so that no scanner takes this file for a leak.
const BODY = 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hI6';
const TOKENS = [
  `ghp_${BODY}`,
  `ghs_${BODY}`,
  `github_pat_${BODY.slice(0, 22)}_${BODY}${BODY.slice(0, 23)}`,
  `AKIA${BODY.slice(0, 16).toUpperCase()}`,
  `AIza${BODY.slice(0, 35)}`,
  `ya29.${BODY}`,
  `xoxb-${'1234567890'}-${BODY}`,
  `pypi-Ag${BODY}${BODY}`,
  `npm_${BODY}`,
];
const KEY_LINES = [BODY + BODY.slice(0, 28), BODY.slice(8) + BODY, 'c2hvcnQ='];
const keyText = (lineEnd: string) =>
  [`-----BEGIN RSA ${'PRIVATE'} KEY-----`, ...KEY_LINES, '-----END RSA PRIVATE KEY-----'].join(lineEnd);
const HIDDEN_KEY = `-----BEGIN RSA ${'PRIVATE'} KEY-----***-----END RSA PRIVATE KEY-----`;

test.each([
  ...TOKENS.map((token) => [token, '***']),
  [`aws_secret_access_key = ${BODY}a/+b`, 'aws_secret_access_key = ***'],
  [`> Authorization: Bearer ${BODY}`, '> Authorization: Bearer ***'],
  [`{'authorization': 'Basic ${BODY}=='}`, "{'authorization': 'Basic ***'}"],
  ['https://me:p@ss@host.test/a@b', 'https://me:***@host.test/a@b'],
  ...['\n', '\r\n', '\\n', '\n12: '].map((lineEnd) => [keyText(lineEnd), HIDDEN_KEY]),
])('%j is hidden by its shape, wherever a stream is split', (secret, hidden) => {
  const text = `before "${secret}" and\nafter`;
  const expected = `before "${hidden}" and\nafter`;
  expect(new Secrets().hide(text)).toBe(expected);
  for (let size = 1; size < text.length; size += 3)
    expect(streamed(new Secrets(), text, size)).toBe(expected);
});

test.each([
  'npm_config_registry ghp_short ghs_compiler_flags_for_the_green_hills_toolchain ASIA_PACIFIC_REGION_TEST',
  'docker://debian:12@sha256:0a1b Authorization: Bearer your-token-goes-here',
  'https://host.test:8443/@scope ssh://git@host.test:22/x https://me:${TOKEN}@host.test',
  `expected -----BEGIN ${'PRIVATE'} KEY----- here\nand got nothing\n-----END PRIVATE KEY-----`,
  `-----BEGIN CERTIFICATE-----\n${KEY_LINES.join('\n')}\n-----END CERTIFICATE-----`,
])('%j stays as it is', (text) => {
  expect(new Secrets().hide(text)).toBe(text);
  expect(streamed(new Secrets(), text, 7)).toBe(text);
});

test('what a stream has shown of a token or a key is also hidden in a copy that lost its start', () => {
  const secrets = new Secrets();
  streamed(secrets, `${TOKENS[0]}\n${keyText('\n')}\n`, 50);
  expect(secrets.hide(clipStart(`${TOKENS[0]} failed`, 30))).toBe('…*** failed');
  expect(secrets.hide(`${KEY_LINES[1]}\n`)).toBe('***\n');
});

test('names keep ordinary words and the logins of sample URLs', () => {
  const secrets = knowing('admin', 'hunter2', 'a-long-secret');
  const names = ['login as admin', 'parses http://a:b@c', 'with hunter2', 'x/a-long-secret', TOKENS[0]];
  expect(names.map((name) => secrets.hideInName(name))).toEqual([
    ...names.slice(0, 2),
    'with ***',
    'x/***',
    '***',
  ]);
});

test("a program's file keeps its short words and its sample keys", () => {
  const program = `\0admin\0${keyText('\n')}\0`;
  const secrets = knowing('admin', 'a-long-secret').asBytes({ isText: false });
  expect(secrets.hide(`${program}a-long-secret`)).toBe(`${program}***`);
});
