import { chmodSync, existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { isBundleCurrent } from '../../scripts/source-digest.js';

export default function setUp() {
  const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache');
  process.env.RUNTIME_CI_TEST_TOOLS ||= path.join(cache, 'runtime-ci-test-tools');
  process.env.PATH = `${process.env.RUNTIME_CI_TEST_TOOLS}/bin:${process.env.PATH}`;
  process.env.RUNTIME_CI_TEST_SCRATCH = realpathSync(mkdtempSync(path.join(tmpdir(), 'runtime-ci-test-')));
  process.env.RUNTIME_CI_TEST_BUNDLE = isBundleCurrent() ? 'current' : 'stale';
  // Some tests run the product as an ordinary user.
  chmodSync(process.env.RUNTIME_CI_TEST_SCRATCH, 0o755);
  if (!process.env.CI && !existsSync(`${process.env.RUNTIME_CI_TEST_TOOLS}/bin/node24`)) standInForNode24();
}

/** Nearly every end-to-end test starts an action, so without Node 24 the actions run on this Node. */
function standInForNode24() {
  const folder = path.join(process.env.RUNTIME_CI_TEST_SCRATCH, 'bin');
  mkdirSync(folder);
  symlinkSync(process.execPath, path.join(folder, 'node24'));
  process.env.PATH = `${folder}:${process.env.PATH}`;
  process.env.RUNTIME_CI_TEST_NODE = process.version;
}
