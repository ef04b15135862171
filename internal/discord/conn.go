package discord

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// newDialer returns a dialer of one watchedConn, which is cut when ctx ends. It goes to resumeURL if there is one.
func newDialer(ctx context.Context, resumeURL *url.URL, ackTimeout time.Duration, onClose func()) *websocket.Dialer {
	// discordgo always asks for its first URL, and this hook alone sees the request before it is dialled.
	proxy := func(req *http.Request) (*url.URL, error) {
		if resumeURL != nil {
			req.Host, req.URL.Host, req.URL.Path = resumeURL.Host, resumeURL.Host, resumeURL.Path
		}
		return http.ProxyFromEnvironment(req)
	}
	return &websocket.Dialer{Proxy: proxy, NetDial: func(network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		return &watchedConn{Conn: conn, ackTimeout: ackTimeout, onClose: onClose}, nil
	}}
}

// A watchedConn is the gateway's connection, under discordgo. The gateway answers
// all that the bot writes, so silence after a write is a dead link; discordgo
// would notice only after five heartbeats.
type watchedConn struct {
	net.Conn
	ackTimeout time.Duration
	onClose    func() // discordgo's Disconnect event may come twice, and does not say of which connection

	mu          sync.Mutex
	awaitingAck bool
}

func (c *watchedConn) Write(data []byte) (int, error) {
	c.setAwaitingAck(true, time.Now().Add(c.ackTimeout))
	return c.Conn.Write(data)
}

func (c *watchedConn) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data)
	if err != nil {
		_ = c.Conn.Close() // before discordgo can send close code 1000, which ends the session
	}
	c.setAwaitingAck(false, time.Time{})
	return n, err
}

func (c *watchedConn) setAwaitingAck(awaiting bool, deadline time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.awaitingAck != awaiting {
		c.awaitingAck = awaiting
		_ = c.SetReadDeadline(deadline)
	}
}

func (c *watchedConn) Close() error {
	c.onClose()
	return c.Conn.Close()
}
