package source

import (
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"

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
	id, values, err := c.readSecret(ctx, name)
	if err != nil {
		return worker.Credential{}, err
	}
	// A value that was read from a file often ends in a line break.
	line := func(key string) string { return strings.TrimRight(string(values[key]), "\r\n") }
	credential := worker.Credential{
		Username: line(corev1.BasicAuthUsernameKey), Password: line(corev1.BasicAuthPasswordKey), BearerToken: line(keyBearerToken),
		CA: values[keyCA], Certificate: values[corev1.TLSCertKey], Key: values[corev1.TLSPrivateKeyKey],
		DockerConfig: values[corev1.DockerConfigJsonKey],
		Identity:     values[keyIdentity], KnownHosts: values[keyKnownHosts],
		GitHubApp: worker.GitHubApp{
			ID: line(keyGitHubAppID), InstallationID: line(keyGitHubAppInstallation),
			PrivateKey: values[keyGitHubAppPrivateKey], BaseURL: line(keyGitHubAppBaseURL),
		},
	}
	if len(credential.CA) == 0 {
		credential.CA = values[keyCAFile]
	}
	if fault := describeCredentialFault(credential); fault != "" {
		return worker.Credential{}, invalidf("%s %s", id, fault)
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
