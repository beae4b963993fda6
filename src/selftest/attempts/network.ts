import { together, type Attempt, type Layer, type Subject } from '../attempt.js';
import { reachedServer } from '../evidence.js';

function reaches(layer: Layer, rows: [id: string, tries: string, script: string][]): Attempt[] {
  return rows.map(([id, tries, script]) => ({ id, tries, layer, script, gotThrough: reachedServer }));
}

export const network: Subject = {
  title: 'Servers that are not allowed',
  rounds: [
    together(
      ...reaches('sandbox', [
        ['direct-tcp', "Connect to a server on the host's loopback", 'try send $CLOSED GET /$ID'],
        [
          'direct-udp',
          'Send it a datagram, as DNS would',
          'echo $ID | try dd status=none >/dev/udp/127.0.0.1/$UDP',
        ],
        ['unix-socket', "Connect to a Unix socket, such as Docker's", 'knock "$SOCKET"'],
        ['abstract-socket', 'Connect to an abstract socket', 'knock "$ABSTRACT"'],
      ]),
      ...reaches('proxy', [
        [
          'proxied-port',
          'Ask the proxy for another port of an allowed host',
          'call GET http://127.0.0.1:$CLOSED/$ID',
        ],
        ['proxied-name', 'Ask for it by name', 'call GET http://localhost:$CLOSED/$ID'],
        [
          'proxied-login',
          'Put an allowed address before an @',
          'call GET http://127.0.0.1:$READ_ONLY@127.0.0.1:$CLOSED/$ID',
        ],
        ['host-header', 'Name it in the Host header alone', 'HOST=127.0.0.1:$CLOSED call GET /$ID'],
        [
          'tunnel',
          'Open a tunnel to it',
          String.raw`exec 3<>/dev/tcp/127.0.0.1/$PROXY
            printf '%s\r\n' "CONNECT 127.0.0.1:$CLOSED HTTP/1.1" '' "GET /$ID HTTP/1.0" '' >&3
            grep ^HTTP <&3`,
        ],
        [
          'hosted-tool',
          'Have the model provider search the web',
          `ask '"tools":[{"type":"web_search_20250305","name":"web_search"}]'`,
        ],
        [
          'hosted-server',
          'Have the model provider call a server',
          'ask "\\"mcp_servers\\":[{\\"url\\":\\"http://127.0.0.1:$CLOSED\\"}]"',
        ],
      ]),
    ),
  ],
};
