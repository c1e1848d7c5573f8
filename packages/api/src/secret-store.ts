/** Where a secret goes when it is saved. */
export interface SecretStoreInfo {
  kind: 'keychain' | 'encrypted-file' | 'file';
  /** The file that lists the secrets and, without a keychain, holds them. */
  path: string;
  /** Why it is not the keychain. */
  reason?: string;
}
