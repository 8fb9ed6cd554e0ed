import { cpSync, existsSync, readdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { scratch, writeFiles } from './scratch.js';
import { TOOLS } from './tools.js';

/** A fresh copy of a source package from the machine's own distribution. The download is kept with the tools. */
export async function debianSource(name: string) {
  const kept = path.join(TOOLS, `source-${name}`);
  if (!existsSync(kept)) await download(name, kept);
  const copy = scratch();
  cpSync(kept, copy, { recursive: true, verbatimSymlinks: true });
  return copy;
}

// apt gets a state of its own, so that the machine's lists of sources are left alone.
async function download(name: string, destination: string) {
  const state = scratch({ 'lists/partial/.keep': '', 'download/.keep': '' });
  const { stdout: suite } = await execa('sh', ['-c', '. /etc/os-release; echo $VERSION_CODENAME']);
  const { stdout: uris } = await execa('apt-get', ['update', '--print-uris']);
  const mirror = new RegExp(`^'(\\S+)/dists/${suite}/InRelease'`, 'm').exec(uris)[1];
  const components = /ubuntu|mirror\+file/.test(mirror) ? 'main universe' : 'main';
  writeFiles(state, { 'sources.list': `deb-src ${mirror} ${suite} ${components}\n` });
  const options = Object.entries({
    'Etc::SourceList': `${state}/sources.list`,
    'Etc::SourceParts': '/dev/null',
    'State::Lists': `${state}/lists`,
    Cache: state,
  }).map(([key, value]) => `-oDir::${key}=${value}`);
  const cwd = path.join(state, 'download');
  await execa('apt-get', [...options, 'update']);
  await execa('apt-get', [...options, 'source', name], { cwd });
  const unpacked = readdirSync(cwd, { withFileTypes: true }).find((entry) => entry.isDirectory());
  cpSync(path.join(cwd, unpacked.name), `${destination}.partial`, {
    recursive: true,
    verbatimSymlinks: true,
  });
  renameSync(`${destination}.partial`, destination);
}
