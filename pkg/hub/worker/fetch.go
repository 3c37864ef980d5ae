package worker

import "time"

// Limits on what is fetched.
const (
	// MaxArchiveBytes bounds a chart's archive, as it is published and with its dependencies.
	MaxArchiveBytes = 16 << 20
	// MaxUnpackedBytes and MaxFiles bound the files of a chart and its dependencies together.
	MaxUnpackedBytes = 64 << 20
	MaxFiles         = 10_000
	// FetchTimeout bounds one LocateRequest, PackRequest or CheckoutRequest.
	FetchTimeout = 2 * time.Minute
)

// Repository is where charts are fetched from, and how.
type Repository struct {
	Kind RepositoryKind `json:"kind,omitempty"`
	// URL is that of a chart repository, or oci:// and the path in a registry under which the charts are.
	// It is empty for a chart that is at hand, and only needs its dependencies.
	URL string `json:"url,omitempty"`
	// Insecure allows plain HTTP.
	Insecure   bool       `json:"insecure,omitempty"`
	Credential Credential `json:"credential,omitzero"`
	// Allowed restricts every request, also those for dependencies and after redirects.
	Allowed *AllowList `json:"allowed,omitempty"`
	// MustVerify has only what one of TrustedKeys has signed be given out. So without keys nothing is.
	MustVerify  bool `json:"verify,omitempty"`
	TrustedKeys Keys `json:"trustedKeys,omitempty"`
}

// Credential is what a source's Secret holds. The password and the client certificate are for the host of the
// repository's URL alone.
type Credential struct {
	Username string `json:"username,omitempty"`
	Password string `json:"password,omitempty"`
	// CA is trusted beside the system's authorities. It, Certificate and Key are PEM.
	CA          []byte `json:"ca,omitempty"`
	Certificate []byte `json:"certificate,omitempty"`
	Key         []byte `json:"key,omitempty"`
	// DockerConfig is a Docker config.json. Each of its logins is for the registry that it names.
	DockerConfig []byte `json:"dockerConfig,omitempty"`
	BearerToken  string `json:"bearerToken,omitempty"`
	// Identity is an SSH private key, which Password opens if it is encrypted.
	Identity   []byte    `json:"identity,omitempty"`
	KnownHosts []byte    `json:"knownHosts,omitempty"`
	GitHubApp  GitHubApp `json:"githubApp,omitzero"`
}

// GitHubApp is an installation that issues tokens for a repository.
type GitHubApp struct {
	ID             string `json:"id,omitempty"`
	InstallationID string `json:"installationID,omitempty"`
	PrivateKey     []byte `json:"privateKey,omitempty"`
	// BaseURL is the API of a GitHub Enterprise Server.
	BaseURL string `json:"baseURL,omitempty"`
}

// Wanted is a chart's name, and a version or a range with Helm's meaning. For Git or an artifact, it is a ref or a range of tags.
type Wanted struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Ref     string `json:"ref,omitempty"`
	Semver  string `json:"semver,omitempty"`
}

// LocateRequest asks what some charts of one repository come to now. It downloads none.
type LocateRequest struct {
	Repository Repository `json:"repository"`
	Charts     []Wanted   `json:"charts"`
	// Since is from an earlier result for all of these charts, or zero.
	Since IndexVersion `json:"since,omitzero"`
}

// IndexVersion is what a server calls one state of an index.
type IndexVersion struct {
	ETag         string `json:"etag,omitempty"`
	LastModified string `json:"lastModified,omitempty"`
}

// LocateResult answers a LocateRequest.
type LocateResult struct {
	// IsUnchanged is set if the index is still that of Since. The other fields are then empty.
	IsUnchanged bool         `json:"unchanged,omitempty"`
	Index       IndexVersion `json:"index,omitzero"`
	// Charts are in the order of the request's.
	Charts []LocatedChart `json:"charts,omitempty"`
}

// LocatedChart is where one chart is, or why that is not known.
type LocatedChart struct {
	Location Location    `json:"location,omitzero"`
	Failure  *FetchError `json:"failure,omitempty"`
}

// Location is one version of a chart in a repository. For Git or an artifact, Version is the branch or tag, if there
// is one, and Digest the commit or that of the manifest.
type Location struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// URL is the archive's, or oci:// and the chart's path in a registry.
	URL string `json:"url"`
	// Digest is that of the archive, or of a registry's manifest. An index need not give one.
	Digest string `json:"digest,omitempty"`
	// Created is the index's word for when it was published, which stands in for a missing digest.
	Created string `json:"created,omitempty"`
	// Verification is set under MustVerify, and identifies the check that a download must pass: the keys, and the
	// chart's version or the tag that may be signed. What has passed one check may fail another, with the same Digest.
	Verification string `json:"verification,omitempty"`
}

// PackRequest asks for a chart with its dependencies. It has one of Location, Archive, Path and Folders.
type PackRequest struct {
	Repository Repository `json:"repository,omitzero"`
	// Location is a chart to download.
	Location *Location `json:"location,omitempty"`
	// Archive is a .tgz.
	Archive []byte `json:"archive,omitempty"`
	// Path is the absolute path of a chart's folder or .tgz. A folder is read as Helm reads it, with its
	// .helmignore and symbolic links, and its file:// dependencies may be outside it.
	Path    string        `json:"path,omitempty"`
	Folders *ChartFolders `json:"folders,omitempty"`
}

// ChartFolders are a chart in a Tree, and its file:// dependencies.
type ChartFolders struct {
	// Home is the chart's own folder.
	Home string `json:"home"`
	// Files are by their chart's folder in the Tree, and their path in that.
	Files map[string]map[string][]byte `json:"files"`
}

// Artifact is a chart with its dependencies.
type Artifact struct {
	// Name, Version and AppVersion are those of Chart.yaml.
	Name       string `json:"name"`
	Version    string `json:"version"`
	AppVersion string `json:"appVersion,omitempty"`
	// Archive is an ordinary .tgz, with each dependency as a folder under charts/. Equal files give equal bytes.
	Archive []byte `json:"archive"`
	// Digest identifies the files, however they were packed.
	Digest string `json:"digest"`
	// PublishedDigest is that of the archive as it was given, or of a registry's manifest. A folder has none.
	PublishedDigest string `json:"publishedDigest,omitempty"`
}

// FetchError says why a chart cannot be had. It quotes no credential, and no body of a server's answer.
type FetchError struct {
	Message string `json:"message"`
	// IsInvalid is set if the chart or the request is at fault, so that trying again would not help.
	IsInvalid bool `json:"invalid,omitempty"`
	// IsMissing is set if the repository has answered that it has no such chart or version.
	IsMissing bool `json:"missing,omitempty"`
	// IsForbidden is set if the AllowList refused a request.
	IsForbidden bool `json:"forbidden,omitempty"`
	// IsUnverified is set if no trusted key has signed it. A signature may still come, unless IsInvalid is set too.
	IsUnverified bool `json:"unverified,omitempty"`
	// RetryAfter is set if a server has asked for fewer requests.
	RetryAfter time.Duration `json:"retryAfter,omitempty"`
}

func (e *FetchError) Error() string { return e.Message }
