// Bundled in place of what Fastify loads at once but needs only for options that we do not use.

module.exports = function leftOut() {
  throw new Error('This part of Fastify is not in the package. See tooling/quick-start.mjs.');
};
