package helm

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/crypto/bcrypt"
)

// generator describes a template function whose result differs from call to call.
type generator struct {
	// inputs is how many of the last arguments may themselves be generated: a CA, a key or a password.
	inputs int
	// standIn gives a cheap value of the right form. The two variants differ in as many characters as they can.
	standIn func(c *call, random *rand.ChaCha8, variant int) (value, error)
	// pattern is a regular expression for the Text of a value.
	pattern func(*call) string
	// fits, if set, reports whether a value that Helm generated can have come of the call's arguments.
	fits func(*call, value) bool

	// isText is set for random text, which any other text can replace.
	isText bool
	// hasFewValues is set if two values may well give the same output, although the output depends on them.
	hasFewValues bool
	// isSigned is set if the argument at caIndex is a CA, and takesKey if the last one is the private key.
	isSigned, takesKey bool
}

const (
	caIndex = 4

	letters  = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	numerals = "123456789"

	base64Pattern      = `[A-Za-z0-9+/]+={0,2}`
	bcryptPattern      = `\$2[abxy]?\$\d\d\$[./A-Za-z0-9]{53}`
	certificatePattern = `-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----`
	keyPattern         = `-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]+-----END [A-Z ]*PRIVATE KEY-----`
)

// clock is the generator of now. Its values are no secret.
var clock = &generator{}

var generators = map[string]*generator{
	"now":          clock,
	"randAlphaNum": textGenerator(letters+numerals, `[A-Za-z0-9]`),
	"randAlpha":    textGenerator(letters, `[A-Za-z]`),
	"randAscii":    textGenerator(letters+numerals, `[ -~]`),
	"randNumeric":  textGenerator(numerals, `[0-9]`),
	"randBytes":    {standIn: standInBytes, pattern: fixed(base64Pattern), isText: true},
	"uuidv4":       {standIn: standInUUID, pattern: fixed(`[0-9a-fA-F]{8}-[-0-9a-fA-F]{27}`), isText: true},
	"randInt":      {standIn: standInInt, pattern: fixed(`-?[0-9]+`), hasFewValues: true},
	"shuffle":      {inputs: 1, standIn: standInShuffle, pattern: shufflePattern, fits: isShuffled, hasFewValues: true},
	"bcrypt":       {inputs: 1, standIn: standInHash, pattern: fixed(bcryptPattern), fits: isHashOfPassword},
	"htpasswd":     {inputs: 1, standIn: standInHash, pattern: fixed(`[^:\s"']*:` + bcryptPattern), fits: isHashOfPassword},
	"encryptAES":   {inputs: 2, standIn: standInCiphertext, pattern: fixed(base64Pattern), fits: isCiphertext},

	"genPrivateKey":            {standIn: standInKey, pattern: fixed(keyPattern)},
	"genCA":                    certificateGenerator(generator{}),
	"genCAWithKey":             certificateGenerator(generator{inputs: 1, takesKey: true}),
	"genSelfSignedCert":        certificateGenerator(generator{}),
	"genSelfSignedCertWithKey": certificateGenerator(generator{inputs: 1, takesKey: true}),
	"genSignedCert":            certificateGenerator(generator{inputs: 1, isSigned: true}),
	"genSignedCertWithKey":     certificateGenerator(generator{inputs: 2, isSigned: true, takesKey: true}),
}

// standIns gives the calls of one request stand-ins for their values: the same for the same site and arguments.
type standIns struct {
	now  time.Time
	made map[string]value
}

func (s *standIns) of(c *call, variant int) (value, error) {
	if c.generator == clock {
		moment := s.now.AddDate(variant, variant, variant).Add(time.Duration(variant) * (time.Hour + time.Minute + time.Second))
		return value{Text: moment.UTC().Format(time.RFC3339Nano)}, nil
	}
	seed := c.site.digest() + c.argsDigest()
	key := seed + strconv.Itoa(variant)
	if made, isMade := s.made[key]; isMade {
		return made, nil
	}
	made, err := c.generator.standIn(c, rand.NewChaCha8(sha256.Sum256([]byte(seed))), variant)
	if err == nil {
		s.made[key] = made
	}
	return made, err
}

