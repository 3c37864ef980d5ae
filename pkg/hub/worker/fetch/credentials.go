package fetch

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strings"

	"oras.land/oras-go/v2/registry/remote/auth"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const dockerHub = "registry-1.docker.io"

// login is a registry's entry in a Docker config. It is for the charts under path, or all if that is empty.
type login struct {
	host, path string
	credential auth.Credential
}

// parseDockerConfig returns the logins, those with longer paths first. Helpers that it names are never run.
func parseDockerConfig(data []byte) ([]login, error) {
	if len(data) == 0 {
		return nil, nil
	}
	var config struct {
		Auths map[string]struct{ Username, Password, Auth, IdentityToken, RegistryToken string }
	}
	if json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &config) != nil {
		return nil, invalidf("secretRef: .dockerconfigjson is not a Docker config")
	}
	var logins []login
	for _, server := range slices.Sorted(maps.Keys(config.Auths)) {
		entry := config.Auths[server]
		credential := auth.Credential{Username: entry.Username, Password: entry.Password, RefreshToken: entry.IdentityToken, AccessToken: entry.RegistryToken}
		if entry.Auth != "" {
			decoded, err := base64.StdEncoding.DecodeString(entry.Auth)
			username, password, isPair := strings.Cut(strings.TrimRight(string(decoded), "\r\n"), ":")
			if err != nil || !isPair {
				return nil, invalidf("secretRef: an auth in .dockerconfigjson is not USERNAME:PASSWORD in base64")
			}
			credential.Username = username
			credential.Password = password
		}
		if _, rest, hasScheme := strings.Cut(server, "://"); hasScheme {
			server = rest
		}
		host, path, _ := strings.Cut(server, "/")
		if path = strings.Trim(path, "/"); path == "v1" || path == "v2" {
			path = ""
		}
		logins = append(logins, login{host: registryHost(host), path: path, credential: credential})
	}
	slices.SortStableFunc(logins, func(a, b login) int { return cmp.Compare(len(b.path), len(a.path)) })
	return logins, nil
}

// registryHost returns the one name of a registry that has several.
func registryHost(host string) string {
	if host = strings.TrimSuffix(strings.ToLower(host), ":443"); host == "docker.io" || host == "index.docker.io" {
		return dockerHub
	}
	return host
}

// loginFor returns the credential for a chart in a registry, or none.
func (s *session) loginFor(chart *url.URL) auth.Credential {
	host := registryHost(chart.Host)
	// For SSH, the password is that of the key.
	isHome := s.home != nil && s.home.Scheme != worker.SchemeSSH && registryHost(s.home.Host) == host
	switch given := s.repository.Credential; {
	case isHome && given.BearerToken != "":
		return auth.Credential{AccessToken: given.BearerToken}
	case isHome && given.Username != "":
		return auth.Credential{Username: given.Username, Password: given.Password}
	}
	for _, entry := range s.logins {
		if entry.host == host && (entry.path == "" || strings.HasPrefix(chart.Path+"/", "/"+entry.path+"/")) {
			return entry.credential
		}
	}
	return auth.EmptyCredential
}

// minSecret keeps a very short password from masking ordinary words, which would also give it away.
const minSecret = 4

// secrets returns what no message may have in it, in each form in which it was or could be sent.
func (s *session) secrets() []string {
	given := s.repository.Credential
	credentials := []auth.Credential{{Username: given.Username, Password: given.Password, AccessToken: given.BearerToken}}
	for _, entry := range s.logins {
		credentials = append(credentials, entry.credential)
	}
	s.mu.Lock()
	plain := s.tokens.UnsortedList()
	s.mu.Unlock()
	for _, credential := range credentials {
		plain = append(plain, credential.Password, credential.RefreshToken, credential.AccessToken)
		// Git hosts take a token as the user's name, with no password or a fixed one.
		if credential.Password == "" || credential.Password == "x-oauth-basic" {
			plain = append(plain, credential.Username)
		}
		if credential.Username != "" || credential.Password != "" {
			plain = append(plain, base64.RawStdEncoding.EncodeToString([]byte(credential.Username+":"+credential.Password)))
		}
	}
	var secrets []string
	for _, secret := range plain {
		if len(secret) >= minSecret {
			secrets = append(secrets, secret, url.PathEscape(secret), url.QueryEscape(secret), (&url.URL{Path: secret}).EscapedPath())
		}
	}
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return secrets
}
