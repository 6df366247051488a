import { generate, install } from './setup.js';

install();
generate();
