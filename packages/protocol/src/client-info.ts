import manifest from '../../../package.json' with { type: 'json' };

export const CLIENT_INFO = { name: 'inspector', version: manifest.version };
