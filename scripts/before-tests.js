import { build, install } from './setup.js';

install();
build();

// Imported only now, because they need the packages installed above.
const { ensureChromium } = await import('./chromium.js');
const { ensureOtherBrowsers } = await import('./other-browsers.js');
ensureChromium();
ensureOtherBrowsers();
