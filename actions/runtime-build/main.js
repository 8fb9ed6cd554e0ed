import { startAction } from '../../dist/index.js';

await startAction('runtime-build');
