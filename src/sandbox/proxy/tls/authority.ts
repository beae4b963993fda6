import {
  createHash,
  generateKeyPairSync,
  randomBytes,
  sign,
  X509Certificate,
  type KeyObject,
} from 'node:crypto';
import { isIP } from 'node:net';
import { AsnConvert, OctetString } from '@peculiar/asn1-schema';
import * as x509 from '@peculiar/asn1-x509';

const ECDSA_WITH_SHA256 = new x509.AlgorithmIdentifier({ algorithm: '1.2.840.10045.4.3.2' });
const COMMON_NAME = '2.5.4.3';
const DAY_MS = 86_400_000;

/** A certificate authority for one run. Its key never leaves this process. */
export class Authority {
  private readonly own = newKeys();
  private readonly leaves = newKeys();
  private readonly name = `fullsend run ${randomBytes(8).toString('hex')}`;
  private readonly keyId = createHash('sha1').update(derOf(this.own.publicKey)).digest();

  readonly certificate = this.sign(this.name, this.own.publicKey, [
    extension(x509.id_ce_basicConstraints, new x509.BasicConstraints({ cA: true }), true),
    extension(x509.id_ce_keyUsage, new x509.KeyUsage(x509.KeyUsageFlags.keyCertSign), true),
    extension(x509.id_ce_subjectKeyIdentifier, new x509.SubjectKeyIdentifier(this.keyId)),
  ]);

  /** A server's key and certificate, as PEM. */
  issue(host: string): { key: string; cert: string } {
    const name = new x509.GeneralName(isIP(host) ? { iPAddress: host } : { dNSName: host });
    const keyIdentifier = new x509.KeyIdentifier(this.keyId);
    const certificate = this.sign('fullsend proxy', this.leaves.publicKey, [
      extension(x509.id_ce_subjectAltName, new x509.SubjectAlternativeName([name])),
      extension(x509.id_ce_extKeyUsage, new x509.ExtendedKeyUsage([x509.id_kp_serverAuth])),
      extension(x509.id_ce_authorityKeyIdentifier, new x509.AuthorityKeyIdentifier({ keyIdentifier })),
    ]);
    return {
      key: this.leaves.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
      cert: certificate.toString(),
    };
  }

  private sign(subject: string, publicKey: KeyObject, extensions: x509.Extension[]): X509Certificate {
    const now = Date.now();
    const tbsCertificate = new x509.TBSCertificate({
      version: x509.Version.v3,
      // The first byte keeps the number positive and its encoding shortest.
      serialNumber: Uint8Array.of(1, ...randomBytes(15)).buffer,
      signature: ECDSA_WITH_SHA256,
      issuer: nameOf(this.name),
      subject: nameOf(subject),
      validity: new x509.Validity({
        notBefore: new Date(now - DAY_MS),
        notAfter: new Date(now + 7 * DAY_MS),
      }),
      subjectPublicKeyInfo: AsnConvert.parse(derOf(publicKey), x509.SubjectPublicKeyInfo),
      extensions: new x509.Extensions(extensions),
    });
    const signature = sign('sha256', encode(tbsCertificate), this.own.privateKey);
    const signed = {
      signatureAlgorithm: ECDSA_WITH_SHA256,
      signatureValue: Uint8Array.from(signature).buffer,
    };
    return new X509Certificate(encode(new x509.Certificate({ tbsCertificate, ...signed })));
  }
}

function newKeys() {
  return generateKeyPairSync('ec', { namedCurve: 'P-256' });
}

function derOf(publicKey: KeyObject): Buffer {
  return publicKey.export({ type: 'spki', format: 'der' });
}

function encode(value: object): Buffer {
  return Buffer.from(AsnConvert.serialize(value));
}

function nameOf(utf8String: string): x509.Name {
  const part = new x509.AttributeTypeAndValue({
    type: COMMON_NAME,
    value: new x509.AttributeValue({ utf8String }),
  });
  return new x509.Name([new x509.RelativeDistinguishedName([part])]);
}

function extension(extnID: string, value: object, critical = false): x509.Extension {
  return new x509.Extension({ extnID, critical, extnValue: new OctetString(encode(value)) });
}
