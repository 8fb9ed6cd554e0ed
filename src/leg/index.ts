// All that a command may use of the engine that builds and tests one leg.
export { makesPackages } from './model/packaging.js';
export { resolveCacheDir, resolveOutputDir } from './model/paths.js';
export type { LegRequest, Overrides } from './model/request.js';
export { Revision } from './model/revision.js';
export { hiding, secretsAmong } from './model/secrets.js';
export { nameFilter, type Selection, readSelection } from './model/selection.js';
export type { Step, Variables } from './model/step.js';
export { COMMAND_AS_TEST } from './model/test-identity.js';
export { REPAIR_TOOLS } from './release/requirements.js';
export { platformAbility } from './run/abilities.js';
export { clearOutputDir, writeResult } from './run/output-dir.js';
export { type LegPreview, previewLeg } from './run/preview.js';
export { type ResolvedLeg, resolveLeg } from './run/resolve/resolve.js';
export { refusedLeg, runLeg } from './run/run-leg.js';
export { defaultEngine } from './steps/container-engine.js';
export { clearJob } from './steps/job-record.js';
export { StoredState } from './steps/stored-state.js';
export { bazelProgram, CCACHE, type Tool } from './steps/tools.js';
