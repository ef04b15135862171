package standin

import (
	"encoding/json"
	"fmt"
)

// A Fault is something that Discord may do to a gateway connection. Faults are
// not the bot's doing, so they are not rejections.
type Fault struct{ apply func(*gateway, *link) }

// CloseWith closes the connection with a code. 4007 and 4009 also end the session.
// What is behind 4004, or 4010 to 4014, does not pass: every later login gets it too.
func CloseWith(code int) Fault {
	return Fault{func(g *gateway, l *link) {
		if code == closeBadToken || closeBadShard <= code && code <= closeIntentNotGranted {
			g.stopCode = code
		}
		g.close(l, code, "")
	}}
}

// Drop ends the connection without a close frame.
func Drop() Fault {
	return Fault{func(_ *gateway, l *link) {
		l.queue(packet{kind: hangUp})
		l.mute()
	}}
}

// Reconnect sends op 7. Later events wait for the resume.
func Reconnect() Fault {
	return Fault{func(_ *gateway, l *link) {
		l.send(opReconnect, nil)
		l.detach()
	}}
}

// InvalidSession ends the session and sends op 9 with false.
func InvalidSession() Fault {
	return Fault{func(g *gateway, l *link) {
		g.endSession(l)
		l.send(opInvalidSession, false)
	}}
}

// Silence leaves the connection open, and never sends on it again.
func Silence() Fault {
	return Fault{func(_ *gateway, l *link) {
		l.silenced = l.session
		l.mute()
	}}
}

// LateHello sends Hello on a connection that [Silence] has kept waiting for it.
func LateHello() Fault {
	return Fault{func(g *gateway, l *link) {
		l.muted = false
		l.send(opHello, g.hello)
	}}
}

// AskHeartbeat sends op 1.
func AskHeartbeat() Fault {
	return Fault{func(_ *gateway, l *link) { l.send(opHeartbeat, nil) }}
}

// Acknowledge sends op 11, whether or not a heartbeat came.
func Acknowledge() Fault {
	return Fault{func(_ *gateway, l *link) { l.send(opHeartbeatAck, nil) }}
}

// Inject applies a fault to every open gateway connection now.
func (s *Server) Inject(f Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for l := range s.gateway.links {
		f.apply(&s.gateway, l)
	}
	s.changed.fire()
}

// InsteadOfHello gives the next connections one fault each, in place of Hello.
func (s *Server) InsteadOfHello(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.helloFaults = append(s.gateway.helloFaults, faults...)
}

// InsteadOfReady answers the next identifies or resumes with one fault each.
func (s *Server) InsteadOfReady(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.readyFaults = append(s.gateway.readyFaults, faults...)
}

// AfterReady follows the next READY or RESUMED events with one fault each.
func (s *Server) AfterReady(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.afterReadyFaults = append(s.gateway.afterReadyFaults, faults...)
}

// RepeatNext sends the next event twice.
func (s *Server) RepeatNext() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.repeatNext = true
}

// applyNextFault applies the first of the waiting faults, if there is one.
func (g *gateway) applyNextFault(waiting *[]Fault, l *link) bool {
	if len(*waiting) == 0 {
		return false
	}
	(*waiting)[0].apply(g, l)
	*waiting = (*waiting)[1:]
	return true
}

// CompressNext sends the next event as a zlib-compressed binary frame.
func (s *Server) CompressNext() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.compressNext = true
}

// Dispatch sends an event with any JSON as its data, whatever the bot's intents.
func (s *Server) Dispatch(event, data string) error {
	if !json.Valid([]byte(data)) {
		return fmt.Errorf("the data of %s is not JSON", event)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dispatch(event, 0, "", json.RawMessage(data))
	return nil
}

// GatewayStats counts what the bot has tried on the gateway, successful or not.
type GatewayStats struct {
	Connections, Identifies, Resumes, Heartbeats int

	ResumesAtWrongURL int  // not at READY's resume_gateway_url
	Registrations     int  // of commands
	Connected         bool // events reach the bot now
}

// Gateway returns the counts so far. [Server.Wait] can wait on them.
func (s *Server) Gateway() GatewayStats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.gateway.stats
	stats.Connected = s.gateway.connected()
	return stats
}
