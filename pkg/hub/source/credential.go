package source

import (
	"cmp"
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// The keys of a source's Secret that Kubernetes does not define. They are those of Flux's Secrets.
const (
	keyCA                    = "ca.crt"
	keyCAFile                = "caFile"
	keyBearerToken           = "bearerToken"
	keyIdentity              = "identity"
	keyKnownHosts            = "known_hosts"
	keyGitHubAppID           = "githubAppID"
	keyGitHubAppInstallation = "githubAppInstallationID"
	keyGitHubAppPrivateKey   = "githubAppPrivateKey"
	keyGitHubAppBaseURL      = "githubAppBaseURL"
)

var credentialKeys = []string{
	corev1.BasicAuthUsernameKey, corev1.BasicAuthPasswordKey, keyBearerToken, keyCA, corev1.TLSCertKey, corev1.TLSPrivateKeyKey,
	corev1.DockerConfigJsonKey, keyIdentity, keyGitHubAppPrivateKey,
}

func (c *chartCollector) readCredential(ctx context.Context, name string) (worker.Credential, error) {
	from := v1alpha1.FileSource{Kind: secretKind.Kind, Namespace: cmp.Or(c.tenant, c.HubNamespace), Name: name}
	held, err := getFiles(ctx, c.hub, from)
	if err != nil {
		return worker.Credential{}, err
	}
	// A value that was read from a file often ends in a line break.
	line := func(key string) string { return strings.TrimRight(string(held.files[key]), "\r\n") }
	credential := worker.Credential{
		Username: line(corev1.BasicAuthUsernameKey), Password: line(corev1.BasicAuthPasswordKey), BearerToken: line(keyBearerToken),
		CA: held.files[keyCA], Certificate: held.files[corev1.TLSCertKey], Key: held.files[corev1.TLSPrivateKeyKey],
		DockerConfig: held.files[corev1.DockerConfigJsonKey],
		Identity:     held.files[keyIdentity], KnownHosts: held.files[keyKnownHosts],
		GitHubApp: worker.GitHubApp{
			ID: line(keyGitHubAppID), InstallationID: line(keyGitHubAppInstallation),
			PrivateKey: held.files[keyGitHubAppPrivateKey], BaseURL: line(keyGitHubAppBaseURL),
		},
	}
	if len(credential.CA) == 0 {
		credential.CA = held.files[keyCAFile]
	}
	if fault := describeCredentialFault(credential); fault != "" {
		return worker.Credential{}, invalidf("%s %s", ID{Kind: from.Kind, Namespace: from.Namespace, Name: name}, fault)
	}
	return credential, nil
}

// describeCredentialFault says what a source's Secret lacks, or returns "".
func describeCredentialFault(credential worker.Credential) string {
	app := credential.GitHubApp
	hasApp := len(app.ID)+len(app.InstallationID)+len(app.PrivateKey) > 0
	hasIdentity := len(credential.Identity) > 0
	hasLogin := len(credential.Username)+len(credential.BearerToken)+len(credential.DockerConfig) > 0
	hasTLS := len(credential.CA)+len(credential.Key) > 0
	switch {
	case hasIdentity != (len(credential.KnownHosts) > 0):
		return "needs both identity and known_hosts, or neither"
	case !hasIdentity && (credential.Username == "") != (credential.Password == ""):
		// Beside an identity, a password alone opens that.
		return "needs both username and password, or neither"
	case (len(credential.Certificate) == 0) != (len(credential.Key) == 0):
		return "needs both tls.crt and tls.key, or neither"
	case hasApp && min(len(app.ID), len(app.InstallationID), len(app.PrivateKey)) == 0:
		return "needs all of githubAppID, githubAppInstallationID and githubAppPrivateKey, or none"
	case hasApp, hasIdentity, hasLogin, hasTLS:
		return ""
	}
	return "has none of the keys " + strings.Join(credentialKeys, ", ")
}
