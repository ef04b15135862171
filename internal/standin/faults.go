package standin

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// A Fault is something that Discord may do to a gateway connection. Faults are
// not the bot's doing, so they are not rejections.
type Fault func(*gateway, *link)

// CloseWith closes the connection with a code. 4007 and 4009 also end the session.
// The causes of 4004 and of 4010 to 4014 are permanent, so every later login gets the same code.
func CloseWith(code int) Fault {
	return func(g *gateway, l *link) {
		if code == closeBadToken || closeBadShard <= code && code <= closeIntentNotGranted {
			g.stopCode = code
		}
		g.close(l, code, "")
	}
}

// Drop ends the connection without a close frame.
func Drop() Fault {
	return func(_ *gateway, l *link) {
		l.queue(packet{kind: hangUp})
		l.mute()
	}
}

// Reconnect sends op 7. Later events wait for the resume.
func Reconnect() Fault {
	return func(_ *gateway, l *link) {
		l.send(opReconnect, nil)
		l.detach()
	}
}

// InvalidSession ends the session and sends op 9 with false.
func InvalidSession() Fault {
	return func(g *gateway, l *link) {
		g.endSession(l)
		l.send(opInvalidSession, false)
	}
}

// Silence leaves the connection open, and never sends on it again.
func Silence() Fault {
	return func(_ *gateway, l *link) { l.mute() }
}

// LateHello sends Hello on a connection that [Silence] has kept waiting for it.
func LateHello() Fault {
	return func(g *gateway, l *link) {
		l.muted = false
		l.send(opHello, g.hello)
	}
}

// SendOp sends an op with no data: 1 asks for a heartbeat, and 11 acknowledges one.
func SendOp(op int) Fault {
	return func(_ *gateway, l *link) { l.send(op, nil) }
}

// Ping sends a WebSocket ping, which is no heartbeat and has no op.
func Ping() Fault {
	return func(_ *gateway, l *link) { l.queue(packet{kind: websocket.PingMessage}) }
}

// Inject applies a fault to every open gateway connection now.
func (s *Server) Inject(f Fault) {
	s.change(func() {
		for l := range s.gateway.links {
			f(&s.gateway, l)
		}
	})
}

// InsteadOfHello gives the next connections one fault each, in place of Hello.
func (s *Server) InsteadOfHello(faults ...Fault) { s.queueFaults(&s.gateway.helloFaults, faults) }

// InsteadOfReady answers the next identifies or resumes with one fault each.
func (s *Server) InsteadOfReady(faults ...Fault) { s.queueFaults(&s.gateway.readyFaults, faults) }

// AfterReady follows the next READY or RESUMED events with one fault each.
func (s *Server) AfterReady(faults ...Fault) { s.queueFaults(&s.gateway.afterReadyFaults, faults) }

func (s *Server) queueFaults(waiting *[]Fault, faults []Fault) {
	s.change(func() { *waiting = append(*waiting, faults...) })
}

// applyNextFault applies the first of the waiting faults, if there is one.
func (g *gateway) applyNextFault(waiting *[]Fault, l *link) bool {
	if len(*waiting) == 0 {
		return false
	}
	(*waiting)[0](g, l)
	*waiting = (*waiting)[1:]
	return true
}

// RewriteNext replaces the next event's frame, so that it can be repeated, compressed
// or given other fields. What is not JSON goes out as a binary frame.
func (s *Server) RewriteNext(rewrite func(frame []byte) (frames [][]byte)) {
	s.change(func() { s.gateway.rewriteNext = rewrite })
}

// Dispatch sends an event with any JSON as its data, whatever the bot's intents.
func (s *Server) Dispatch(event, data string) {
	s.change(func() { s.dispatch(event, 0, "", json.RawMessage(data)) })
}

// SpendIdentifies takes from the day's budget, as other processes with the token would.
func (s *Server) SpendIdentifies(n int) {
	s.change(func() { s.gateway.identified = append(s.gateway.identified, slices.Repeat([]time.Time{s.now()}, n)...) })
}

// GatewayStats counts what the bot has tried on the gateway, successful or not.
type GatewayStats struct {
	Connections, Identifies, Resumes, Heartbeats, Pongs int

	Registrations int  // of commands
	Connected     bool // events reach the bot now
}

// Gateway returns the counts so far. [Server.Wait] can wait on them.
func (s *Server) Gateway() GatewayStats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.gateway.stats
	stats.Connected = s.gateway.connected()
	return stats
}
