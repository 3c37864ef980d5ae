package registration

import (
	"strings"
	"testing"
)

// A member has one user name, and no colon in it leads to another cluster.
func FuzzParseUser(f *testing.F) {
	f.Add(Identity{Cluster: "berlin", ID: "agent"}.User())
	f.Add(Identity{Cluster: "berlin", ID: "nave-" + strings.Repeat("a", 24), Token: true}.User())
	f.Add(subjectPrefix + "berlin:paris:agent")
	f.Fuzz(func(t *testing.T, user string) {
		identity, member := ParseUser(user)
		if member && (identity.User() != user || strings.Contains(identity.Cluster+identity.ID, ":")) || !member && identity != (Identity{}) {
			t.Errorf("%q is read as %+v and %t", user, identity, member)
		}
	})
}
