import { optionalText, type OptionValues } from '../framework/options.js';
import { planOption, resultsOption } from '../shared/options.js';

export const planTestsOptions = {
  plan: planOption,
  'split-tests': optionalText({ description: 'The output of that name from `plan-matrix`.' }),
  results: resultsOption,
};

export type PlanTestsOptions = OptionValues<typeof planTestsOptions>;
