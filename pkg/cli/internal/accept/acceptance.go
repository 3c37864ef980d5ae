package accept

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// acceptance is the state of accepting one cluster, kept across retries.
type acceptance struct {
	*hub
	*options
	name string
	// prompt is nil without a terminal.
	prompt *terminal.Prompt

	printedWaiting bool
	// confirmed is set once the user has confirmed the fingerprint of chosen.
	confirmed bool
	// chosen is the request that is being accepted, or nil if the cluster's member stays the same.
	chosen *request
	// replaced is set if the name belonged to another member, and lastHeartbeat is then that member's.
	replaced      bool
	lastHeartbeat time.Time
	// isHub is set if the cluster says that it is the hub's own.
	isHub bool
}

// accept is safe to retry after a failure at any point, since it decides from the hub's current state.
func (a *acceptance) accept(ctx context.Context) (timeoutErr *failure.Error, err error) {
	cluster, err := registration.GetCluster(ctx, a, a.name)
	if client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	if cluster.GetDeletionTimestamp() != nil {
		return failure.New("%s is still being removed", a.name).Then(checkAgentHint, a.agentLogCommand()), nil
	}
	requests, err := a.listRequests(ctx, a.name)
	if err != nil {
		return nil, err
	}
	if timeoutErr, err := a.chooseRequest(cluster, requests); timeoutErr != nil || err != nil {
		if timeoutErr != nil && !a.printedWaiting {
			a.printedWaiting = true
			a.out.Printf("Waiting for %s to ask to join...\n", a.name)
		}
		return timeoutErr, err
	}
	if err := a.checkNamespace(ctx, cluster); err != nil {
		return nil, err
	}
	if err := a.checkOwnCluster(ctx, cluster); err != nil {
		return nil, err
	}
	if err := a.confirmFingerprint(ctx); err != nil {
		return nil, err
	}
	if a.chosen != nil && a.chosen.Conflict(cluster) != nil {
		if err := a.deleteOldRequests(ctx, cluster, requests); err != nil {
			return nil, err
		}
	}
	if err := a.markAccepted(ctx, cluster); err != nil {
		return nil, err
	}
	if a.useNamespace {
		if err := a.assignNamespace(ctx, cluster); err != nil {
			return nil, err
		}
	}
	if a.chosen == nil {
		a.out.Printf("%s %s\n", a.name, terminal.Good("is accepted"))
		return nil, nil
	}
	return nil, a.approveRequest(ctx)
}

// chooseRequest sets chosen to the one request that matches the command, or to nil if the existing member is meant.
func (a *acceptance) chooseRequest(cluster registration.Cluster, requests []request) (timeoutErr *failure.Error, err error) {
	pinnedIdentity, pinned := registration.Pinned(cluster)
	// On a retry, stay with the request already chosen: the user may have confirmed its fingerprint.
	fingerprint := a.fingerprint
	if a.chosen != nil {
		fingerprint = a.chosen.Fingerprint
	}
	waiting := slices.DeleteFunc(slices.Clone(requests), func(r request) bool { return !r.isPending(cluster) })
	matching := slices.DeleteFunc(slices.Clone(waiting), func(r request) bool { return fingerprint != "" && r.Fingerprint != fingerprint })
	hasMember := pinned || cluster.HasBeenMember()
	meansCurrentMember := hasMember && fingerprint == "" && !a.replace
	switch {
	case len(matching) > 1:
		return nil, failure.New("%d requests ask for the name %s: %s", len(matching), a.name, joinFingerprints(matching)).
			Then(`Choose with --fingerprint the one that "kubectl nave join" printed. "%s" turns a request down.`,
				suggest.Kubectl("certificate", "deny", "REQUEST"))
	case len(matching) == 1:
		if refusal := matching[0].Conflict(cluster); refusal != nil && !a.replace {
			return nil, failure.New("%s", refusal).Then(`To give it the name and cut off the old credential, run `+
				`"%s". To turn it down, run "%s", or delete it if it is approved.`,
				suggest.Nave("accept", a.name, "--replace", "--fingerprint", matching[0].Fingerprint),
				suggest.Kubectl("certificate", "deny", suggest.Name(matching[0].object.Name)))
		}
		a.chosen = &matching[0]
		return nil, nil
	case meansCurrentMember,
		pinned && fingerprint == pinnedIdentity.ID,
		slices.ContainsFunc(requests, func(r request) bool { return r.Fingerprint == fingerprint && r.Identity == pinnedIdentity }):
		a.chosen = nil
		return nil, nil
	case len(waiting) > 0:
		return failure.New("no request for %s has the fingerprint %s; others ask for the name: %s", a.name, fingerprint, joinFingerprints(waiting)).
			Then(`Compare with what "kubectl nave join" printed. A request that is not yours means that someone else has a bootstrap token.`), nil
	}
	return failure.New("%s has not asked to join", a.name).
		Then(`Run "kubectl nave join" on that cluster, and check its agent's log. "%s" lists the clusters that wait.`, suggest.Nave("accept")), nil
}

