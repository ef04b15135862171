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

// A watchedConn is the gateway's connection, under discordgo. It drops a link that does
// not acknowledge a heartbeat, which discordgo would notice only after five.
//
// Under TLS it cannot see what is written. But a heartbeat is written while a read is
// waiting, and a pong, which gets no answer, is written by the reader between two reads.
type watchedConn struct {
	net.Conn
	ackTimeout time.Duration
	onClose    func() // discordgo's Disconnect event may come twice, and does not say of which connection

	mu   sync.Mutex
	idle bool // a read is waiting, with no deadline yet
}

func (c *watchedConn) Write(data []byte) (int, error) {
	c.mu.Lock()
	if c.idle {
		c.idle = false
		_ = c.SetReadDeadline(time.Now().Add(c.ackTimeout))
	}
	c.mu.Unlock()
	return c.Conn.Write(data)
}

func (c *watchedConn) Read(data []byte) (int, error) {
	c.setIdle(true)
	defer c.setIdle(false)
	n, err := c.Conn.Read(data)
	if err != nil {
		_ = c.Conn.Close() // before discordgo can send close code 1000, which ends the session
	}
	return n, err
}

func (c *watchedConn) setIdle(idle bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.idle = idle
	_ = c.SetReadDeadline(time.Time{})
}

func (c *watchedConn) Close() error {
	c.onClose()
	return c.Conn.Close()
}
