// Runs a leg where it belongs: in its checkout, or on a copy in a fixed folder.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { hasStandIn } from '../../os/fixed-folder.js';
import { openStore } from '../../storage/open.js';
import { SCRATCH_BUILD } from '../model/setup.js';
import { stageArtifacts } from '../release/stage.js';
import type { LegFacts } from '../steps/journal.js';
import { type Steps, stepsFor } from '../steps/steps.js';
import { equipHost } from './equip-host.js';
import { listWarnings, loadParts } from './parts.js';
import { type Course, runPipeline } from './pipeline.js';
import { checkSettings, preflight, type PreflightOptions, type ReadyLeg } from './preflight.js';
import type { Site } from './relocate.js';
import { needsFixedFolder } from './resolve/halves.js';
import { withFolders } from './resolve/variables.js';
import { supervise, type Supervision } from './supervise.js';

/**
 * Returns the verdict's sentence, and only if the leg is green.
 * @limit Legs: Legs run on x86-64 and ARM64 hosts. A 32-bit runner has no Node 24, so armhf is reached from a 64-bit
 * host.
 */
export async function runInPlace(supervision: Supervision, readFacts: () => LegFacts): Promise<string> {
  const { leg, io, journal, cleanUp } = supervision;
  if (!needsFixedFolder(leg)) return run(supervision, {});

  const site = await (await import('./relocate.js')).relocate(leg, io, journal, cleanUp.restart);
  let staysBehind = false;
  try {
    const own = {
      leg: site.leg,
      io: site.io,
      scratch: site.scratch,
      cleanUp: { ...cleanUp, keepsRedBuild: false },
    };
    return await runInSite({ ...supervision, ...own }, site, readFacts);
  } catch (error) {
    const isDebuggable = existsSync(path.join(site.scratch, SCRATCH_BUILD)) && !hasStandIn(io.env);
    staysBehind = Boolean(io.signal.aborted ? cleanUp.leavesOnCancel : cleanUp.keepsRedBuild && isDebuggable);
    throw error;
  } finally {
    if (staysBehind) site.folder.abandon();
    else await site.folder.remove();
  }
}

/** How a leg differs from one that builds and tests in its checkout. */
interface Variation extends Partial<Pick<PreflightOptions, 'load' | 'handover'>> {
  /** Called before the leg's checks. */
  readonly begin?: (steps: Steps) => Promise<void>;
  readonly chooseCourse?: (ready: ReadyLeg) => Course;
}

async function runInSite(supervision: Supervision, site: Site, readFacts: () => LegFacts): Promise<string> {
  const { leg, manifest } = site;
  if (leg.half === 'build') {
    const { savingCourse } = await import('./save-build.js');
    return run(supervision, {
      chooseCourse: (ready) => savingCourse(ready.leg, site, ready.parts, readFacts),
    });
  }
  const { sealedCourse } = await import('./sealed-tests.js');
  const chooseCourse = ({ parts }: ReadyLeg): Course => sealedCourse(site, parts);
  if (!manifest) return run(supervision, { chooseCourse });
  const { savedBuilder, unpackSavedBuild } = await import('./saved-builder.js');
  return run(supervision, {
    load: (current) => loadParts(current, (own, harness) => savedBuilder(site, manifest, own, harness)),
    handover: manifest.handover,
    begin: (steps) => unpackSavedBuild(steps, site, manifest),
    chooseCourse,
  });
}

function run(supervision: Supervision, variation: Variation): Promise<string> {
  const { io, journal } = supervision;
  const { load = loadParts, handover, begin, chooseCourse } = variation;
  return supervise(supervision, async (supervised) => {
    const leg = withFolders(supervision.leg, supervised.scratch);
    const onHost = stepsFor(supervised, leg);
    const planned = await load(leg);
    for (const warning of listWarnings(leg, planned.builder, io.env)) journal.warn(warning);
    checkSettings(onHost, planned.harness);
    const store = leg.stageTo && (await openStore(leg.stageTo, onHost.io));
    await begin?.(onHost);
    const ready = await preflight(await equipHost({ leg, steps: onHost, parts: planned }), {
      load,
      handover,
      cancellation: io.signal,
    });
    const { steps, parts } = ready;
    const { message, artifacts } = await runPipeline(steps, parts, io.signal, chooseCourse?.(ready));
    if (store) await steps.stage('Stage', () => stageArtifacts(steps, artifacts, store));
    return message;
  });
}
