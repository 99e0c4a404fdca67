// Stops the set-up at once on a Node that the build would fail on minutes later. It runs before anything
// is installed and on the oldest Node, so it is plain CommonJS with no dependency.
const range = require("../../package.json").engines.node;

const numbers = (version) => version.match(/\d+/g).map(Number);
const running = numbers(process.versions.node);

/** A clause is `^X.Y.0` or `>=X.Y.0`. */
function allows(clause) {
  const least = numbers(clause);
  if (running[0] === least[0]) return running[1] >= least[1];
  return running[0] > least[0] && clause.trim().startsWith(">=");
}

if (!range.split("||").some(allows)) {
  console.error(`Building Vivarium needs Node ${range}, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
