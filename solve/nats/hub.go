package nats

import (
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// ErrOpen is the error for a hub that anyone on the network could send false facts to.
var ErrOpen = errors.New("nats: a hub on any address but loopback needs a token")

// A Hub is a NATS server within this process. It logs nothing and stores nothing.
type Hub struct {
	server *server.Server
	url    string
}

// Listen starts a hub on an address such as 127.0.0.1:4222, where port 0 picks a free one.
// Workers must give the token, unless it is empty.
func Listen(address, token string) (*Hub, error) {
	at, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("nats: %w", err)
	}
	if token == "" && !at.IP.IsLoopback() {
		return nil, ErrOpen
	}
	// The server reports a port that is taken only to its log.
	probe, err := net.ListenTCP("tcp", at)
	if err != nil {
		return nil, fmt.Errorf("nats: %w", err)
	}
	probe.Close()
	options := &server.Options{
		Port: at.Port, NoLog: true, NoSigs: true, MaxPayload: 1 << 17, MaxPending: 16 << 20, AuthTimeout: timeToAnswer.Seconds(),
	}
	if token != "" {
		options.CustomClientAuthentication = plainToken(token)
	}
	if at.Port == 0 {
		options.Port = server.RANDOM_PORT
	}
	if at.IP != nil {
		options.Host = at.IP.String()
	}
	s, err := server.NewServer(options)
	if err != nil {
		return nil, fmt.Errorf("nats: %w", err)
	}
	s.Start()
	if !s.ReadyForConnections(10 * time.Second) {
		s.Shutdown()
		return nil, fmt.Errorf("nats: the hub cannot listen on %s", address)
	}
	host := options.Host
	if at.IP == nil || at.IP.IsUnspecified() {
		host, _ = os.Hostname()
	}
	return &Hub{s, "nats://" + net.JoinHostPort(host, strconv.Itoa(s.Addr().(*net.TCPAddr).Port))}, nil
}

// A plainToken admits the workers that give it letter for letter. The server's own check would
// take a token that looks like a bcrypt hash for the hash of another.
type plainToken string

func (t plainToken) Check(c server.ClientAuthentication) bool {
	return subtle.ConstantTimeCompare([]byte(c.GetOpts().Token), []byte(t)) == 1
}

// URL returns what workers connect to.
func (h *Hub) URL() string { return h.url }

// Close stops the hub.
func (h *Hub) Close() {
	h.server.Shutdown()
	h.server.WaitForShutdown()
}
