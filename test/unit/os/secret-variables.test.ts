import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { secretsIn } from '../../../src/os/secret-variables.js';
import { SEEDED } from '../../support/property.js';

test.each([
  'GITHUB_TOKEN',
  'TOKEN_2',
  'INPUT_GITHUB-TOKEN',
  'AWS_SECRET_ACCESS_KEY',
  'VAULT_SECRET_ID',
  'PGPASSWORD',
  'db_passwd',
  'GOOGLE_CREDENTIALS',
  'MAPS_API_KEY',
  'SSH_PRIVATE_KEY',
  'npm_config__authToken',
  'DEPLOY_KEY',
  'GH_PAT',
  'DB_PASS',
  'LICENSE_KEY',
  'MYSQL_PWD',
  'SSHPASS',
  'smtp_pass',
  'NEXUS_PSW',
  'SSH_KEY_B64',
  'REGISTRY_CREDS',
  'CACHE_PASSWORD',
])('%s holds a secret, unless it is a short number or a switch', (name) => {
  expect(secretsIn({ [name]: '12345678\n' })).toEqual(['12345678']);
  expect(secretsIn({ [name]: 'hunter2' })).toEqual(['hunter2']);
  for (const value of ['1234567', '3.10', 'True', 'off', 'disabled'])
    expect(secretsIn({ [name]: value })).toEqual([]);
  expect(secretsIn({ [name]: undefined })).toEqual([]);
});

test.each([
  'TOKENIZERS_PARALLELISM',
  'SECRETARY',
  'CACHE_KEY',
  'TOKEN_FILE',
  'PRIVATE_KEY_PATH',
  'ACTIONS_ID_TOKEN_REQUEST_URL',
  'SECRETS_DIR',
  'AWS_ACCESS_KEY_ID',
  'PATH',
  'PWD',
  'OLDPWD',
  'BYPASS',
  'COMPAT',
  'PASS_RATE',
  'LLVM_PASS',
  'FILE_PAT',
  'SORT_KEY',
  'SSH_PUBLIC_KEY',
  'SSH_KEY_PUB',
  'PASSWORD_POLICY',
  'LICENSE',
])('%s holds none', (name) => {
  expect(secretsIn({ [name]: 'long-enough-value' })).toEqual([]);
});

test('a path is no secret, but a key that starts with a slash is', () => {
  for (const place of ['/run/secrets/token', '~/My Keys/ci.json', './keys/ci.json', '../keys/ci.json'])
    expect(secretsIn({ GOOGLE_APPLICATION_CREDENTIALS: place })).toEqual([]);
  for (const key of [`/${'aB3/x'.repeat(8)}`, '/aB3+xaB3=', '/pa$$word!'])
    expect(secretsIn({ AWS_SECRET_ACCESS_KEY: key })).toEqual([key]);
});

test('passwords are found in the URLs of any variable', () => {
  expect(
    secretsIn({
      INDEXES: 'https://me:first-one@a.test/x https://me@corp:sec@nd-one@b.test',
      TOKEN_URL: 'redis://:third-one@c.test',
      DATABASE: 'postgres://ci:test@db.test',
      PLAIN: 'https://a.test:8443/@scope ssh://git@a.test:22/x',
    }),
  ).toEqual(['first-one', 'sec@nd-one', 'third-one', 'ci:test']);
});

test("a URL's password is found as it is written and as it is meant", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 8 }), (password) => {
      const written = encodeURIComponent(password);
      const found = secretsIn({ https_proxy: `http://me:${written}@proxy.test:3128/` });
      expect(new Set(found)).toEqual(new Set([written, password]));
    }),
    SEEDED,
  );
});

test('any other key is a secret if it looks like one', () => {
  const key = 'f3a9c27be41d08a6';
  expect(secretsIn({ STRIPE_KEY: key })).toEqual([key]);
  expect(secretsIn({ CACHE_KEY: key, LEG_KEY: 'linux-aarch64-gcc13-relwithdebinfo' })).toEqual([]);
});

test("a header's credential and the secret fields of JSON count by themselves", () => {
  const json = '{"type": "service_account", "client_secret": "the-inner-one"}';
  expect(secretsIn({ A_TOKEN: 'Bearer the-token', B_CREDENTIALS: json })).toEqual([
    'Bearer the-token',
    'the-token',
    json,
    'the-inner-one',
  ]);
});

test("a webhook's address and a token in the place of a URL's user are secrets, but an image's tag is none", () => {
  const key = 'f3a9c27be41d08a6';
  const hook = `https://chat.test/hooks/${key}`;
  const harmless = {
    TEST_WEBHOOK_URL: 'http://localhost/hook',
    IMAGE: 'docker://gcc:13.2-bookworm@sha256:0a',
  };
  const env = { CHAT_WEBHOOK_URL: hook, REMOTE: `https://${key}@git.test/a`, ...harmless };
  expect(secretsIn(env)).toEqual([hook, key]);
});

test('the text in a secret that is base64 counts too', () => {
  const encoded = btoa('serial 1234-5678\n');
  expect(secretsIn({ LICENSE_KEY: encoded })).toEqual([encoded, 'serial 1234-5678']);
});
