package integration

import (
	"errors"
	"net"
	"testing"

	. "github.com/onsi/gomega"
)

func TestFailureOfTheProxyDoesNotGiveItsAddress(t *testing.T) {
	dial := &net.OpError{Op: "dial", Net: "tcp", Addr: &net.TCPAddr{IP: net.IPv6loopback, Port: 3128}, Err: errors.New("connection refused")}
	NewWithT(t).Expect(describe(&net.OpError{Op: "proxyconnect", Net: "tcp", Err: dial})).To(Equal("the proxy cannot be used: connection refused"))
}
