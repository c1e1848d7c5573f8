export { hideSecrets } from './secrets/config.ts';
export { firstMask } from './secrets/masks.ts';
export { isMarked, isSecretName } from './secrets/names.ts';
export { Secrets } from './secrets/secrets.ts';
export { MIN_DISTINCTIVE_LENGTH as MIN_SEARCHED_LENGTH } from './secrets/values.ts';
