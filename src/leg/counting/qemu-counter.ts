// Counts under qemu: with our plugin, or from the log of a qemu that cannot load it. The launcher starts each program
// with whichever the counting folder offers.
import { mkdirSync, rmSync } from 'node:fs';
import { UserError } from '../../errors/errors.js';
import { pathsIn } from '../../os/files.js';
import { writeProgramSources } from '../../os/native-sources.js';
import type { Variant } from '../contracts.js';
import { forgetLaunches, readLaunches } from '../launcher/launch-log.js';
import { tagEnv } from '../launcher/launcher.js';
import { endLeftovers, hasTracers } from '../launcher/leftovers.js';
import { LegError } from '../model/failure.js';
import type { Variables } from '../model/step.js';
import type { Steps } from '../steps/steps.js';
import { readBlockRecord } from './block-record.js';
import {
  type CountedRun,
  type Counter,
  countingFolder,
  LEFT_RUNNING,
  type Reading,
  settles,
} from './counter.js';

/** qemu 9 dropped the first version. One that drops the second may have changed what the plugin calls. */
const PLUGIN_VERSIONS = [1, 2];
const CRASH = /^qemu: uncaught target signal \d+ \((.+?)\)/m;

/** `modelEnv` gives the variables under which the target's programs run on a CPU model. */
export async function qemuCounter(
  steps: Steps,
  emulator: string,
  modelEnv: (cpu: Variant) => Variables,
): Promise<Counter> {
  const [version = ''] = (await steps.probe([emulator, '--version'])).stdout.split('\n');
  const hasPlugin = await installPlugin(steps, emulator);
  if (!hasPlugin) steps.io.log.info(`${emulator} loads no plugin, so its log is counted, which is slower.`);
  return {
    identity: `${version}, by ${hasPlugin ? 'a plugin' : 'its log'}`,
    places: 'offsets',
    start: (cpu) => start(steps, modelEnv(cpu)),
  };
}

/** Leaves the plugin in place only if the emulator has been seen to load it. */
async function installPlugin(steps: Steps, emulator: string): Promise<boolean> {
  if (!/^-plugin\b/m.test((await steps.probe([emulator, '-h'])).stdout)) return false;
  const plugin = countingFolder(steps, 'plugin.so');
  const sources = countingFolder(steps, 'sources');
  const records = countingFolder(steps, 'trial');
  writeProgramSources('plugin', sources);
  mkdirSync(records);
  for (const version of PLUGIN_VERSIONS) {
    const flags = ['-w', '-std=gnu11', '-O2', '-fPIC', '-fvisibility=hidden', '-shared', '-pthread'];
    const command = ['cc', ...flags, `-DPLUGIN_VERSION=${version}`, 'plugin.c', '-o', plugin];
    const { exitCode, stderr } = await steps.probe(command, { cwd: sources });
    if (exitCode !== 0)
      throw new UserError(`Counting needs a working C compiler for the host, as cc:\n${stderr}`);
    // qemu installs its plugins before it looks at the program.
    await steps.probe([emulator, '-plugin', `${plugin},folder=${records}`, '/bin/sh', '-c', ':']);
    if (pathsIn(records).length > 0) return true;
  }
  rmSync(plugin);
  return false;
}

async function start(steps: Steps, model: Variables): Promise<CountedRun> {
  await endLeftovers(steps.scratch);
  forgetLaunches(steps.scratch);
  mkdirSync(countingFolder(steps, 'records'));
  let crash: string | undefined;
  return {
    prefix: [],
    env: { ...model, ...tagEnv('benchmark') },
    watch: (text) => {
      crash ??= CRASH.exec(text)?.[1];
    },
    read: async () => {
      const { profiles, fault } = await read(steps);
      return { profiles, fault: crash ? `one of its programs crashed (${crash})` : fault };
    },
  };
}

async function read(steps: Steps): Promise<Reading> {
  const { scratch, io } = steps;
  // A tracer also follows the readers of the logs, so it outlasts them.
  const hasEnded = await settles(() => !hasTracers(scratch), io.signal);
  await endLeftovers(scratch);
  const records = countingFolder(steps, 'records');
  const profiles = pathsIn(records).map(readBlockRecord);
  // While the folder exists, the programs that a build starts would be counted too.
  rmSync(records, { recursive: true });

  const launches = readLaunches(scratch);
  if (launches.some(({ kind }) => kind === 'untraced'))
    throw new LegError(
      "Counting needs ptrace and seccomp, to follow a benchmark's programs. This host refuses them.",
    );
  const escaped = launches.find(({ kind }) => kind === 'escaped');
  if (escaped) return { profiles, fault: `${escaped.file} ran on the host's own CPU, uncounted` };
  return { profiles, fault: hasEnded ? undefined : LEFT_RUNNING };
}
