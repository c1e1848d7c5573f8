// `npm run test:keychain [-- ARGS]`: installs gnome-keyring and runs test/keychain. Each test starts its own
// D-Bus session, so none reaches the keyring of whoever runs it.

import { installFromDebian, runSuite } from './suites.mjs';

if (process.platform !== 'linux')
  throw new Error('The tests of the keychain need Linux and its Secret Service.');

installFromDebian('dbus', 'gnome-keyring', 'libsecret-tools');
runSuite('keychain');
