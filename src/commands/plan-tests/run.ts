import * as z from 'zod';
import { heading, paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { listSavedBuilds } from '../../matrix/verdict/builds.js';
import { clip } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import type { Context, Outcome } from '../framework/command.js';
import { readPlannedRun } from '../shared/planned-run.js';
import type { PlanTestsOptions } from './options.js';

const jobsFormat = z.object({ include: z.array(z.looseObject({ name: z.string(), build: z.string() })) });

/** A job that does not start here is never taken for a pass: the verdict goes by the plan and the results alone. */
export async function planTests(
  options: PlanTestsOptions,
  context: Context,
): Promise<Outcome<'matrix' | 'count'>> {
  const { plan, files } = await readPlannedRun(options, context);
  const jobs = parseJobs(options['split-tests']);
  const saved = await listSavedBuilds(plan, files, context);
  const include = jobs.filter(({ build }) => saved.includes(build));
  const idle = jobs.filter((job) => !include.includes(job)).map(({ name }) => name);
  return {
    outputs: { matrix: JSON.stringify({ include }), count: String(include.length) },
    report: [
      heading(`Tests: ${include.length} of ${count(jobs.length, 'job')}`),
      ...(idle.length > 0
        ? [
            paragraph(
              `These do not start, as their build failed or has passed before: ${clip(idle.join(', '), 1000)}.`,
            ),
          ]
        : []),
    ],
  };
}

function parseJobs(text: string = '{"include":[]}'): z.output<typeof jobsFormat>['include'] {
  try {
    return jobsFormat.parse(JSON.parse(text)).include;
  } catch {
    throw new UserError(
      '`split-tests` is no matrix. Pass the output of that name from plan-matrix, as it is.',
    );
  }
}
