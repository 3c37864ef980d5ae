// The JSON that the command sends. The Go types of the same names say what each field means.

/**
 * @typedef {object} Update
 * @property {About} [about]
 * @property {string} [stale]
 * @property {string[]} [hidden]
 * @property {string} [heartbeatsUnknown]
 * @property {AgentDown[]} [agentsDown]
 * @property {Cluster[]} [clusters]
 * @property {string[]} [goneClusters]
 * @property {Placement[]} [placements]
 * @property {string[]} [gonePlacements]
 * @property {{placement: string, state?: string, revision?: string, clusters: string[]}[]} [cells]
 */

/** @typedef {{hub: string, scope?: string, apply: Suggestion, invite: Suggestion, checkHub: string, checkAgents: string, flags?: string, orderToken?: string}} About */
/** @typedef {{ageMs: number, limitMs: number}} Confirmation */
/** @typedef {{shard?: string, since: string}} AgentDown */
/** @typedef {{name: string, chart?: string, git?: string, oci?: string, path?: string, wanted?: string, version?: string, digest?: string, message?: string, fetched?: string}} Source */
/** @typedef {{purpose: string, command: string, stage?: string, order?: Request}} Suggestion */

/**
 * @typedef {object} Order The arguments of the command of that name.
 * @property {"promote" | "approve" | "rollback" | "pause" | "resume" | "retry"} action
 * @property {string} placement Its key.
 * @property {string} [stage] For promote, approve and rollback.
 * @property {string} [revision] Likewise: the one to let in, or to go back to. Without it, the command's default.
 * @property {string} [cluster] For pause, resume and retry.
 */

/** @typedef {Omit<Order, "placement">} Request */
/** @typedef {{revision: string, stages: Record<string, string>}} Position */
/** @typedef {{stage?: string, clusters: number, from: string, to?: string, gated?: boolean}} Move */
/** @typedef {{request?: Request, summary: string, moves?: Move[], notes?: string[], by?: string}} Preview */
/** @typedef {{preview?: Preview, answer?: string, error?: string, next?: string}} OrderReply */

/**
 * @typedef {object} Cluster
 * @property {string} name
 * @property {string} state
 * @property {string} [message]
 * @property {string} [since]
 * @property {Record<string, string>} [labels]
 * @property {string[]} [taints]
 * @property {string} [lastHeard]
 * @property {string} [version]
 * @property {string} [agent]
 */

/**
 * @typedef {object} Placement
 * @property {string} key
 * @property {string} kind
 * @property {Record<string, string>} [labels]
 * @property {{cluster?: string}[]} [pauses]
 * @property {string} state
 * @property {boolean} ready
 * @property {string} [reason]
 * @property {string} [message]
 * @property {string} [since]
 * @property {string} [revision]
 * @property {{revision: string, version?: string}[]} [revisions]
 * @property {Source[]} [sources]
 * @property {{reason: string, message: string, stage?: string}[]} [waits]
 * @property {{selected: number, updated: number, healthy: number, degraded: number, unreachable: number}} counts
 * @property {Stage[]} [stages]
 * @property {Gate[]} [gates]
 * @property {{message: string}} [confirmation]
 * @property {string[]} [warnings]
 * @property {string} [assumed]
 * @property {Suggestion[]} [next]
 */

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string} state
 * @property {string} [revision]
 * @property {string} [target]
 * @property {string} [candidate]
 * @property {string} [soakingSince]
 * @property {number} clusters
 * @property {number} updated
 * @property {number} healthy
 * @property {number} failed
 * @property {Check[]} [checks]
 */

/**
 * @typedef {object} Gate
 * @property {string} stage
 * @property {boolean} [approval]
 * @property {number} [soakSeconds]
 * @property {{schedule: string, duration: string, timeZone?: string}} [window]
 */

/**
 * @typedef {object} Detail
 * @property {Cause[]} [causes]
 * @property {number} [moreCauses]
 * @property {string} [unread]
 * @property {Delivery[]} [deliveries]
 * @property {Delivered[]} [objects]
 * @property {string} [error]
 * @property {Suggestion[]} [commands]
 */

/** @typedef {{state: string, reason?: string, faults?: {object?: string, message: string}[], count: number, clusters: string[]}} Cause */
/** @typedef {{placement: string, state: string, reason?: string, message?: string, revision?: string, version?: string, desired?: string, stage?: string, since?: string}} Delivery */

/**
 * @typedef {object} Delivered A view.Object.
 * @property {string} kind
 * @property {string} [namespace]
 * @property {string} name
 * @property {string} state
 * @property {string} [reason]
 * @property {string} [message]
 * @property {Drift} [drift]
 */

/**
 * @typedef {object} Drift
 * @property {boolean} [missing]
 * @property {{path: string, live?: string, wanted?: string}[]} [changes]
 * @property {number} [more]
 * @property {string[]} [managers]
 * @property {boolean} [fighting]
 */

/**
 * @typedef {object} Check A CheckStatus.
 * @property {string} name
 * @property {string} type
 * @property {string} state
 * @property {string} [revision]
 * @property {string} [cluster]
 * @property {string} [query]
 * @property {string} [value]
 * @property {string} [min]
 * @property {string} [max]
 * @property {string} [message]
 * @property {number} [passed]
 * @property {number} [failed]
 * @property {{time: string, value: string}[]} [samples]
 */

/**
 * @typedef {object} Release
 * @property {Revision[]} [history]
 * @property {string} [stable]
 * @property {Suggestion[]} [orders]
 * @property {Hook[]} [hooks]
 * @property {number} [moreHooks]
 * @property {number} [unreported]
 * @property {SourceProblem} [sourceProblem]
 * @property {string} [error]
 */

/** @typedef {{revision: string, time: string, cause: string, version?: string, message?: string, orders?: OrderRecord[]}} Revision */
/** @typedef {{action: string, time: string, stage?: string, cluster?: string, confirmed?: string, by?: string, reason?: string}} OrderRecord */
/** @typedef {{object: string, outcomes: HookOutcome[], otherClusters?: number}} Hook */
/** @typedef {{reason: string, message?: string, revision?: string, clusters: string[], count: number}} HookOutcome */
/** @typedef {{source?: string, reason: string, message: string}} SourceProblem */
/** @typedef {{text: string, style?: string}} Span */
/** @typedef {{lines?: Span[][], moreLines?: number, command?: Suggestion, error?: string, next?: string, forbidden?: boolean}} Difference */

export {};
