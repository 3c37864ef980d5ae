package worker

import (
	"context"
	"errors"
	"os"
	"time"
)

// OperationFetch names the operation that serves a FetchCall.
const OperationFetch = "fetch"

var fetchOperation = operation{
	name:        OperationFetch,
	environment: networkEnvironment,
	// The child's own timeout comes first, since it can say which server was slow.
	limits: Limits{CPU: 30 * time.Second, Memory: 512 << 20, Elapsed: FetchTimeout + 10*time.Second},
}

// networkEnvironment passes on the proxy and the authorities to trust, and nothing that could be a credential for more.
func networkEnvironment() []string {
	var environment []string
	for _, name := range []string{"HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy", "SSL_CERT_FILE", "SSL_CERT_DIR"} {
		if value, isSet := os.LookupEnv(name); isSet {
			environment = append(environment, name+"="+value)
		}
	}
	return environment
}

// FetchCall has one of the requests.
type FetchCall struct {
	Locate   *LocateRequest   `json:"locate,omitempty"`
	Pack     *PackRequest     `json:"pack,omitempty"`
	Checkout *CheckoutRequest `json:"checkout,omitempty"`
}

// FetchReply has the result of a FetchCall, or its failure.
type FetchReply struct {
	Located  *LocateResult `json:"located,omitempty"`
	Artifact *Artifact     `json:"artifact,omitempty"`
	Tree     *Tree         `json:"tree,omitempty"`
	Failure  *FetchError   `json:"failure,omitempty"`
}

// FetchClient has a child process fetch charts, commits and artifacts. What the child refuses is a *FetchError.
type FetchClient interface {
	Locate(ctx context.Context, request LocateRequest) (*LocateResult, error)
	Pack(ctx context.Context, request PackRequest) (*Artifact, error)
	Checkout(ctx context.Context, request CheckoutRequest) (*Tree, error)
	// Select answers in the order of the Selections. What is wrong with one of them is in its answer, and is no error.
	Select(ctx context.Context, request SelectRequest) ([]Selected, error)
}

// NewFetchClient returns a client that starts a child for each call. So calls may overlap, no child sees two
// credentials, and none takes memory between polls.
func NewFetchClient(command Command) FetchClient { return fetchClient{command} }

type fetchClient struct{ command Command }

func (c fetchClient) Locate(ctx context.Context, request LocateRequest) (*LocateResult, error) {
	reply, err := c.call(ctx, FetchCall{Locate: &request})
	return reply.Located, err
}

func (c fetchClient) Pack(ctx context.Context, request PackRequest) (*Artifact, error) {
	reply, err := c.call(ctx, FetchCall{Pack: &request})
	return reply.Artifact, err
}

func (c fetchClient) Checkout(ctx context.Context, request CheckoutRequest) (*Tree, error) {
	reply, err := c.call(ctx, FetchCall{Checkout: &request})
	return reply.Tree, err
}

func (c fetchClient) call(ctx context.Context, call FetchCall) (reply FetchReply, err error) {
	process := NewProcess(c.command)
	defer process.Close()
	op := fetchOperation
	if call.Checkout != nil {
		op.limits.Subject = "the repository"
	}
	err = process.call(ctx, op, func(*child) any { return call }, &reply)
	if limit, isLasting := errors.AsType[*Error](err); isLasting {
		reply.Failure = &FetchError{Message: limit.Message, IsInvalid: true}
	}
	if reply.Failure != nil {
		return FetchReply{}, reply.Failure
	}
	return reply, err
}
