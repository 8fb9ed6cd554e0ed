import { testFixedSeeds } from './fixed-seeds.js';

testFixedSeeds('cmake', ['cmake', 'ninja', 'make']);
