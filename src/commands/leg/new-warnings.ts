// A leg that is given a base shows the compilers' warnings on the lines that changed since.
import path from 'node:path';
import { findNewWarnings } from '../../matrix/verdict/new-warnings.js';
import type { LegRequest } from '../../leg/index.js';
import type { Result } from '../../result/result.js';
import type { Context, Outcome } from '../framework/command.js';
import { readTrigger } from '../framework/event.js';
import { warningAnnotations, warningSections } from '../shared/warning-sections.js';

/** In a workflow's matrix that is left to the verdict, which annotates each warning once for all legs. */
export async function withNewWarnings<Output extends string>(
  outcome: Outcome<Output>,
  { leg, commit: sha, compilerWarnings }: Result,
  request: Pick<LegRequest, 'base' | 'path' | 'leg' | 'inWorkflow'>,
  context: Context,
): Promise<Outcome<Output>> {
  const { base, inWorkflow } = request;
  if (!base || !sha || !compilerWarnings || (inWorkflow && request.leg !== undefined)) return outcome;
  const legs = [{ leg, read: () => Promise.resolve(compilerWarnings) }];
  const found = await findNewWarnings(
    { commit: { sha }, legs, builtMs: Date.now() },
    { base, token: undefined, readTrigger: () => readTrigger(context.env) },
    { ...context, cwd: path.resolve(context.cwd, request.path) },
  );
  if (!found) return outcome;
  return {
    ...outcome,
    report: [...(outcome.report ?? []), ...warningSections(found, { namesLegs: false })],
    annotations: [...(outcome.annotations ?? []), ...warningAnnotations(found)],
  };
}