func joinFingerprints(requests []request) string {
	var all []string
	for _, r := range requests {
		all = append(all, r.Fingerprint)
	}
	return strings.Join(all, ", ")
}

// deleteOldRequests deletes the previous member's approved requests, which would otherwise be listed as competing for the name.
func (a *acceptance) deleteOldRequests(ctx context.Context, cluster registration.Cluster, requests []request) (err error) {
	pinnedIdentity, _ := registration.Pinned(cluster)
	for _, r := range requests {
		if r.Identity == pinnedIdentity && registration.Approved(r.object) {
			if err := a.Delete(ctx, r.object); client.IgnoreNotFound(err) != nil {
				return fmt.Errorf("deleting the old request %s: %w", r.object.Name, err)
			}
		}
	}
	a.replaced = true
	a.lastHeartbeat, err = a.readHeartbeat(ctx)
	return err
}

// markAccepted sets labels, the hub's taint and acceptance in one write, so that no placement sees one without the others.
func (a *acceptance) markAccepted(ctx context.Context, cluster registration.Cluster) error {
	change := func() {
		cluster.SetAccepted(true)
		a.taintOwnCluster(cluster)
		if len(a.labels) > 0 {
			cluster.SetLabels(labels.Merge(cluster.GetLabels(), a.labels))
		}
		if a.chosen != nil {
			a.chosen.Pin(cluster)
		}
	}
	if cluster.GetUID() != "" {
		return cluster.Change(ctx, a, change)
	}
	change()
	return a.Create(ctx, cluster.Unstructured)
}

func (a *acceptance) approveRequest(ctx context.Context) error {
	r := a.chosen
	if !registration.Approved(r.object) {
		r.object.Status.Conditions = append(r.object.Status.Conditions, certificatesv1.CertificateSigningRequestCondition{
			Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue, Reason: "Accepted", Message: "Approved by kubectl nave accept",
		})
		if err := a.SubResource("approval").Update(ctx, r.object); err != nil {
			return fmt.Errorf("approving the request %s: %w", r.object.Name, err)
		}
	}
	outcome := "is accepted"
	if a.replaced {
		outcome = "is accepted in place of the member that had the name"
	}
	a.out.Printf("%s %s\n", a.name, terminal.Good(outcome))
	if !a.confirmed {
		r.describe(a.out)
	}
	if a.isHub {
		a.out.Printf("%s\n", ownClusterNote)
	}
	return nil
}

