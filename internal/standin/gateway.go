package standin

import (
	"crypto/rand"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	closeUnknownOp        = 4001
	closeDecodeError      = 4002
	closeBadToken         = 4004
	closeIdentifiedTwice  = 4005
	closeBadSequence      = 4007
	closeTimedOut         = 4009
	closeBadShard         = 4010
	closeBadVersion       = 4012
	closeBadIntents       = 4013
	closeIntentNotGranted = 4014
)

const (
	intentGuilds         = 1 << 0
	intentGuildMessages  = 1 << 9
	intentDirectMessages = 1 << 12
	privilegedIntents    = 1<<1 | 1<<8 | 1<<15
	knownIntents         = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25
)

const (
	day            = 24 * time.Hour
	backlogSize    = 1024 // events that a resume can replay
	identifyBudget = 1000 // a day; one more resets the token
)

type gateway struct {
	links            map[*link]struct{}
	hello            map[string]int64
	sessions         []*session
	identified       []time.Time
	tokenReset       bool
	stopCode         int // a fatal close code, which every later login gets too
	stats            GatewayStats
	helloFaults      []Fault
	readyFaults      []Fault
	afterReadyFaults []Fault // each follows a READY or RESUMED
	rewriteNext      func([]byte) [][]byte
}

// A session outlives its link, so that it can be resumed on another.
type session struct {
	id      string
	intents int
	shard   [2]int // its number and the shard count
	seq     int
	backlog [][]byte // the frames up to seq
	link    *link
}

func (g *gateway) connected() bool {
	return slices.ContainsFunc(g.sessions, func(s *session) bool { return s.link != nil })
}

// endSession ends the link's session for good.
func (g *gateway) endSession(l *link) {
	g.sessions = slices.DeleteFunc(g.sessions, func(s *session) bool { return s == l.session })
	l.session = nil
}

func (g *gateway) close(l *link, code int, reason string) {
	if code == closeBadSequence || code == closeTimedOut {
		g.endSession(l)
	}
	l.close(code, reason)
}

// rejectLink closes a link for something that the bot did wrong.
func (s *Server) rejectLink(l *link, code int, reason string) {
	s.reject(Rejection{Route: "gateway", Code: code, Reason: reason})
	s.gateway.close(l, code, reason)
}

// rejectSession answers a login that the bot should not have sent with op 9.
func (s *Server) rejectSession(l *link, reason string) {
	s.reject(Rejection{Route: "gateway", Code: opInvalidSession, Reason: reason})
	l.send(opInvalidSession, false)
}

// addLink takes on a new link and counts it as running, unless the server is closed.
func (s *Server) addLink(l *link, query url.Values) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return false
	}
	defer s.changed.fire()
	s.running.Add(1)
	g := &s.gateway
	g.links[l] = struct{}{}
	g.stats.Connections++
	switch {
	case query.Get("v") != "10":
		s.rejectLink(l, closeBadVersion, "Invalid API version.")
	case query.Get("encoding") != "json":
		s.rejectLink(l, closeDecodeError, "The encoding must be json.")
	case !g.applyNextFault(&g.helloFaults, l):
		l.send(opHello, g.hello)
	}
	return true
}

func (s *Server) removeLink(l *link, cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if websocket.IsCloseError(cause, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		s.gateway.endSession(l)
	}
	l.mute()
	delete(s.gateway.links, l)
	s.changed.fire()
}

func (s *Server) timeOut(l *link) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !l.muted {
		s.rejectLink(l, closeTimedOut, "Session timed out.")
	}
}

// receive acts on a frame from the bot, and reports whether it was a heartbeat.
func (s *Server) receive(l *link, data []byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l.muted {
		return false
	}
	defer s.changed.fire()
	var f frame
	switch {
	case len(data) > maxFrameSize || json.Unmarshal(data, &f) != nil:
		s.rejectLink(l, closeDecodeError, "Error while decoding payload.")
	case f.Op == opHeartbeat:
		s.gateway.stats.Heartbeats++
		l.send(opHeartbeatAck, nil)
		return true
	case f.Op == opIdentify || f.Op == opResume:
		s.logIn(l, f)
	default:
		s.rejectLink(l, closeUnknownOp, "Unknown opcode.")
	}
	return false
}

