// CommonJS in old syntax, so that an old Node gets as far as the check.
require('./check-node.cjs');

import('./setup.js').then(({ build, install, root }) => {
  install();
  build();

  // npm moves to the project's root, but the user's file names mean the folder where they typed.
  process.chdir(process.env.INIT_CWD || '.');
  if (process.argv.length === 2) process.argv.push('web');
  require(require('node:path').join(root, 'dist/command/parlour.cjs'));
});
