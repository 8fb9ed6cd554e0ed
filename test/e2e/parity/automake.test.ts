import { testFixedSeeds } from './fixed-seeds.js';

testFixedSeeds('automake', ['autoreconf', 'automake', 'make']);
