// `npm run bench -- page [legs] [folder]`: how long the history's page takes to make, and to open in Chromium.
// With a folder, the page and pictures of it are kept there. The README's picture is `desktop.png` of 9 legs.
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { byteSize } from '../../src/text/quantities.js';
import { Chromium, type Screen } from './chromium.js';
import { CLI } from './compare.js';
import { makeSampleHistory } from './sample-history.js';

const SERVER = 'http://localhost';
const REPOSITORY = 'acme/tensor-runtime';
const ROUNDS = 5;
const SCREENS: Readonly<Record<string, Screen>> = {
  desktop: { width: 1180, height: 1598 },
  dark: { width: 1180, height: 2200, isDark: true },
  grey: { width: 1180, height: 2200, isGrey: true },
  phone: { width: 390, height: 2200 },
};

export async function run([legs = '256', kept]: readonly string[]): Promise<void> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'runtime-ci-bench-'));
  const folder = path.resolve(kept ?? scratch);
  const page = path.join(folder, 'history.html');
  try {
    mkdirSync(folder, { recursive: true });
    const origin = path.join(scratch, 'origin.git');
    const url = `${SERVER}/${REPOSITORY}`;
    await makeSampleHistory(origin, url, Number(legs));
    // Git reads the folder in place of the address, so no server is asked.
    const settings = path.join(scratch, 'gitconfig');
    writeFileSync(settings, `[url "file://${origin}"]\ninsteadOf = ${url}\n`);
    const env = { GITHUB_SERVER_URL: SERVER, GITHUB_REPOSITORY: REPOSITORY, GIT_CONFIG_GLOBAL: settings };
    const { durationMs } = await execa(process.execPath, [CLI, 'history', '--html', page], {
      cwd: scratch,
      env,
    });
    console.log(
      `${legs} legs: history --html took ${Math.round(durationMs)} ms, for ${byteSize(statSync(page).size)}.`,
    );
    await inChromium(page, kept && folder);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function inChromium(page: string, picturesFolder: string | undefined): Promise<void> {
  const browser = await Chromium.start();
  try {
    const opened: number[] = [];
    const unfolded: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      await browser.open(page, { width: 1280 });
      // A picture can only be taken of a page that has been drawn.
      await browser.screenshot();
      opened.push(performance.now() - start);
      await browser.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })");
      await browser.screenshot();
      unfolded.push(performance.now() - start);
    }
    const summarize = (times: number[]): string => {
      const sorted = times.map(Math.round).sort((left, right) => left - right);
      return `${sorted[ROUNDS >> 1] ?? 0} ms (at most ${sorted.at(-1) ?? 0})`;
    };
    console.log(
      `Chromium drew it in ${summarize(opened)}, and with every fold open in ${summarize(unfolded)}.`,
    );
    if (!picturesFolder) return;
    for (const [name, screen] of Object.entries(SCREENS)) {
      await browser.open(page, screen);
      writeFileSync(path.join(picturesFolder, `${name}.png`), await browser.screenshot());
    }
  } finally {
    await browser.close();
  }
}
