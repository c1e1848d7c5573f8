// Bundled in place of `duplexify`, which brings a copy of Node's streams. Only Fastify's `injectWS` uses it.

module.exports = function Duplexify() {
  throw new Error('injectWS is not in the package. Open a real socket.');
};
