package submit

import "testing"

func TestOnlyAnOrderWhoseEffectIsThereCountsAsDone(t *testing.T) {
	for message, want := range map[string]bool{
		"stage prod already has revision 2-a":                                        true,
		"every stage already has revision 2-a or a newer one":                        true,
		"revision 2-a already waits at no gate, since the placement has no stages":   true,
		"revision 2-a failed on paris: Service shop/web: port is already allocated":  false,
		"the placement cannot take it: stage prod already has a stage with its name": false,
	} {
		if got := AlreadyDone(&rejection{message: message}) != ""; got != want {
			t.Errorf("%q counts as done: %t, want %t", message, got, want)
		}
	}
}
