// Package membership is the format of the ConfigMap through which a member agent reports on joining, and
// the command line orders it to leave.
package membership

// Objects in the agent's namespace, which the agent makes.
const (
	// ConfigMap holds a Status, and takes AnnotationLeave.
	ConfigMap = "nave-membership"
	// Secret holds the agent's identity, key and credential for the hub.
	Secret = "nave-hub-credentials" //nolint:gosec // It is a name.
)

// AnnotationLeave on the ConfigMap orders the agent to leave, with Keep or Remove as its
// value. The agent joins no hub for as long as it is there.
const AnnotationLeave = "nave.dev/leave"

// The values of AnnotationLeave, which say what happens to the workloads.
const (
	Keep   = "Keep"
	Remove = "Remove"
)

// State is how far joining or leaving has come.
type State string

// The states of a member.
const (
	// Connecting: no request is with the hub yet. The message says what is in the way.
	Connecting State = "Connecting"
	// Pending: the request waits for an administrator.
	Pending State = "Pending"
	// Refused: the hub has turned the request down, or will until an administrator steps in.
	Refused State = "Refused"
	// Joined: the member has a credential and is accepted.
	Joined State = "Joined"
	// Suspended: the member has a credential, but is not accepted.
	Suspended State = "Suspended"
	// Leaving: the message names what is still to go.
	Leaving State = "Leaving"
	// Left: the agent does nothing more, and can be uninstalled.
	Left State = "Left"
)

// Status is the ConfigMap's data. During a move it is about the new hub.
type Status struct {
	State   State
	Message string
	// Hub is the hub's address, and Cluster the member's name there.
	Hub, Cluster string
	// Request names the CertificateSigningRequest that waits, and Fingerprint its key.
	Request, Fingerprint string
	// Pruned says what leaving has deleted and kept, in the format of package prunereport.
	Pruned string
}

// Read returns the Status in a ConfigMap's data.
func Read(data map[string]string) Status {
	return Status{
		State: State(data["state"]), Message: data["message"], Hub: data["hub"], Cluster: data["cluster"],
		Request: data["request"], Fingerprint: data["fingerprint"], Pruned: data["pruned"],
	}
}

// Data is the reverse of Read.
func (s Status) Data() map[string]string {
	return map[string]string{
		"state": string(s.State), "message": s.Message, "hub": s.Hub, "cluster": s.Cluster,
		"request": s.Request, "fingerprint": s.Fingerprint, "pruned": s.Pruned,
	}
}