func (s *standIns) first(c *call) (value, error) { return s.of(c, 0) }

func fixed(pattern string) func(*call) string { return func(*call) string { return pattern } }

// repeated is a pattern for count characters of a class.
func repeated(class string, count int) string {
	if count > 1000 { // Package regexp repeats no more.
		return class + "+"
	}
	return fmt.Sprintf("%s{%d}", class, max(count, 0))
}

func textGenerator(alphabet, class string) *generator {
	return &generator{
		isText:  true,
		pattern: func(c *call) string { return repeated(class, c.number(0)) },
		standIn: func(c *call, random *rand.ChaCha8, variant int) (value, error) {
			return value{Text: randomText(random, variant, alphabet, c.number(0))}, nil
		},
	}
}

func randomText(random *rand.ChaCha8, variant int, alphabet string, length int) string {
	text := make([]byte, max(length, 0))
	for i := range text {
		text[i] = alphabet[(int(random.Uint64()>>48)+variant)%len(alphabet)]
	}
	return string(text)
}

func randomBytes(random *rand.ChaCha8, variant, length int) []byte {
	data := make([]byte, length)
	_, _ = random.Read(data) // It never fails.
	for i := range data {
		data[i] ^= byte(-variant)
	}
	return data
}

func standInBytes(c *call, random *rand.ChaCha8, variant int) (value, error) {
	return value{Text: base64.StdEncoding.EncodeToString(randomBytes(random, variant, c.number(0)))}, nil
}

func standInUUID(_ *call, random *rand.ChaCha8, variant int) (value, error) {
	data := randomBytes(random, variant, 16)
	return value{Text: fmt.Sprintf("%x-%x-%x-%x-%x", data[:4], data[4:6], data[6:8], data[8:10], data[10:])}, nil
}

func standInInt(c *call, _ *rand.ChaCha8, variant int) (value, error) {
	low, high := c.number(0), c.number(1)
	if high <= low {
		return value{}, errors.New("the maximum must be above the minimum")
	}
	return value{Text: strconv.Itoa(low + variant*(high-1-low))}, nil
}

func standInShuffle(c *call, _ *rand.ChaCha8, variant int) (value, error) {
	runes := []rune(c.arg(0).Text)
	slices.Reverse(runes)
	cut := min(variant, len(runes))
	return value{Text: string(runes[cut:]) + string(runes[:cut])}, nil
}

func shufflePattern(c *call) string { return repeated(".", len([]rune(c.arg(0).Text))) }

func isShuffled(c *call, v value) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(c.arg(0).Text))), slices.Sorted(slices.Values([]rune(v.Text))))
}

// userPrefix is what htpasswd puts before the hash, and bcrypt does not.
func userPrefix(c *call) string {
	if len(c.args) == 1 {
		return ""
	}
	return c.arg(0).Text + ":"
}

func standInHash(c *call, random *rand.ChaCha8, variant int) (value, error) {
	return value{Text: userPrefix(c) + "$2a$10$" + randomText(random, variant, letters, 53)}, nil
}

func isHashOfPassword(c *call, v value) bool {
	hash, hasUser := strings.CutPrefix(v.Text, userPrefix(c))
	return hasUser && bcrypt.CompareHashAndPassword([]byte(hash), []byte(c.arg(len(c.args)-1).Text)) == nil
}

// standInCiphertext is a real one, since that is cheap and a chart may decrypt it.
func standInCiphertext(c *call, _ *rand.ChaCha8, _ int) (value, error) { return c.generate() }

func isCiphertext(c *call, v value) (fits bool) {
	// Sprig panics over what another key has encrypted.
	defer func() { _ = recover() }()
	decrypt, _ := sprigFunctions["decryptAES"].(func(string, string) (string, error))
	plain, err := decrypt(c.arg(0).Text, v.Text)
	return err == nil && plain == c.arg(1).Text
}
