package fetch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net/url"
	"strconv"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/pktline"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/capability"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/sideband"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

// maxRefsBytes bounds a repository's list of refs, and maxPackBytes the download of a commit.
const (
	maxRefsBytes = 64 << 20
	maxPackBytes = 128 << 20
)

const uploadPack = "git-upload-pack"

// gitTransport carries Git's protocol, in version 0, whose first answer lists all refs. The transports of go-git
// are not used: they read the machine's SSH configuration, and have no limits.
type gitTransport interface {
	// listRefs begins the exchange.
	listRefs(ctx context.Context) (io.ReadCloser, error)
	// requestPack follows it, at most once.
	requestPack(ctx context.Context, request []byte) (io.ReadCloser, error)
	close()
}

// gitRemote is a repository that has listed its refs.
type gitRemote struct {
	address *url.URL
	// name is its URL for messages.
	name      string
	transport gitTransport
	refs      *packp.AdvRefs
}

// locateInGit resolves all that is wanted with one request.
func (s *session) locateInGit(ctx context.Context, wanted []worker.Wanted) (*worker.LocateResult, error) {
	remote, err := s.openGit(ctx)
	if err != nil {
		return nil, err
	}
	defer remote.transport.close()
	result := &worker.LocateResult{Charts: make([]worker.LocatedChart, len(wanted))}
	for i, one := range wanted {
		location, err := remote.resolve(one)
		if err != nil {
			result.Charts[i].Failure = s.explain(err)
			continue
		}
		location.Verification = s.verificationInGit(remote.annotatedTag(location.Name))
		result.Charts[i].Location = location
	}
	return result, nil
}

// checkoutGit downloads one commit, without its history if the server can do that.
func (s *session) checkoutGit(ctx context.Context, location worker.Location) (*worker.Tree, error) {
	if !plumbing.IsHash(location.Digest) {
		return nil, invalidf("%q is not a commit", location.Digest)
	}
	remote, err := s.openGit(ctx)
	if err != nil {
		return nil, err
	}
	defer remote.transport.close()
	commit, request := remote.planDownload(location)
	tag := remote.annotatedTag(location.Name)
	if s.verificationInGit(tag) != location.Verification {
		return nil, failf("tag %s of %s has changed while it was being fetched", location.Version, remote.name)
	}
	if s.keyring != nil && tag.name != "" {
		// Another ref at the same commit would come without the tag.
		request.Wants = []plumbing.Hash{tag.object}
	}
	objects, err := remote.fetchObjects(ctx, commit, request)
	if failure, isOurs := errors.AsType[*worker.FetchError](err); isOurs && failure.IsInvalid && request.Depth.IsZero() {
		return nil, invalidf("%v, since the server sends this commit only with all history: tag it, or set uploadpack.allowReachableSHA1InWant there", err)
	}
	if err == nil && s.keyring != nil {
		err = s.checkInGit(objects, location, tag, commit)
	}
	if err != nil {
		return nil, err
	}
	return checkOutCommit(objects, commit)
}

func (s *session) openGit(ctx context.Context) (_ *gitRemote, err error) {
	switch {
	case s.home == nil || s.home.Hostname() == "":
		return nil, invalidf("the repository's URL is malformed")
	case worker.HasCredential(s.home):
		return nil, invalidf("the repository's URL has a credential in it, which belongs in secretRef")
	}
	if err := s.checkAllowed(s.home); err != nil {
		return nil, err
	}
	remote := &gitRemote{address: s.home, name: display(s.home), refs: packp.NewAdvRefs()}
	if s.home.Scheme == worker.SchemeSSH {
		remote.transport, err = s.dialSSH(ctx)
	} else {
		remote.transport, err = s.newHTTPTransport(ctx)
	}
	if err != nil {
		return nil, err
	}
	if err := remote.readRefs(ctx); err != nil {
		remote.transport.close()
		return nil, err
	}
	return remote, nil
}

