// Runs the bundle on the portable host, which macOS and Windows use.

/** The variables of a job whose Node takes this machine for a Mac. stand-in-macos.js reads any others. */
export const ON_A_MAC = { NODE_OPTIONS: `--import=${new URL('./stand-in-macos.js', import.meta.url).href}` };

const { RUNTIME_CI_TEST_HOST, RUNTIME_CI_TEST_GENERATOR } = process.env;

/** What every job gets while `npm run test:portable` runs. */
export const HOST_VARIABLES =
  RUNTIME_CI_TEST_HOST === 'portable' ? { ...ON_A_MAC, STAND_IN_GENERATOR: RUNTIME_CI_TEST_GENERATOR } : {};
