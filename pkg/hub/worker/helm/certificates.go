package helm

import (
	"crypto/ed25519"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"math/big"
	"math/rand/v2"
	"net"
	"slices"
	"time"
)

func standInKey(_ *call, random *rand.ChaCha8, variant int) (value, error) {
	text, err := encodeKey(ed25519.NewKeyFromSeed(randomBytes(random, variant, ed25519.SeedSize)))
	return value{Text: text}, err
}

func encodeKey(key ed25519.PrivateKey) (string, error) {
	data, err := x509.MarshalPKCS8PrivateKey(key)
	return string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: data})), err
}

func certificateGenerator(g generator) *generator {
	g.standIn = standInCertificate
	g.pattern = fixed(certificatePattern)
	g.fits = isCertificateFor
	return &g
}

// standInCertificate parses, as buildCustomCert demands, and takes a thousandth of the time of Sprig's RSA.
func standInCertificate(c *call, random *rand.ChaCha8, variant int) (value, error) {
	if _, _, err := subjectAltNames(c); err != nil {
		return value{}, err
	}
	key := ed25519.NewKeyFromSeed(randomBytes(random, variant, ed25519.SeedSize))
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	data, err := x509.CreateCertificate(random, template, template, key.Public(), key)
	if err != nil {
		return value{}, err
	}
	made := value{Text: string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: data}))}
	if c.generator.takesKey {
		made.Key = c.arg(len(c.args) - 1).Text
	} else {
		made.Key, err = encodeKey(key)
	}
	return made, err
}

func parseCertificate(text string) *x509.Certificate {
	block, _ := pem.Decode([]byte(text))
	if block == nil {
		return nil
	}
	parsed, _ := x509.ParseCertificate(block.Bytes)
	return parsed
}

// isCertificateFor reports whether a certificate has the call's name and all its SANs.
func isCertificateFor(c *call, v value) bool {
	parsed := parseCertificate(v.Text)
	if parsed == nil {
		return v.Text == ""
	}
	if parsed.Subject.CommonName != c.arg(0).Text {
		return false
	}
	ips, names, err := subjectAltNames(c)
	lacksIP := func(ip net.IP) bool { return !slices.ContainsFunc(parsed.IPAddresses, ip.Equal) }
	lacksName := func(name string) bool { return !slices.Contains(parsed.DNSNames, name) }
	return err == nil && !slices.ContainsFunc(ips, lacksIP) && !slices.ContainsFunc(names, lacksName)
}

func isSignedBy(leaf, ca value) bool {
	child, parent := parseCertificate(leaf.Text), parseCertificate(ca.Text)
	return child != nil && parent != nil && parent.CheckSignature(child.SignatureAlgorithm, child.RawTBSCertificate, child.Signature) == nil
}

// isNearItsEnd reports whether a value is a certificate in the last third of its life.
func isNearItsEnd(v value, now time.Time) bool {
	parsed := parseCertificate(v.Text)
	return parsed != nil && now.After(parsed.NotAfter.Add(-parsed.NotAfter.Sub(parsed.NotBefore)/3))
}

func isCertificate(v value) bool { return parseCertificate(v.Text) != nil }

func isKeyOf(certificate, key string) bool {
	_, err := tls.X509KeyPair([]byte(certificate), []byte(key))
	return err == nil
}

// subjectAltNames reads those of a call, and refuses what Sprig does.
func subjectAltNames(c *call) (ips []net.IP, names []string, err error) {
	givenIPs, hasSANs := c.args[1].Interface().([]any)
	if !hasSANs {
		return nil, nil, nil
	}
	for _, given := range givenIPs {
		text, _ := given.(string)
		ip := net.ParseIP(text)
		if ip == nil {
			return nil, nil, fmt.Errorf("%v is not an IP address", given)
		}
		ips = append(ips, ip)
	}
	givenNames, _ := c.args[2].Interface().([]any)
	for _, given := range givenNames {
		name, isString := given.(string)
		if !isString {
			return nil, nil, fmt.Errorf("the DNS name %v is not a string", given)
		}
		names = append(names, name)
	}
	return ips, names, nil
}