func (r *gitRemote) readRefs(ctx context.Context) error {
	answer, err := r.transport.listRefs(ctx)
	if err != nil {
		return err
	}
	defer answer.Close()
	tooMany := failf("%s has a list of refs that is over the limit of %d MiB", r.name, maxRefsBytes>>20)
	err = r.refs.Decode(bufio.NewReader(&limitedReader{from: answer, left: maxRefsBytes, err: tooMany}))
	_, isRefused := errors.AsType[*pktline.ErrorLine](err)
	unexpected, isUnexpected := errors.AsType[*packp.ErrUnexpectedData](err)
	switch {
	case errors.Is(err, packp.ErrEmptyAdvRefs), err == nil && r.refs.Head == nil && len(r.refs.References) == 0:
		return missingf("%s is empty: it has no commit", r.name)
	case err == nil:
		return nil
	case isRefused:
		return noRepositoryError(r.address)
	case isUnexpected && bytes.Contains(unexpected.Data, []byte("object-format=sha256")):
		return invalidf("%s names its objects by SHA-256, which is not supported", r.name)
	}
	return r.describe(ctx, err)
}

func noRepositoryError(address *url.URL) error {
	return failf("%s is no repository, or may not be read: check the URL and secretRef", display(address))
}

// describe says why an answer could not be read. The library's errors quote it.
func (r *gitRemote) describe(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	return requestError(r.address, err)
}

// planDownload returns the commit to check out, and the request for it.
func (r *gitRemote) planDownload(location worker.Location) (plumbing.Hash, *packp.UploadRequest) {
	offered := r.refs.Capabilities
	// Azure DevOps serves only clients that ask for multi_ack. With no commit to offer, it changes nothing in the answer.
	request := packp.NewUploadRequestFromCapabilities(offered)
	request.Capabilities.Delete(capability.ThinPack)
	ask := func(name capability.Capability) bool {
		return offered.Supports(name) && request.Capabilities.Set(name) == nil
	}
	ask(capability.NoProgress)
	if ask(capability.Filter) {
		request.Filter = packp.Filter("blob:limit=" + strconv.Itoa(tree.MaxFileBytes+1))
	}
	commit := plumbing.NewHash(location.Digest)
	tip, isTip := r.findTip(commit)
	if moved, exists := r.lookUp(location.Name); !isTip && exists {
		tip = moved
		commit = moved.commit
		isTip = true
	}
	switch {
	case isTip:
		request.Wants = []plumbing.Hash{tip.object}
	// Over HTTP a ref can move between two requests, so servers give any commit that a ref leads to.
	case r.address.Scheme != worker.SchemeSSH, offered.Supports(capability.AllowReachableSHA1InWant):
		request.Wants = []plumbing.Hash{commit}
	default:
		request.Wants = r.branchesAndTags()
		return commit, request
	}
	if ask(capability.Shallow) {
		request.Depth = packp.DepthCommits(1)
	}
	return commit, request
}

// fetchObjects returns a pack that has the commit.
func (r *gitRemote) fetchObjects(ctx context.Context, commit plumbing.Hash, request *packp.UploadRequest) (*gitPack, error) {
	missing := missingf("%s has no commit %s on any branch or tag", r.name, commit)
	if len(request.Wants) == 0 {
		return nil, missing
	}
	data, err := r.download(ctx, request)
	if _, isRefused := errors.AsType[*pktline.ErrorLine](err); isRefused {
		return nil, missing
	}
	if err != nil {
		return nil, r.describe(ctx, err)
	}
	objects, err := indexPack(data)
	if err != nil {
		return nil, err
	}
	if objects.byHash[commit] == nil {
		return nil, missing
	}
	objects.lacksLargeFiles = objects.lacksLargeFiles || request.Filter != ""
	return objects, nil
}

// download returns the pack that answers a request.
func (r *gitRemote) download(ctx context.Context, request *packp.UploadRequest) ([]byte, error) {
	var encoded bytes.Buffer
	if err := errors.Join(request.Encode(&encoded), pktline.NewEncoder(&encoded).EncodeString("done\n")); err != nil {
		return nil, err
	}
	answer, err := r.transport.requestPack(ctx, encoded.Bytes())
	if err != nil {
		return nil, err
	}
	defer answer.Close()
	tooLarge := invalidf("the download from %s is over the limit of %d MiB", r.name, maxPackBytes>>20)
	response := packp.NewUploadPackResponse(&packp.UploadPackRequest{UploadRequest: *request})
	if err := response.Decode(io.NopCloser(&limitedReader{from: answer, left: maxPackBytes, err: tooLarge})); err != nil {
		return nil, err
	}
	if request.Capabilities.Supports(capability.Sideband64k) || request.Capabilities.Supports(capability.Sideband) {
		return io.ReadAll(sideband.NewDemuxer(sideband.Sideband64k, response))
	}
	return io.ReadAll(response)
}
