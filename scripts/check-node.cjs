// Runs before anything else, in syntax so old that every Node can read it and say what is wrong.
// It is "engines" of package.json, written out, because reading that would slow every start.
var version = process.versions.node.split('.');
var major = Number(version[0]);
var minor = Number(version[1]);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    'parlour: This is Node ' +
      process.versions.node +
      ', but Parlour needs 20.19 or a later 20, or 22.12 or later, from https://nodejs.org.',
  );
  process.exit(1);
}
