package changes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Fetched is a source in Git or an artifact that is at another commit or digest.
type Fetched struct {
	Source string `json:"source"`
	// From and To are commits or digests. From is empty if the source is added.
	From string `json:"from,omitempty"`
	To   string `json:"to"`
	// Version is the branch or tag of To, and Subject that of its commit.
	Version string `json:"version,omitempty"`
	Subject string `json:"subject,omitempty"`
}

// CompareTrees returns those of after that differ from before.
func CompareTrees(before, after []source.Tree) (changed []Fetched) {
	for _, now := range after {
		change := Fetched{Source: now.Source, To: now.Origin.Digest, Version: now.Version, Subject: now.Subject}
		if at := slices.IndexFunc(before, func(tree source.Tree) bool { return tree.Source == now.Source }); at >= 0 {
			change.From = before[at].Origin.Digest
		}
		if change.From != change.To {
			changed = append(changed, change)
		}
	}
	return changed
}

// PrintFetched prints a section for the commits and digests that change, if any do.
func (p *Printer) PrintFetched(changed []Fetched) {
	if len(changed) > 0 {
		p.Heading("Fetched")
	}
	for _, f := range changed {
		to := view.ShortDigest(f.To)
		if f.Version != "" {
			to += " (" + f.Version + ")"
		}
		p.Printf("  %s: %s -> %s", f.Source, terminal.Bad(cmp.Or(view.ShortDigest(f.From), "(absent)")), terminal.Good(to))
		p.Printf("%s\n", strings.TrimRight("  "+f.Subject, " "))
	}
}
