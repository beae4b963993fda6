/** In the sandbox's home. Java reads no PEM file. */
export const JAVA_STORE = '.config/certificates/authorities.jks';

/** A JKS file that trusts one certificate. Java checks its closing digest only when given a password, so that is blank. */
export function javaStoreOf(der: Buffer): Buffer {
  const text = (value: string) => Buffer.concat([Buffer.of(0, value.length), Buffer.from(value)]);
  const int = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const [magic, version, entries, trustedCertificate] = [0xfeedfeed, 2, 1, 2];
  return Buffer.concat([
    ...[magic, version, entries, trustedCertificate].map(int),
    text('fullsend'),
    // The entry's date.
    Buffer.alloc(8),
    text('X.509'),
    int(der.length),
    der,
    Buffer.alloc(20),
  ]);
}
