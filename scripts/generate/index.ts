// Writes the files that follow from the source. With --check, lists those that are out of date instead.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { commands } from '../../src/commands/index.js';
import { actionFiles } from './actions.js';
import { commandsFile, referenceSections } from './commands.js';
import { configurationSection } from './configuration.js';
import { formatFiles } from './formats.js';
import { limitsFile } from './limits.js';
import { pagesWith } from './markdown.js';
import { tableSections } from './tables.js';
import { workflowFiles } from './workflows.js';

const files: [string, string][] = [
  ...commands.flatMap(actionFiles),
  ...formatFiles(),
  ...workflowFiles(),
  ...pagesWith([...referenceSections(commands), configurationSection(), ...tableSections()]),
  commandsFile(commands),
  limitsFile(),
];

for (const [file, text] of files) {
  const formatted = await format(text, { ...(await resolveConfig(file)), filepath: file });
  if (existsSync(file) && readFileSync(file, 'utf8') === formatted) continue;
  if (process.argv.includes('--check')) {
    console.error(`${file} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, formatted);
  }
}
