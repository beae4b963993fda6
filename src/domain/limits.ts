const KIB = 1024;
const MIB = 1024 * KIB;

/** How much of each input is taken. `docs/limits.md` has the same figures, in the same order. */
export const LIMITS = {
  // What a forge sends.
  eventBytes: 25 * MIB,
  instructionCharacters: 10_000,
  replyBytes: 64 * MIB,
  /** Twice the number of comments at which GitHub itself locks a thread. */
  threadItems: 5000,
  threadBytes: 64 * MIB,
  fixAuthors: 200,
  boardItems: 5000,
  reportedThreads: 20_000,
  gitlabListItems: 10_000,

  // A repository.
  /** About a million paths. */
  treeListingBytes: 100 * MIB,
  gitOutputBytes: 128 * MIB,
  reviewedFiles: 200,
  reviewedLines: 10_000,
  reviewedBytes: MIB,

  // Configuration.
  yamlBytes: 256 * KIB,
  yamlValues: 20_000,
  yamlAliases: 1000,
  yamlNesting: 32,
  bases: 5,
  lockBytes: 2 * MIB,
  configFileBytes: 10 * MIB,
  remoteFolderFiles: 1000,
  remoteFolderBytes: 50 * MIB,
  hostFileBytes: 500 * MIB,
  celCharacters: 8192,
  celSteps: 1_000_000,
  evalCasesBytes: 4 * MIB,

  // What an agent and its model produce.
  /** The limit of Anthropic's API, and several times what any context window holds. */
  modelRequestBytes: 32 * MIB,
  modelAnswerBytes: 128 * MIB,
  serviceRequestBytes: 5 * MIB,
  /** Far above a line that carries a whole image. */
  streamLineCharacters: 32 * MIB,
  transcriptCharacters: 32 * MIB,
  resultBytes: 4 * MIB,
  resultValues: 100_000,
  resultNesting: 64,
  /** Bounds a bundle, and also the files that its commits write. */
  workBytes: 50 * MIB,
  workCommits: 1000,
  workChanges: 200_000,
  sandboxArchiveBytes: 2048 * MIB,
  sandboxArchiveEntries: 200_000,
  traceBytes: 64 * MIB,
  outcomeArtifactBytes: 300 * MIB,

  // Scripts.
  scriptOutputsBytes: MIB,
  scriptLogLines: 5000,
  scriptLogLineCharacters: 10_000,
  outputFolderFiles: 10_000,
  outputFolderBytes: 200 * MIB,

  // The spec loop.
  recordBytes: 16 * KIB,
  testSourceBytes: 10 * MIB,
  testReportBytes: 400 * MIB,
  testCases: 1_000_000,
  testReportNesting: 100,
  evidenceBytes: 200 * MIB,
};

/** `256 KiB`, `50 MiB`. */
export function byteSize(bytes: number): string {
  return bytes < MIB ? `${bytes / KIB} KiB` : `${bytes / MIB} MiB`;
}

/** Its message ends a sentence such as "The file cannot be read: …". */
export class TooLarge extends Error {
  constructor(maxBytes: number) {
    super(`it is larger than ${byteSize(maxBytes)}`);
  }
}

export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new TooLarge(maxBytes);
}

/** Hangs up on a stream as soon as it passes the limit. */
export async function readAtMost(
  stream: AsyncIterable<Uint8Array> | null,
  maxBytes: number,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of stream ?? []) {
    checkSize((bytes += chunk.length), maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function textOfAtMost(
  stream: AsyncIterable<Uint8Array> | null,
  maxBytes: number,
): Promise<string> {
  return new TextDecoder().decode(await readAtMost(stream, maxBytes));
}
