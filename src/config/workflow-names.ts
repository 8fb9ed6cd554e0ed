// Names that the workflows hold and the commands look for, so that both sides must spell them alike.

export const DEFAULT_FORCE_LABEL: string = 'kokoro:force-run';

/** The file of the workflow that searches for a culprit. */
export const SEARCH_WORKFLOW: string = 'runtime-ci-culprit.yml';

/** The verdict's step has this name in a run that repeats, so that later runs look past it to the original. */
export const REPEAT_STEP: string = "Repeat the commit's verdict";

/** In a run that builds, that step's name is this and then the base. GitHub keeps no other record of a run's base. */
export const JUDGE_STEP: string = 'Judge the results for ';
