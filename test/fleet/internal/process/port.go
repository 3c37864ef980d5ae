package process

import (
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
)

// Ports are taken from below the ranges that Linux and macOS give to outgoing connections,
// one of which could otherwise take a server's port while it restarts.
const (
	firstPort = 20000
	portCount = 10000
)

// ReserveAddress returns a free loopback address, as host:port, that no group in any process
// is given again until this one is closed.
func (g *Group) ReserveAddress() (string, error) {
	var err error
	for range 1000 {
		address := net.JoinHostPort("127.0.0.1", strconv.Itoa(firstPort+rand.IntN(portCount)))
		if err = g.reserve(address); err == nil {
			return address, nil
		}
	}
	return "", fmt.Errorf("finding a free port: %w", err)
}

// reserve holds the UDP port of the same number as a lock, which the kernel drops when this
// process ends.
func (g *Group) reserve(address string) error {
	lock, err := net.ListenPacket("udp", address)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		_ = lock.Close()
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.ports = append(g.ports, lock)
	return listener.Close()
}
