package v1alpha1

// Names by which placements are split over several hub agents.
const (
	// LabelShard on a placement names the hub agent that should serve it: the one started with
	// that --shard. Without the label, or with an empty one, that is the agent without the flag.
	LabelShard = "nave.dev/shard"
	// ShardNone is a placement's status.shard after one agent has released it and before the next claims it.
	ShardNone = "<none>"
	// ReasonAwaitingShard: the shard that the placement is labelled for has not claimed it.
	ReasonAwaitingShard = "AwaitingShard"
)
