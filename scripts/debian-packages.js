import { spawnSync } from 'node:child_process';
import which from 'which';

/**
 * A program on PATH, and the Debian package that holds it: `{ bwrap: 'bubblewrap' }`.
 * @typedef {Record<string, string>} PackagesByProgram
 */

/** @param {string} program */
const isOnPath = (program) => which.sync(program, { nothrow: true }) !== null;

/** @param {PackagesByProgram} packages */
export function missingPackages(packages) {
  return Object.entries(packages).flatMap(([program, name]) => (isOnPath(program) ? [] : [name]));
}

/**
 * Installs the packages whose programs are missing, which takes root and apt.
 * @param {PackagesByProgram} packages
 * @returns {boolean} Whether every program is there now.
 */
export function ensureDebianPackages(packages) {
  const names = missingPackages(packages).join(' ');
  if (names && process.getuid?.() === 0 && isOnPath('apt-get')) {
    console.error(`Installing Debian's ${names}…`);
    spawnSync(`apt-get update -qq && apt-get install -y -qq ${names}`, {
      shell: true,
      stdio: ['ignore', 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  return missingPackages(packages).length === 0;
}
