package worker

// RepositoryKind says what a Repository holds.
type RepositoryKind string

// The kinds of repository.
const (
	KindCharts   RepositoryKind = ""
	KindGit      RepositoryKind = "git"
	KindArtifact RepositoryKind = "artifact"
)

// CheckoutRequest asks for the files of a commit or an artifact.
type CheckoutRequest struct {
	Repository Repository `json:"repository"`
	Location   Location   `json:"location"`
}

// Tree is the files of a commit or an artifact.
type Tree struct {
	// Archive is what package tree packs.
	Archive []byte `json:"archive"`
	// Digest is the commit, or that of the manifest. A branch may have moved on since it was located.
	Digest string `json:"digest"`
	// Subject is the first line of the commit's message.
	Subject string `json:"subject,omitempty"`
}

// Selection is what one source needs of a Tree.
type Selection struct {
	// Path is the source's, and may have variables.
	Path string `json:"path,omitempty"`
	// ValuesOnly is set if only Files are needed.
	ValuesOnly bool `json:"valuesOnly,omitempty"`
	// Files are values files, from Path. They may have variables.
	Files []string `json:"files,omitempty"`
	// Keys open the files that SOPS has encrypted. Only selections with the same keys share anything that was read.
	Keys Keys `json:"-"`
}

// The names of Selection.Keys end in one of these.
const (
	AgeKeySuffix = ".agekey"
	PGPKeySuffix = ".asc"
)

// Selected is what a Selection comes to. It is a stored format, and equal for trees that differ only elsewhere.
type Selected struct {
	// Folders has one entry for a Path without variables, and otherwise one for each that it can come to, in order.
	Folders []Folder `json:"folders,omitempty"`
	// Files are those of the Selection's that exist, in order.
	Files []File `json:"files,omitempty"`
}

// Folder has one of Files, Chart and Error.
type Folder struct {
	// Path is from the top of the tree, and clean.
	Path string `json:"path"`
	// Files hold manifests. A kustomization has one, its output.
	Files []File    `json:"files,omitempty"`
	Chart *Artifact `json:"chart,omitempty"`
	// Error says why the folder cannot be used, and quotes no Secret.
	Error string `json:"error,omitempty"`
	// ShouldRetry is set if the same Tree may do better later, as when the repository of a chart's dependency is down.
	ShouldRetry bool `json:"retry,omitempty"`
	// IsUnverified is set beside it if a dependency lacks a signature.
	IsUnverified bool `json:"unverified,omitempty"`
}

// File has one of Data and Error.
type File struct {
	// Path is from the top of the tree, and clean.
	Path  string `json:"path"`
	Data  []byte `json:"data,omitempty"`
	Error string `json:"error,omitempty"`
	// IsDecrypted is set if Data was encrypted with SOPS, or is built of files that were.
	IsDecrypted bool `json:"decrypted,omitempty"`
	// Sensitive then holds, for each object in a file of manifests, the keys and scalars that are made of decrypted
	// values, as text. It leaves out a Secret's data.
	Sensitive [][]string `json:"sensitive,omitempty"`
}
