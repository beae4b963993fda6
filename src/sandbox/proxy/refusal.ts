/** Thrown by a route for a request that the policy does not allow. The message says why. */
export class Refusal extends Error {}
