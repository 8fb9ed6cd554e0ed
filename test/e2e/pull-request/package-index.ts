import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { scratch, writeFiles } from '../../support/scratch.js';

/** A Python package index in a folder. Its wheels hold only their metadata. */
export class PackageIndex {
  readonly folder = scratch();
  readonly url = `file://${this.folder}`;

  /** For uv: this index alone, and no Python download. */
  get env() {
    return { UV_DEFAULT_INDEX: this.url, UV_PYTHON_DOWNLOADS: 'never', UV_NO_CACHE: '1' };
  }

  /** Returns the wheel's hash. */
  add(
    name: string,
    version: string,
    { python = '>=3.8', needs = [] as string[], extras = [] as string[] } = {},
  ) {
    const wheel = `${name}-${version}-py3-none-any.whl`;
    const metadata = [
      'Metadata-Version: 2.1',
      `Name: ${name}`,
      `Version: ${version}`,
      `Requires-Python: ${python}`,
      ...extras.map((extra) => `Provides-Extra: ${extra}`),
      ...needs.map((need) => `Requires-Dist: ${need}`),
    ];
    const info = `${name}-${version}.dist-info`;
    const file = `${this.folder}/${name}/${wheel}`;
    writeFiles(`${this.folder}/${name}`, { [`${info}/METADATA`]: `${metadata.join('\n')}\n` });
    execFileSync('python3.12', ['-m', 'zipfile', '--create', wheel, info], { cwd: `${this.folder}/${name}` });
    const hash = createHash('sha256').update(readFileSync(file)).digest('hex');
    const attributes = `data-requires-python="${python.replace('>', '&gt;')}"`;
    appendFileSync(
      `${this.folder}/${name}/index.html`,
      `<a href="${wheel}#sha256=${hash}" ${attributes}>${wheel}</a>\n`,
    );
    return hash;
  }

  /** Adds a source package, whose metadata uv gets only by running `code`, in Python. */
  addSource(name: string, version: string, code: string) {
    const folder = `${this.folder}/${name}`;
    const top = `${name}-${version}`;
    writeFiles(`${folder}/${top}`, {
      'pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
      'backend.py': `import os
${code}
def prepare_metadata_for_build_wheel(folder, config_settings=None):
    os.mkdir(f"{folder}/${top}.dist-info")
    with open(f"{folder}/${top}.dist-info/METADATA", "w") as file:
        file.write("Metadata-Version: 2.1\\nName: ${name}\\nVersion: ${version}\\n")
    return "${top}.dist-info"
`,
    });
    execFileSync('tar', ['-czf', `${top}.tar.gz`, top], { cwd: folder });
    appendFileSync(`${folder}/index.html`, `<a href="${top}.tar.gz">${top}.tar.gz</a>\n`);
  }
}
