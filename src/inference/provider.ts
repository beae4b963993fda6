/** Where model requests really go. Only the host proxy ever holds this. */
export interface ModelEndpoint {
  baseUrl: string;
  /** The credential, added to each request on its way out. */
  headers: Record<string, string>;
  /** The setting that holds the credential, for error messages. */
  keyName: string;
}
