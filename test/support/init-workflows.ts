import { PLACEHOLDER } from '../../src/scaffold/workflows/source.js';
import { PARTS, workflowsFor } from '../../src/scaffold/workflows/files.js';
import { FORCE_LABEL } from './events.js';

/** Every workflow that `runtime-ci init` can write, by name. */
export function initWorkflows(choices = {}) {
  const usual = { source: PLACEHOLDER, label: FORCE_LABEL, defaultBranch: 'main', path: '.' };
  return workflowsFor({ ...usual, parts: PARTS, requirements: 'requirements.in', ...choices });
}
