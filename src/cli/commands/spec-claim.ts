import { connectGitHub } from '../../forge/github/connect.js';
import { claimIssue } from '../../spec/records/claim.js';
import { connectionOf } from '../context/github.js';
import { onThisMachine } from '../context/host.js';
import { print, printJson } from '../terminal.js';

export async function claim(issue: number, flags: { repo?: string; json?: boolean }): Promise<void> {
  await onThisMachine(async (host) => {
    const forge = connectGitHub(await connectionOf(host, flags.repo)).control;
    const { dispatcher: assignee } = await forge.trustedFiles('.fullsend');
    const url = await claimIssue(forge, issue, assignee);
    if (flags.json) printJson({ issue, assignee, url });
    else print(`${url} is assigned to ${assignee}, and labelled \`drafting\`.`);
  });
}
