package fleet

import (
	"path/filepath"

	"github.com/nave-fleet/nave/test/gitserver"
)

var tutorialFiles = gitserver.Files{
	"README.md":             "# News\n\nNave delivers the folder deploy.\n",
	"deploy/headline":       "The shop is open\n",
	"deploy/namespace.yaml": "apiVersion: v1\nkind: Namespace\nmetadata: {name: news}\n",
	"deploy/kustomization.yaml": `namespace: news
resources: [namespace.yaml]
configMapGenerator:
- {name: news, files: [headline], options: {disableNameSuffixHash: true}}
`,
}

// StartTutorialRepository serves the Git repository of docs/tutorial.md, and returns the variables that its commands
// read. They clone it into a new folder under scratch. The caller closes the server.
func StartTutorialRepository(scratch string) (*gitserver.Server, map[string]string, error) {
	server, err := gitserver.Start(gitserver.Options{})
	if err != nil {
		return nil, nil, err
	}
	if _, err := server.Commit(gitserver.DefaultBranch, "Open the shop", tutorialFiles); err != nil {
		server.Close()
		return nil, nil, err
	}
	return server, map[string]string{"DEMO_URL": server.URL, "DEMO_CLONE": filepath.Join(scratch, "news")}, nil
}
