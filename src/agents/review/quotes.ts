import { GUEST } from '../../domain/guest-paths.js';
import type { Clone } from '../../git/clone.js';
import type { Change } from './change.js';
import { locate, type Claim, type Place, type Source } from './locate.js';

const CHECKOUT_PREFIX = new RegExp(`^(\\./|${GUEST.workspace}/[^/]+/)`);

/** Looks for each finding's quote in the host's own copy of the head. */
export async function placeQuotes<Quoted extends Claim>(
  findings: Quoted[],
  change: Change,
  clone: Clone,
): Promise<{ finding: Quoted; place: Place | undefined }[]> {
  const sources = new Map<string, Promise<Source>>();
  return Promise.all(
    findings.map(async (finding) => {
      const source = sources.get(finding.file) ?? readSource(finding.file, change, clone);
      sources.set(finding.file, source);
      return { finding, place: locate(finding, await source) };
    }),
  );
}

/** What to tell the agent about each finding whose quote is not there. */
export async function unfoundQuotes(findings: Claim[], change: Change, clone: Clone): Promise<string[]> {
  const quotes = await placeQuotes(findings, change, clone);
  return quotes.flatMap(({ finding, place }, index) =>
    place
      ? []
      : `The quote of findings[${index}] is neither in ${JSON.stringify(finding.file)} at the head nor among the lines removed from it. ` +
        'Correct the file or the quote, or withdraw the finding if that code does not exist.',
  );
}

async function readSource(file: string, { files, head }: Change, clone: Clone): Promise<Source> {
  const named = file.replace(CHECKOUT_PREFIX, '');
  const diff = files.find(({ path }) => path === named) ?? files.find(({ oldPath }) => oldPath === named);
  const path = diff?.path ?? named;
  return { path, diff, text: diff?.binary ? undefined : await clone.readBlob(head, path) };
}