// checkJoined returns a timeoutErr that names the first step of joining that has not happened, if any.
func (a *acceptance) checkJoined(ctx context.Context) (timeoutErr *failure.Error, err error) {
	cluster, err := a.getCluster(ctx, a.name)
	if err != nil {
		return nil, err
	}
	if accepted := cluster.Condition(clusterv1.ManagedClusterConditionHubAccepted); !cluster.Is(accepted.Type) {
		return failure.New("the hub agent has not admitted %s. %s", a.name, accepted.Message).Then(checkAgentHint, a.agentLogCommand()), nil
	}
	if r := a.chosen; r != nil && !hasCredential(r.object) {
		if err := a.Get(ctx, client.ObjectKeyFromObject(r.object), r.object); client.IgnoreNotFound(err) != nil {
			return nil, fmt.Errorf("reading the request %s: %w", r.object.Name, err)
		} else if err == nil && !hasCredential(r.object) {
			timeoutErr := failure.New("the hub has issued no %s for %s", r.credentialType(), a.name)
			if r.Token {
				return timeoutErr.Then(checkAgentHint, a.agentLogCommand()), nil
			}
			return timeoutErr.Then(`Some hubs, such as EKS, sign no client certificates. Run "kubectl nave join" again with --credential=token, and accept with --replace.`), nil
		}
	}
	reported := cluster.Is(clusterv1.ManagedClusterConditionJoined) && cluster.Is(clusterv1.ManagedClusterConditionAvailable)
	if reported && a.replaced {
		// The conditions may still be the previous member's, so also wait for a new heartbeat.
		heartbeat, err := a.readHeartbeat(ctx)
		if err != nil {
			return nil, err
		}
		reported = !heartbeat.Equal(a.lastHeartbeat)
	}
	if !reported {
		return failure.New("%s is accepted, and has not reported as available", a.name).Then("Check the log of the agent on that cluster."), nil
	}
	return nil, nil
}

func (a *acceptance) readHeartbeat(ctx context.Context) (time.Time, error) {
	var lease coordinationv1.Lease
	if err := a.Get(ctx, client.ObjectKey{Namespace: a.name, Name: registration.LeaseName}, &lease); err != nil || lease.Spec.RenewTime == nil {
		return time.Time{}, client.IgnoreNotFound(err)
	}
	return lease.Spec.RenewTime.Time, nil
}

// confirmFingerprint asks the user to compare the fingerprint of a request that was matched by name
// alone, since anyone with a bootstrap token could have sent it.
func (a *acceptance) confirmFingerprint(ctx context.Context) error {
	if a.chosen == nil || a.fingerprint != "" || a.confirmed {
		return nil
	}
	const ifSame = `If "kubectl nave join" printed that fingerprint, run:` + "\n\n  %s"
	refused := failure.New("%s is not accepted: the request for that name has the fingerprint %s, which nobody has confirmed", a.name, a.chosen.Fingerprint).
		Exit(failure.CodeWaiting).Then(ifSame, a.commandFor(a.chosen.Fingerprint))
	if a.prompt == nil {
		return refused
	}
	out := terminal.New(a.prompt.Out)
	out.Printf("A cluster asks to join as %s:\n", terminal.Strong(a.name))
	a.chosen.describe(out)
	out.Printf("Accept it only if \"kubectl nave join\" printed this fingerprint.\n")
	if err := a.prompt.Confirm(ctx, refused); err != nil {
		return err
	}
	a.confirmed = true
	return nil
}

// commandFor returns this command for one cluster, with a fingerprint unless that is "".
func (a *acceptance) commandFor(fingerprint string, flags ...string) suggest.Command {
	args := []string{"accept", a.name}
	if fingerprint != "" {
		args = append(args, "--fingerprint", fingerprint)
	}
	for _, key := range slices.Sorted(maps.Keys(a.labels)) {
		args = append(args, "--label", key+"="+a.labels[key])
	}
	for flag, isSet := range map[string]bool{"--replace": a.replace, "--use-namespace": a.useNamespace, "--wait": a.wait} {
		if isSet {
			flags = append(flags, flag)
		}
	}
	slices.Sort(flags)
	return suggest.Nave(append(args, flags...)...)
}
