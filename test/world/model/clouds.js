// The Messages API as Vertex and Bedrock serve it. The credentials are those that ../clouds.js issues.
import { crc32 } from 'node:zlib';
import { messages } from './messages.js';

export const CLOUD_TOKEN = 'dummy-cloud-token';
export const ACCESS_KEY_ID = 'DUMMYACCESSKEYID';

const VERTEX =
  /^\/v1\/projects\/[^/]+\/locations\/[^/]+\/publishers\/anthropic\/models\/([^/:]+):(rawPredict|streamRawPredict)$/;
const BEDROCK = /^\/model\/([^/]+)\/(invoke|invoke-with-response-stream)$/;

function demandVersion(body, version) {
  if (body.anthropic_version !== version) throw new Error(`anthropic_version must be ${version}.`);
  if ('model' in body) throw new Error('model: Extra inputs are not permitted.');
}

export const vertex = {
  ...messages,
  path: VERTEX,
  isAuthorised: ({ authorization = '' }) => authorization.startsWith(`Bearer ${CLOUD_TOKEN}`),
  read(body, path) {
    demandVersion(body, 'vertex-2023-10-16');
    return { ...messages.read(body), model: VERTEX.exec(path)[1] };
  },
};

export const bedrock = {
  ...messages,
  path: BEDROCK,
  isAuthorised: (headers) =>
    headers.authorization?.startsWith(`AWS4-HMAC-SHA256 Credential=${ACCESS_KEY_ID}/`) &&
    headers['x-amz-security-token'].startsWith(CLOUD_TOKEN),
  read(body, path) {
    demandVersion(body, 'bedrock-2023-05-31');
    const [, model, action] = BEDROCK.exec(path);
    return { ...messages.read(body), model: decodeURIComponent(model), stream: action.endsWith('stream') };
  },

  /** One frame of Amazon's binary event stream. */
  frame(event) {
    const fields = event.error
      ? { ':exception-type': event.error.type, ':message-type': 'exception' }
      : { ':event-type': 'chunk', ':message-type': 'event' };
    fields[':content-type'] = 'application/json';
    const headers = Buffer.concat(
      Object.entries(fields).map(([name, value]) =>
        Buffer.from([name.length, ...Buffer.from(name), STRING, 0, value.length, ...Buffer.from(value)]),
      ),
    );
    const bytes = Buffer.from(JSON.stringify(event)).toString('base64');
    const payload = Buffer.from(JSON.stringify(event.error ? { message: event.error.message } : { bytes }));
    const prelude = checked([uint32(16 + headers.length + payload.length), uint32(headers.length)]);
    return checked([prelude, headers, payload]);
  },
};

const STRING = 7;

function uint32(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function checked(parts) {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([bytes, uint32(crc32(bytes))]);
}
