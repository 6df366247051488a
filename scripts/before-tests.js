import { build, install } from './setup.js';

install();
build();

// Imported only now, because it needs the packages installed above.
const { ensureChromium } = await import('./chromium.js');
ensureChromium();
