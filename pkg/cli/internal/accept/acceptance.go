package accept

import (
	"context"
	"fmt"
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

// acceptance is the accepting of one cluster.
type acceptance struct {
	*hub
	*options
	name string
	// prompt is nil without a terminal.
	prompt *terminal.Prompt

	announced bool
	// confirmed is set once a person has said that chosen is the request they meant.
	confirmed bool
	// chosen is the request that is being accepted, or nil if the cluster's member stays the same.
	chosen *request
	// replaced is set if the name had another member, and lastBeat is then its last heartbeat.
	replaced bool
	lastBeat time.Time
}

// accept can be repeated from any point, since it decides from what the hub holds.
func (a *acceptance) accept(ctx context.Context) (unmet *failure.Error, err error) {
	cluster, err := registration.GetCluster(ctx, a, a.name)
	if client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	if cluster.GetDeletionTimestamp() != nil {
		return failure.New("%s is still being removed", a.name).Then(checkTheAgent, a.agentLog()), nil
	}
	requests, err := a.requests(ctx, a.name)
	if err != nil {
		return nil, err
	}
	if unmet, err := a.choose(cluster, requests); unmet != nil || err != nil {
		if unmet != nil && !a.announced {
			a.announced = true
			a.out.Printf("Waiting for %s to ask to join...\n", a.name)
		}
		return unmet, err
	}
	if err := a.checkNamespace(ctx, cluster); err != nil {
		return nil, err
	}
	if err := a.confirm(ctx); err != nil {
		return nil, err
	}
	if a.chosen != nil && a.chosen.Conflict(cluster) != nil {
		if err := a.dismiss(ctx, cluster, requests); err != nil {
			return nil, err
		}
	}
	if err := a.record(ctx, cluster); err != nil {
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
	return nil, a.approve(ctx)
}

// choose finds the one request that the command can mean, or that it means none.
func (a *acceptance) choose(cluster registration.Cluster, requests []request) (unmet *failure.Error, err error) {
	holder, pinned := registration.Pinned(cluster)
	// Once a request is chosen, no other takes its place on a second try.
	fingerprint := a.fingerprint
	if a.chosen != nil {
		fingerprint = a.chosen.Fingerprint
	}
	waiting := slices.DeleteFunc(slices.Clone(requests), func(r request) bool { return !r.waits(cluster) })
	matching := slices.DeleteFunc(slices.Clone(waiting), func(r request) bool { return fingerprint != "" && r.Fingerprint != fingerprint })
	switch {
	case len(matching) > 1:
		return nil, failure.New("%d requests ask for the name %s: %s", len(matching), a.name, fingerprints(matching)).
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
	case fingerprint == "" && !a.replace && (pinned || cluster.HasBeenMember()),
		pinned && fingerprint == holder.ID,
		slices.ContainsFunc(requests, func(r request) bool { return r.Fingerprint == fingerprint && r.Identity == holder }):
		a.chosen = nil
		return nil, nil
	case len(waiting) > 0:
		return failure.New("no request for %s has the fingerprint %s; others ask for the name: %s", a.name, fingerprint, fingerprints(waiting)).
			Then(`Compare with what "kubectl nave join" printed. A request that is not yours means that someone else has a bootstrap token.`), nil
	}
	return failure.New("%s has not asked to join", a.name).
		Then(`Run "kubectl nave join" on that cluster, and check its agent's log. "%s" lists the clusters that wait.`, suggest.Nave("accept")), nil
}

func fingerprints(requests []request) string {
	var all []string
	for _, r := range requests {
		all = append(all, r.Fingerprint)
	}
	return strings.Join(all, ", ")
}

// dismiss deletes the old holder's approved requests, which would otherwise pass for a rival's.
func (a *acceptance) dismiss(ctx context.Context, cluster registration.Cluster, requests []request) (err error) {
	holder, _ := registration.Pinned(cluster)
	for _, r := range requests {
		if r.Identity == holder && registration.Approved(r.object) {
			if err := a.Delete(ctx, r.object); client.IgnoreNotFound(err) != nil {
				return fmt.Errorf("deleting the old request %s: %w", r.object.Name, err)
			}
		}
	}
	a.replaced = true
	a.lastBeat, err = a.heartbeat(ctx)
	return err
}

// record sets labels and acceptance in one write, so that no placement sees one without the other.
func (a *acceptance) record(ctx context.Context, cluster registration.Cluster) error {
	change := func() {
		cluster.SetAccepted(true)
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

func (a *acceptance) approve(ctx context.Context) error {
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
	return nil
}

// joined names the first step of joining that has not happened.
func (a *acceptance) joined(ctx context.Context) (unmet *failure.Error, err error) {
	cluster, err := a.cluster(ctx, a.name)
	if err != nil {
		return nil, err
	}
	if verdict := cluster.Condition(clusterv1.ManagedClusterConditionHubAccepted); !cluster.Is(verdict.Type) {
		return failure.New("the hub agent has not admitted %s. %s", a.name, verdict.Message).Then(checkTheAgent, a.agentLog()), nil
	}
	if r := a.chosen; r != nil && !answered(r.object) {
		if err := a.Get(ctx, client.ObjectKeyFromObject(r.object), r.object); client.IgnoreNotFound(err) != nil {
			return nil, fmt.Errorf("reading the request %s: %w", r.object.Name, err)
		} else if err == nil && !answered(r.object) {
			unmet := failure.New("the hub has issued no %s for %s", r.credential(), a.name)
			if r.Token {
				return unmet.Then(checkTheAgent, a.agentLog()), nil
			}
			return unmet.Then(`Some hubs, such as EKS, sign no client certificates. Run "kubectl nave join" again with --credential=token, and accept with --replace.`), nil
		}
	}
	reported := cluster.Is(clusterv1.ManagedClusterConditionJoined) && cluster.Is(clusterv1.ManagedClusterConditionAvailable)
	if reported && a.replaced {
		// Those conditions may be the old member's.
		beat, err := a.heartbeat(ctx)
		if err != nil {
			return nil, err
		}
		reported = !beat.Equal(a.lastBeat)
	}
	if !reported {
		return failure.New("%s is accepted, and has not reported as available", a.name).Then("Check the log of the agent on that cluster."), nil
	}
	return nil, nil
}

func (a *acceptance) heartbeat(ctx context.Context) (time.Time, error) {
	var lease coordinationv1.Lease
	if err := a.Get(ctx, client.ObjectKey{Namespace: a.name, Name: registration.LeaseName}, &lease); err != nil || lease.Spec.RenewTime == nil {
		return time.Time{}, client.IgnoreNotFound(err)
	}
	return lease.Spec.RenewTime.Time, nil
}
