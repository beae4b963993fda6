import { messageOf } from '../../domain/errors.js';
import type { ModelEndpoint, Provider, WireName } from '../../inference/provider.js';
import type { Runtime } from '../runtime.js';
import { modelChoices, offersOf, USUAL_NAME, usualOffers, type Offer } from './models.js';
import { oneOf, type Chosen, type Findings } from './settings.js';

export interface Market {
  runtimes: readonly Runtime[];
  providers: Provider[];
  /** `inference.provider`: it serves every model that it has. */
  preferred?: string | undefined;
  aliases: Partial<Record<string, string>>;
}

export interface Pairing extends Offer {
  runtime: Runtime;
  endpoint: ModelEndpoint;
}

const SUBSCRIPTION = 'CLAUDE_CODE_OAUTH_TOKEN';

/** Finds a provider that has the model and a credential, and a runtime that can use it. Either wish may be absent. */
export function pair(
  { runtime, model }: { runtime: Runtime | undefined; model: Chosen<string> | undefined },
  market: Market,
  { problems }: Findings,
): Pairing | undefined {
  const known = market.providers.map(({ name }) => name);
  if (market.preferred && !known.includes(market.preferred))
    problems.push(
      `\`inference.provider\` is "${market.preferred}", which is unknown. Choose ${oneOf(known)}.`,
    );
  const name = aliased(model?.value ?? USUAL_NAME, market);
  const what = model ? `The model "${name}" (${model.source})` : 'The agent';
  const offers = offersFor(name, { ...market, isOpen: !model && name === USUAL_NAME });
  if (offers.length === 0) {
    problems.push(
      `The model "${name}" (${model?.source ?? 'models.aliases'}) is unknown. ${modelChoices(name, market.providers)}`,
    );
    return undefined;
  }

  const runtimes = runtime ? [runtime] : market.runtimes;
  const fitting = offers.flatMap((offer) => fit(offer, runtimes) ?? []);
  const found = fitting.find(({ provider }) => provider.present);
  const unusable = offers.find(({ provider }) => provider.present) ?? (fitting[0] ? undefined : offers[0]);
  if (found) return connect(found, problems);
  if (runtime && unusable) {
    const able = market.runtimes.filter((each) => fit(unusable, [each])).map((each) => each.name);
    const others =
      fitting.length > 0 ? `, or set ${oneOf(fitting.map(({ provider }) => provider.setting))}` : '';
    problems.push(
      `${runtime.title} cannot use ${unusable.provider.name}/${unusable.id}. Set \`runtime\` to ${oneOf(able)}${others}.`,
    );
    return undefined;
  }
  problems.push(missingKey(what, fitting, market));
  return undefined;
}

export function aliased(name: string, { aliases }: Market): string {
  return (Object.hasOwn(aliases, name.toLowerCase()) && aliases[name.toLowerCase()]) || name;
}

/** `isOpen`: nobody asked for a model, so any provider's will do. */
function offersFor(name: string, { providers, preferred, isOpen }: Market & { isOpen: boolean }): Offer[] {
  const offers = [...offersOf(name, providers), ...(isOpen ? usualOffers(providers) : [])];
  const favoured = offers.filter(({ provider }) => provider.name === preferred);
  return favoured.length > 0 ? favoured : offers;
}

type Fit = Offer & { runtime: Runtime; wire: WireName };

function fit(offer: Offer, runtimes: readonly Runtime[]): Fit | undefined {
  return offer.provider
    .wires(offer.id)
    .flatMap((wire) =>
      runtimes.filter(({ wires }) => wires.includes(wire)).map((runtime) => ({ ...offer, runtime, wire })),
    )
    .at(0);
}

function connect({ wire, ...found }: Fit, problems: string[]): Pairing | undefined {
  try {
    const endpoint = found.provider.endpoint(wire);
    if (endpoint.keyName !== SUBSCRIPTION || found.runtime.name === 'claude') return { ...found, endpoint };
    problems.push(
      `${found.runtime.title} cannot use ${SUBSCRIPTION}. Set \`runtime\` to claude, or set ANTHROPIC_API_KEY.`,
    );
  } catch (error) {
    problems.push(messageOf(error));
  }
  return undefined;
}

function missingKey(what: string, fitting: Fit[], { providers }: Market): string {
  const settings = oneOf(fitting.map(({ provider }) => provider.setting));
  const present = providers.filter((provider) => provider.present).map(({ name }) => name);
  const instead =
    present.length > 0
      ? ` Or choose a model of ${oneOf(present)}, written provider/id, as that is set up.`
      : '';
  return `There is no model key. ${what} needs ${settings}: export it, or in a workflow add it as a repository secret and pass it under \`env:\`.${instead}`;
}
