import { ensureDebianPackages, missingPackages } from './debian-packages.js';

/** What the smoke tests in e2e/browsers need. WebKit has no headless mode, so it needs a screen. */
export const BROWSER_PACKAGES = {
  Firefox: { 'firefox-esr': 'firefox-esr' },
  WebKit: { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' },
};

/** In CI nobody would notice a skipped test, so there a missing browser fails. */
export const BROWSERS_ARE_REQUIRED = process.env.CI === 'true';

export function ensureOtherBrowsers() {
  for (const [browser, packages] of Object.entries(BROWSER_PACKAGES)) {
    if (ensureDebianPackages(packages)) continue;
    const outcome = BROWSERS_ARE_REQUIRED ? 'will fail' : 'are skipped';
    const missing = missingPackages(packages).join(' and ');
    console.error(`The smoke tests in ${browser} ${outcome}: they need Debian's ${missing}.`);
  }
}
