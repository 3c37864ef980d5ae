// Package helmrelease reads and retires the record that Helm keeps of a release: a Secret for each of its versions.
package helmrelease

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
)

// The labels of Helm's Secrets, by which alone it finds a release.
const (
	labelOwner   = "owner"
	labelName    = "name"
	labelStatus  = "status"
	labelVersion = "version"
	ownerHelm    = "helm"
)

const (
	statusDeployed    = "deployed"
	statusUninstalled = "uninstalled"
	// maxFailedVersions bounds how many failed upgrades are read for the objects that they left.
	maxFailedVersions = 5
)

// Name identifies a release.
type Name struct{ Namespace, Name string }

// ParseName reads NAMESPACE/NAME, and reports whether a release can have that name.
func ParseName(text string) (Name, bool) {
	namespace, name, _ := strings.Cut(text, "/")
	isValid := len(validation.IsDNS1123Label(namespace))+len(validation.IsDNS1123Subdomain(name))+len(validation.IsValidLabelValue(name)) == 0
	return Name{namespace, name}, isValid
}

func (n Name) String() string { return n.Namespace + "/" + n.Name }

// Version is one version of a release, as the metadata of its Secret has it.
type Version struct {
	Number int
	Status string

	Secret          string
	uid             types.UID
	resourceVersion string
	// created is in seconds.
	created int64
}

// History is a release's versions, oldest first.
type History []Version

// IsInstalled is false without versions, and after "helm uninstall --keep-history".
func (h History) IsInstalled() bool { return len(h) > 0 && h.Last().Status != statusUninstalled }

// Last returns the newest version of a History that has one.
func (h History) Last() Version { return h[len(h)-1] }

// CheckIdle returns a PendingError if Helm is changing an installed release, or was stopped while it did.
func (h History) CheckIdle() error {
	if last := h.Last(); strings.HasPrefix(last.Status, "pending-") || last.Status == "uninstalling" {
		return PendingError(last)
	}
	return nil
}

// Current returns the version of an installed release that "helm upgrade" would start from, and then
// the newest of those that failed after it.
func (h History) Current() History {
	for i, version := range slices.Backward(h) {
		if version.Status == statusDeployed {
			return append(History{version}, h[max(i+1, len(h)-maxFailedVersions):]...)
		}
	}
	return History{h.Last()}
}

// PendingError is the error for a version whose operation has not ended.
type PendingError Version

func (e PendingError) Error() string {
	return fmt.Sprintf("its version %d is %s: let Helm finish, or roll back an operation that was interrupted", e.Number, e.Status)
}

// Store is the records on one cluster.
type Store struct {
	secrets  coreclient.SecretsGetter
	metadata metadata.Interface
}

// NewStore returns a Store with the rights of config. It makes no request.
func NewStore(config *rest.Config) (Store, error) {
	secrets, secretsErr := coreclient.NewForConfig(config)
	objects, objectsErr := metadata.NewForConfig(config)
	return Store{secrets: secrets, metadata: objects}, errors.Join(secretsErr, objectsErr)
}

// History returns a release's versions, without reading their content.
func (s Store) History(ctx context.Context, release Name) (History, error) {
	return s.list(ctx, release, ownerHelm)
}

// Retired returns the versions that Retire has moved. If it did so for several releases of the name, the last one's come last.
func (s Store) Retired(ctx context.Context, release Name) (History, error) {
	history, err := s.list(ctx, release, ownerRetired)
	slices.SortStableFunc(history, func(a, b Version) int { return cmp.Compare(a.created, b.created) })
	return history, err
}

func (s Store) list(ctx context.Context, release Name, owner string) (History, error) {
	selector := labels.Set{labelOwner: owner, labelName: release.Name}
	secrets := s.metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(release.Namespace)
	list, err := secrets.List(ctx, metav1.ListOptions{LabelSelector: selector.String()})
	if err != nil {
		return nil, fmt.Errorf("looking for Helm's record: %w", err)
	}
	var history History
	for _, secret := range list.Items {
		if number, err := strconv.Atoi(secret.Labels[labelVersion]); err == nil && number > 0 {
			history = append(history, Version{
				Number: number, Status: secret.Labels[labelStatus], Secret: secret.Name,
				uid: secret.UID, resourceVersion: secret.ResourceVersion, created: secret.CreationTimestamp.Unix(),
			})
		}
	}
	slices.SortStableFunc(history, func(a, b Version) int { return cmp.Compare(a.Number, b.Number) })
	return history, nil
}
