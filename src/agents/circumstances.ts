import type { Briefing } from '../run/briefing.js';
import { renderPrompt } from '../run/prompts.js';
import { hasHostScripts } from '../run/scripts/host-scripts.js';
import { unpackParcel } from './custom/parcel.js';
import type { Skip, StepContext, Steps } from './steps.js';

/** Any agent's `gather`, with what it has to know about how the run came about. */
export async function gatherInContext(steps: Steps, context: StepContext): Promise<Briefing | Skip> {
  const { request, thread, harness, builtinDir } = context;
  const { relay, outsider } = request;
  if (outsider && hasHostScripts(harness))
    return {
      skip: '`public` does not cover an agent with scripts, which could write anything. A maintainer can start it.',
    };
  const sender = relay?.agents.at(-1) ?? '';
  const parcel = relay && unpackParcel(thread, relay);
  if (relay && !parcel)
    return { skip: `The ${sender} agent's comment no longer holds what it handed off. Run it again.` };

  const gathered = await steps.gather(context);
  if ('skip' in gathered) return gathered;
  const prompts = [relay && 'handed-off', outsider && 'outsider'].flatMap((name) =>
    name ? renderPrompt(builtinDir, name, { agent: sender }) : [],
  );
  return {
    ...gathered,
    files: { ...gathered.files, ...parcel },
    guidance: [...(gathered.guidance ?? []), ...(await Promise.all(prompts))],
  };
}
