package words

import "testing"

func TestPhrases(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{Count(0, "cluster"), "0 clusters"},
		{Count(1, "cluster"), "1 cluster"},
		{Count(int32(21), "object"), "21 objects"},
		{Some([]string{"a", "b"}, 2), "a, b"},
		{Some([]string{"a", "b", "c"}, 2), "a, b and 1 more"},
		{Join([]string{"a", "b"}, "; ", 2), "a; b"},
		{Join([]string{"a", "b", "c"}, "; ", 2), "a; b; and 1 more"},
		{Clip("abcdef", 6), "abcdef"},
		{Clip("abcdefg", 6), "abc..."},
		{Clip("abécdef", 6), "ab..."},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
