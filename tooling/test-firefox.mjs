// `npm run test:firefox [-- ARGS]`: installs Debian's Firefox, unless FIREFOX_PATH names one, and runs test/firefox.

import { installFromDebian, runSuite } from './suites.mjs';

if (!process.env.FIREFOX_PATH) {
  installFromDebian('firefox-esr');
  process.env.FIREFOX_PATH = '/usr/bin/firefox-esr';
}
// One Firefox for all files, since starting another costs more than it saves.
process.argv.push('--maxWorkers=1');
runSuite('firefox');
