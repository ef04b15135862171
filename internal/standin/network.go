package standin

import (
	"crypto/x509"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"time"
)

// listen serves every route on a free loopback port.
func (s *Server) listen() (*httptest.Server, error) {
	tcp, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the stand-in: %w", err)
	}
	server := &httptest.Server{
		Listener: listener{tcp, s}, EnableHTTP2: true,
		Config: &http.Server{Handler: s.injectFailures(s.routes()), ReadHeaderTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0)},
	}
	if s.config.TLS {
		server.StartTLS()
	} else {
		server.Start()
	}
	return server, nil
}

// Certificate is what a bot must trust when [Config.TLS] is set.
func (s *Server) Certificate() *x509.Certificate { return s.main.Certificate() }

func gatewayURL(of *httptest.Server) string {
	return "ws" + strings.TrimPrefix(of.URL, "http") + "/gateway"
}

// SilenceSockets makes every open connection lose all data in both directions, as
// when a router forgets it. New connections work.
func (s *Server) SilenceSockets() {
	s.Inject(Silence()) // so that the lost heartbeats are not held against the bot
	s.change(func() {
		for c := range s.sockets {
			c.silent.Store(true)
		}
	})
}

// SilentSockets counts the silenced connections that the bot has not closed.
func (s *Server) SilentSockets() (open int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for c := range s.sockets {
		if c.silent.Load() {
			open++
		}
	}
	return open
}

type listener struct {
	net.Listener
	server *Server
}

func (l listener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &socket{Conn: conn, server: l.server}
	l.server.change(func() { l.server.sockets[c] = struct{}{} })
	if l.server.ctx.Err() != nil {
		_ = conn.Close() // it came too late for Server.Close
	}
	return c, nil
}

// A socket is a TCP connection that can fall silent.
type socket struct {
	net.Conn
	server *Server
	silent atomic.Bool
}

func (c *socket) Read(data []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(data); err != nil || !c.silent.Load() {
			return n, err
		}
	}
}

func (c *socket) Write(data []byte) (int, error) {
	if c.silent.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

func (c *socket) Close() error {
	go c.server.change(func() { delete(c.server.sockets, c) }) // the caller may hold the lock
	return c.Conn.Close()
}
