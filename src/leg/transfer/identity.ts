// Whether a saved build is the one that a leg would have made itself.
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import type { Environment } from '../../os/environment.js';
import { quoted } from '../../text/clip.js';
import { digest } from '../../text/digest.js';
import { compilesCuda } from '../model/compilers.js';
import { cudaSanitizerOf } from '../model/cuda-sanitizer.js';
import type { Leg } from '../model/leg.js';
import { isEmpty, withSortedKeys } from '../model/plain-settings.js';
import { Revision } from '../model/revision.js';
import type { Manifest } from './manifest.js';

/** What a leg is made from, as the two machines must agree on it. */
export type BuildIdentity = Pick<Manifest, 'commit' | 'edits' | 'leg' | 'settings'>;

/** `leg` has the paths of the source's copy, and `checkout` is the real one. */
export async function identifyBuild(
  leg: Leg,
  matrixName: string | undefined,
  checkout: string,
  env: Environment,
): Promise<BuildIdentity> {
  const revision = new Revision(checkout, env);
  const commit = await revision.commit();
  if (!commit) {
    throw new UserError(
      `${checkout} is not in a git repository, so nothing could show that a build and its tests are of one commit.`,
    );
  }
  const settings = Object.entries(shapingSettings(leg)).filter(([, value]) => !isEmpty(value));
  return {
    commit,
    edits: await revision.editsDigest(),
    leg: matrixName,
    settings: Object.fromEntries(settings.map(([name, value]) => [name, digest(withSortedKeys(value))])),
  };
}

export function checkIdentity(saved: BuildIdentity, own: BuildIdentity, file: string): void {
  const refusal = (fault: string): UserError => new UserError(`${file} cannot be tested here: ${fault}`);
  if (saved.commit !== own.commit)
    throw refusal(
      `it is a build of commit ${shortId(saved.commit)}, and ${shortId(own.commit)} is checked out.`,
    );
  if (saved.edits !== own.edits)
    throw refusal('it was built with other uncommitted changes than this checkout has.');
  if (saved.leg?.toLowerCase() !== own.leg?.toLowerCase()) {
    const describe = (leg: string | undefined): string => (leg ? `the leg ${quoted(leg)}` : 'no named leg');
    throw refusal(`it was built for ${describe(saved.leg)}, and this is ${describe(own.leg)}.`);
  }
  const differing = Object.keys({ ...saved.settings, ...own.settings }).filter(
    (name) => saved.settings[name] !== own.settings[name],
  );
  if (differing.length > 0)
    throw refusal(`it was built for another leg, with other settings for ${differing.join(', ')}.`);
}

/** The settings that decide what is compiled. Those of the tests are the tester's own. */
function shapingSettings(leg: Leg): Record<string, unknown> {
  const { driver, settings, source, repository } = leg;
  const { toolchain, script, steps, cuda, env, python, cmake, meson, library, wheel } = settings;
  return {
    driver,
    source: path.relative(repository, source),
    env,
    python,
    toolchain: { ...toolchain, packages: undefined },
    cmake,
    meson,
    'script.build': script?.build,
    'script.install': script?.install,
    'script.harness': script?.harness,
    'steps.before': steps?.before,
    CUDA: compilesCuda(leg) || undefined,
    'cuda.capabilities': cuda?.capabilities,
    // Each of its tools can test the same build.
    'cuda.sanitizer': cudaSanitizerOf(leg) && true,
    package: settings.package,
    library,
    wheel,
  };
}
