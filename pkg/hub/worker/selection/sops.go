package selection

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/nave-fleet/nave/pkg/work/decode"
)

const sopsValue = "ENC[AES256_GCM,"

// sopsMetadata matches the start of what SOPS adds to YAML, to JSON and binary files, to dotenv files and to INI files.
var sopsMetadata = regexp.MustCompile(`(?m)^(?:\x{feff})?(?:sops:|sops_mac=|\[sops\])|"sops"\s*:\s*\{`)

// isEncrypted recognizes a file of any of SOPS's formats.
func isEncrypted(data []byte) bool {
	return bytes.Contains(data, []byte(sopsValue)) && sopsMetadata.Match(data)
}

// hasSOPSMetadata recognizes a document however it was written: compressed, in UTF-16, or as an item of a List.
func hasSOPSMetadata(fields map[string]any) bool {
	metadata, _ := fields["sops"].(map[string]any)
	mac, _ := metadata["mac"].(string)
	return strings.HasPrefix(mac, sopsValue)
}

func areEncryptedValues(data []byte) bool {
	switch {
	case isEncrypted(data):
		return true
	case utf8.Valid(data) && !bytes.Contains(data, []byte(sopsValue)):
		return false
	}
	values, _ := decode.Values("", data, nil) // Whoever uses the values reports their faults.
	return hasSOPSMetadata(values)
}

func encryptedError(name string) error {
	return fmt.Errorf("%s is encrypted with SOPS, which Nave does not decrypt", name)
}
