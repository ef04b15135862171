package standin

import (
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

const (
	defaultHeartbeat = 41250 * time.Millisecond
	maxFrameSize     = 4096
	outboxSize       = 4 * backlogSize
	closeGrace       = time.Second // for the bot to answer a close frame
)

// A link is one websocket connection. Its outbox lets the server send without
// waiting for the bot while it holds the lock.
type link struct {
	conn        *websocket.Conn
	outbox      chan packet
	session     *session // kept after a detach, since a normal close still ends it
	atResumeURL bool
	muted       bool // nothing more is sent or read
}

// A packet is a websocket message, or with kind hangUp the end of the connection.
type packet struct {
	kind int
	data []byte
}

const hangUp = 0

type frame struct {
	Op    int             `json:"op"`
	Data  json.RawMessage `json:"d"`
	Seq   int             `json:"s,omitempty"`
	Event string          `json:"t,omitempty"`
}

func (l *link) queue(p packet) {
	if l.muted {
		return
	}
	select {
	case l.outbox <- p:
	default: // the bot has stopped reading
		l.mute()
		_ = l.conn.Close()
	}
}

func (l *link) send(op int, data any) {
	l.queue(packet{websocket.TextMessage, encode(frame{Op: op, Data: encode(data)})})
}

func (l *link) close(code int, reason string) {
	l.queue(packet{websocket.CloseMessage, websocket.FormatCloseMessage(code, reason)})
	l.mute()
	l.session = nil // whatever code the bot answers with, Discord has closed first
}

func (l *link) mute() {
	l.muted = true
	l.detach()
}

// detach leaves the link's session to collect events until it is resumed.
func (l *link) detach() {
	if l.session != nil && l.session.link == l {
		l.session.link = nil
	}
}

func (l *link) writeAll(done <-chan struct{}) {
	defer l.conn.Close()
	for {
		select {
		case <-done:
			return
		case p := <-l.outbox:
			if p.kind == hangUp || l.conn.WriteMessage(p.kind, p.data) != nil {
				return
			}
			if p.kind == websocket.CloseMessage {
				// Closing at once could reset the connection before the code is read.
				select {
				case <-done:
				case <-time.After(closeGrace):
				}
				return
			}
		}
	}
}

func (l *link) read() ([]byte, error) {
	_, r, err := l.conn.NextReader()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, maxFrameSize+1))
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	resumeHost := s.resumes.Listener.Addr().String()
	l := &link{conn: conn, outbox: make(chan packet, outboxSize), atResumeURL: conn.LocalAddr().String() == resumeHost && r.Host == resumeHost}
	if !s.addLink(l, r.URL.Query()) {
		return
	}
	defer s.running.Done()
	done := make(chan struct{})
	defer close(done)
	s.running.Go(func() { l.writeAll(done) })
	conn.SetPongHandler(func(string) error {
		s.change(func() { s.gateway.stats.Pongs++ })
		return nil
	})
	// A close frame is answered below, once it is known whether the session has ended.
	conn.SetCloseHandler(func(int, string) error { return nil })

	heartbeatTimeout := max(2*s.config.HeartbeatInterval, 10*time.Second)
	watchdog := time.AfterFunc(heartbeatTimeout, func() { s.timeOut(l) })
	defer watchdog.Stop()
	for {
		data, err := l.read()
		if err != nil {
			s.removeLink(l, err)
			_ = conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Now().Add(closeGrace))
			return
		}
		if heartbeat := s.receive(l, data); heartbeat {
			watchdog.Reset(heartbeatTimeout)
		}
	}
}
