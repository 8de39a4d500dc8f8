/** Something in the file that is not in the scenario, or is there in another form. */
export interface Omission {
  /** `private` and `unused` are left out of any file; `mistake` is something wrong with this one. */
  readonly kind: 'private' | 'unused' | 'mistake';
  readonly message: string;
}
