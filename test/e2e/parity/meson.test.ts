import { testFixedSeeds } from './fixed-seeds.js';

testFixedSeeds('meson', ['meson', 'ninja']);
