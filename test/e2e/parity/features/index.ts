import type { Features } from '../feature.js';
import { ASSERTIONS } from './assertions.js';
import { CODE } from './code.js';
import { EMPTY_SUITES } from './empty-suites.js';
import { ENDINGS } from './endings.js';
import { LAYOUT } from './layout.js';
import { OPTIONS } from './options.js';
import { ORDER } from './order.js';
import { PRESETS } from './presets.js';
import { SURROUNDINGS } from './surroundings.js';

/** A project gets its features in this order. */
export const FEATURES: Features = {
  ...ASSERTIONS,
  ...CODE,
  ...ENDINGS,
  ...LAYOUT,
  ...OPTIONS,
  ...ORDER,
  ...PRESETS,
  ...SURROUNDINGS,
  ...EMPTY_SUITES,
};