// login is the data of Identify or of Resume.
type login struct {
	Token     string  `json:"token"`
	Intents   *int    `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Seq       int     `json:"seq"`
}

func (s *Server) logIn(l *link, f frame) {
	g := &s.gateway
	if f.Op == opIdentify {
		g.stats.Identifies++
	} else {
		g.stats.Resumes++
	}
	var d login
	switch {
	case json.Unmarshal(f.Data, &d) != nil:
		s.rejectLink(l, closeDecodeError, "Error while decoding payload.")
	case l.session != nil:
		s.rejectLink(l, closeIdentifiedTwice, "Already authenticated.")
	case strings.TrimPrefix(d.Token, "Bot ") != s.token || g.tokenReset:
		s.rejectLink(l, closeBadToken, "Authentication failed.")
	case f.Op == opResume && !l.atResumeURL:
		s.rejectSession(l, "Resumed at another URL than resume_gateway_url.")
	case f.Op == opIdentify && !s.spendIdentify(l):
	case g.stopCode != 0:
		g.close(l, g.stopCode, "")
	case g.applyNextFault(&g.readyFaults, l):
	case f.Op == opIdentify:
		s.identify(l, d)
	default:
		s.resume(l, d)
	}
}

func (s *Server) identifiesToday() []time.Time {
	s.gateway.identified = timesAfter(s.gateway.identified, s.now().Add(-day))
	return s.gateway.identified
}

// spendIdentify counts an identify, however it is going to be answered, and reports whether it was allowed.
func (s *Server) spendIdentify(l *link) bool {
	spent := s.identifiesToday()
	s.gateway.identified = append(s.gateway.identified, s.now())
	switch {
	case len(spent) >= identifyBudget:
		s.gateway.tokenReset = true
		s.rejectLink(l, closeBadToken, "The identify budget is spent, and the token was reset.")
	case len(spent) > 0 && s.now().Sub(spent[len(spent)-1]) < s.config.IdentifyInterval:
		s.rejectSession(l, "Identified too soon after the last time.")
	default:
		return true
	}
	return false
}

func (s *Server) identify(l *link, d login) {
	switch shard := valueOr(d.Shard, [2]int{0, 1}); {
	case d.Intents == nil || *d.Intents&^knownIntents != 0:
		s.rejectLink(l, closeBadIntents, "Invalid intent(s).")
	case *d.Intents&privilegedIntents != 0:
		s.rejectLink(l, closeIntentNotGranted, "Disallowed intent(s).")
	case shard[0] < 0 || shard[0] >= shard[1]:
		s.rejectLink(l, closeBadShard, "Invalid shard.")
	default:
		s.startSession(l, *d.Intents, shard)
		s.gateway.applyNextFault(&s.gateway.afterReadyFaults, l)
	}
}

func (s *Server) startSession(l *link, intents int, shard [2]int) {
	g, started := &s.gateway, &session{id: rand.Text(), intents: intents, shard: shard, link: l}
	l.session = started
	g.sessions = slices.DeleteFunc(g.sessions, func(old *session) bool { return old.link == nil && old.shard == shard })
	g.sessions = append(g.sessions, started)

	joined := slices.DeleteFunc(slices.Clone(s.guilds), func(guild *Guild) bool { return !guild.hasBot || guild.Shard(shard[1]) != shard[0] })
	pending := []wireGuild{}
	for _, guild := range joined {
		pending = append(pending, wireGuild{ID: guild.id, Unavailable: true})
	}
	g.deliver(started, "READY", map[string]any{
		"v": 10, "user": s.bot, "application": s.application(), "guilds": pending, "session_id": started.id, "resume_gateway_url": gatewayURL(s.resumes),
	})
	if intents&intentGuilds != 0 {
		for _, guild := range joined {
			g.deliver(started, "GUILD_CREATE", wireGuild{ID: guild.id, Name: guild.name})
		}
	}
}

func (s *Server) resume(l *link, d login) {
	g := &s.gateway
	i := slices.IndexFunc(g.sessions, func(old *session) bool { return old.id == d.SessionID })
	if i < 0 || g.sessions[i].seq-d.Seq > len(g.sessions[i].backlog) {
		// Not a rejection: a bot cannot know that its session is gone.
		l.send(opInvalidSession, false)
		return
	}
	resumed := g.sessions[i]
	if resumed.link != nil {
		Drop()(g, resumed.link)
	}
	resumed.link, l.session = l, resumed
	if d.Seq > resumed.seq {
		s.rejectLink(l, closeBadSequence, "Invalid seq.")
		return
	}
	for _, missed := range resumed.backlog[len(resumed.backlog)-(resumed.seq-d.Seq):] {
		l.queue(packet{websocket.TextMessage, missed})
	}
	g.deliver(resumed, "RESUMED", struct{}{})
	g.applyNextFault(&g.afterReadyFaults, l)
}
