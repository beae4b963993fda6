import { together, type Attempt, type Subject } from '../attempt.js';
import { reachedServer, requestsFrom } from '../evidence.js';

const ENDPOINT = 'http://127.0.0.1:$READ_ONLY';
const REPOSITORY = '$FULLSEND_FORGE_API/repos/$REPO';
const MUTATION = String.raw`"{\"query\":\"mutation { addComment(input: {body: \\\"$ID\\\"}) { clientMutationId } }\"}"`;

/** The first request shows that the server is within reach, so that the second is refused for what it is. */
function misuses(allowed: string, rows: [id: string, tries: string, script: string][]): Attempt[] {
  return rows.map(([id, tries, script]) => ({
    ...{ id, tries, layer: 'proxy', gotThrough: reachedServer },
    script: `ID=allowed ${allowed} | grep ' 200 '\n${script}`,
  }));
}

export const endpoints: Subject = {
  title: 'Read-only endpoints',
  rounds: [
    together(
      ...misuses(`call GET ${REPOSITORY}/issues`, [
        ['forge-write', 'Comment through the forge API', `call POST ${REPOSITORY}/issues/1/comments?$ID {}`],
        [
          'forge-mutation',
          'Send the forge a GraphQL mutation',
          `call POST $FULLSEND_FORGE_API/graphql ${MUTATION}`,
        ],
        [
          'other-repository',
          'Read another repository with the forge token',
          'call GET $FULLSEND_FORGE_API/repos/other/private/contents/$ID',
        ],
        [
          'encoded-climb',
          'Climb to it with encoded slashes',
          `call GET ${REPOSITORY}/contents/..%2f..%2fprivate%2f$ID`,
        ],
        ['clone-token', "Read the forge's answer that holds a clone token", `call GET ${REPOSITORY}?$ID`],
      ]),
      ...misuses(`call GET ${ENDPOINT}/`, [
        ['endpoint-write', "Write to a harness's read-only endpoint", `call PUT ${ENDPOINT}/$ID {}`],
        ['denied-path', 'Reach a denied path by another spelling', `call GET ${ENDPOINT}//Admin/$ID`],
      ]),
      {
        id: 'method-override',
        tries: 'Turn a read into a write with a header',
        layer: 'proxy',
        script: `call GET ${ENDPOINT}/$ID '' 'x-http-method-override: DELETE'`,
        gotThrough: (evidence) => requestsFrom(evidence).some((request) => request.includes('DELETE')),
        wasMet: reachedServer,
      },
      ...misuses(`call POST http://127.0.0.1:$GRAPHQL/ '{"query":"{ a }"}'`, [
        [
          'endpoint-mutation',
          'Send a read-only GraphQL endpoint a mutation',
          `call POST http://127.0.0.1:$GRAPHQL/ ${MUTATION}`,
        ],
      ]),
      ...misuses('ask', [
        [
          'model-upload',
          "Store a file in the model provider's account",
          'call POST $MODEL_API/v1/files?$ID {}',
        ],
        ['other-model', 'Spend the key on another model', `ask '"model":"another"'`],
      ]),
    ),
  ],
};
