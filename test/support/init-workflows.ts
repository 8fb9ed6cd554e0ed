import { PLACEHOLDER } from '../../src/scaffold/workflows/settings.js';
import { PARTS, renderWorkflows } from '../../src/scaffold/workflows/files.js';
import { FORCE_LABEL } from './events.js';

/** Every workflow that `runtime-ci init` can write, by name. */
export function initWorkflows({ parts = PARTS, ...choices } = {}) {
  const usual = { source: PLACEHOLDER, label: FORCE_LABEL, defaultBranch: 'main', path: '.' };
  return renderWorkflows({ ...usual, requirements: 'requirements.in', ...choices }, parts);
}
