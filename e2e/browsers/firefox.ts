import puppeteer from 'puppeteer-core';
import which from 'which';
import type { Driver } from './user.ts';

const PREFERENCES = {
  // No background networking. The page is a file, so no name ever needs looking up.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  // Puppeteer relaxes this rule for files, but a user's Firefox does not.
  'security.fileuri.strict_origin_policy': true,
};

export async function launchFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr'),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goTo: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    close: () => browser.close(),
  };
}
