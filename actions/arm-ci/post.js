import { finishAction } from '../../dist/index.js';

await finishAction('arm-ci');
