package gzipjson

import (
	"bytes"
	"testing"
)

// A value with any one bit changed either fails to decode, or decodes to the original.
func FuzzDamage(f *testing.F) {
	for bit := range uint(40) {
		f.Add([]byte("the manifests of a Work"), 100+7*bit)
	}
	f.Fuzz(func(t *testing.T, value []byte, bit uint) {
		data, err := Marshal(value)
		if err != nil {
			t.Fatal(err)
		}
		var got []byte
		if err := Unmarshal(data, &got); err != nil || !bytes.Equal(got, value) {
			t.Fatalf("read back %q, with %v", got, err)
		}
		data[bit/8%uint(len(data))] ^= 1 << (bit % 8)
		if Unmarshal(data, &got) == nil && !bytes.Equal(got, value) {
			t.Errorf("with bit %d changed, %q was read as %q", bit, value, got)
		}
	})
}
