import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,e2e,bench}/**/*.test.ts'],
    setupFiles: ['e2e/support/seed-properties.ts'],
    // These limits only catch a hang. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
