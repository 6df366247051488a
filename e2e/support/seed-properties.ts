import fc from 'fast-check';

// Every run tries the same cases, so a failure can be repeated.
fc.configureGlobal({ seed: 20261225 });
