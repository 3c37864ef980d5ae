package join

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"strings"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	certificatesclient "k8s.io/client-go/kubernetes/typed/certificates/v1"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
)

// submitAndWait sends the request for a credential's key unless the hub has it, and returns the credential
// as issued or denied. It returns errUnfinished if the watch ends or the request is deleted first.
func submitAndWait(
	ctx context.Context, hub *rest.Config, c credential.Credential, lifetime time.Duration, waiting func(membership.State, string),
) (credential.Credential, error) {
	client, err := certificatesclient.NewForConfig(hub)
	if err != nil {
		return c, fmt.Errorf("creating the hub's client: %w", err)
	}
	requests := client.CertificateSigningRequests()
	key, err := c.PrivateKey()
	if err != nil {
		return c, err
	}
	request, err := ensureRequest(ctx, requests, c, key, lifetime)
	if err != nil {
		return c, err
	}
	w, err := requests.Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + request.Name})
	if err != nil {
		return c, fmt.Errorf("watching CertificateSigningRequest %s: %w", request.Name, err)
	}
	defer w.Stop()
	for {
		if c, err = readResponse(c, key, request); err != nil || c.IsIssued() || c.Denial != "" {
			return c, err
		}
		waiting(describePending(request))
		event := <-w.ResultChan()
		var known bool
		if request, known = event.Object.(*certificatesv1.CertificateSigningRequest); !known || event.Type == watch.Deleted {
			return c, errUnfinished
		}
	}
}

func ensureRequest(
	ctx context.Context, requests certificatesclient.CertificateSigningRequestInterface, c credential.Credential, key *ecdsa.PrivateKey, lifetime time.Duration,
) (*certificatesv1.CertificateSigningRequest, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := registration.NewRequest(c.Identity(), c.ClusterUID, key, lifetime)
	if err != nil {
		return nil, err
	}
	sent, err := requests.Get(ctx, request.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		sent, err = requests.Create(ctx, request, metav1.CreateOptions{})
	}
	if err != nil {
		return nil, fmt.Errorf("sending CertificateSigningRequest %s: %w", request.Name, err)
	}
	return sent, nil
}

// readResponse adds the hub's denial, certificate or token to a credential. The last two work only with its key.
func readResponse(c credential.Credential, key *ecdsa.PrivateKey, request *certificatesv1.CertificateSigningRequest) (credential.Credential, error) {
	for _, condition := range request.Status.Conditions {
		if condition.Type == certificatesv1.CertificateDenied || condition.Type == certificatesv1.CertificateFailed {
			c.Denial = strings.TrimSuffix(fmt.Sprintf("the hub has marked the request %s: %s", condition.Type, condition.Message), ": ")
			return c, nil
		}
	}
	if sealed := request.Annotations[v1alpha1.AnnotationSealedToken]; c.IsToken && sealed != "" {
		token, err := registration.OpenToken(c.Identity(), key, sealed)
		if err != nil {
			return c, err
		}
		return c.WithToken(token, time.Now()), nil
	}
	if !c.IsToken && len(request.Status.Certificate) > 0 {
		return c.WithCertificate(request.Status.Certificate, time.Now())
	}
	return c, nil
}

func describePending(request *certificatesv1.CertificateSigningRequest) (membership.State, string) {
	switch refusal := request.Annotations[v1alpha1.AnnotationRefusal]; {
	case refusal != "":
		return membership.Refused, refusal
	case !registration.Approved(request):
		return membership.Pending, "the request waits for an administrator of the hub to accept it"
	case request.Spec.SignerName == v1alpha1.SignerToken:
		return membership.Pending, "the request is approved, and the hub agent has not sent a token yet"
	}
	return membership.Pending, "the request is approved and not signed yet; if the hub signs no client certificates, join with a token"
}
