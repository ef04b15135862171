// Package standin is a strict Discord on loopback: the gateway, REST v10 and the
// attachment host on one port, and the gateway again on another, for resumes.
//
// A bot connects with [Server.URL] and [Server.Token]. A [Person] then uses the
// bot as someone would in Discord's client. Whatever Discord would refuse is
// refused with Discord's own code, and listed by [Server.Rejections].
//
// It also refuses, as an invalid body, what Discord takes but the bot has no need of:
// an edit that keeps parts of the old message, a message whose text alone decides who
// is pinged, and the kinds of option and component that are not modelled here.
//
// The package shares no types with the bot or its Discord library, so that a
// mistake in either cannot hide by being made on both sides of the wire.
package standin

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http/httptest"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Config adjusts a server. The zero value is ready to use.
type Config struct {
	// ResponseWindow is the time allowed for a first response: 3 s unless set.
	ResponseWindow time.Duration
	// HeartbeatInterval is what Hello asks for: 41.25 s unless set.
	HeartbeatInterval time.Duration
	// IdentifyInterval is the least time between identifies. Discord's is 5 s;
	// here there is none unless set, so that a bot can be restarted at once.
	IdentifyInterval time.Duration
	// History is how many messages, interactions and rejections are remembered,
	// of each: 5000 unless set. Older ones are forgotten, with their files.
	History int
	// GlobalLimit is how many requests with the bot's token a second may hold.
	// Discord's is 50; here there is none unless set.
	GlobalLimit int
	// Latency is added to each REST request, half on the way in and half on the way out.
	Latency time.Duration
	// FixedIDs numbers the bot, people, guilds, channels and roles in order of
	// creation, so that a database still fits them after a restart.
	FixedIDs bool
	// TLS serves HTTPS, with HTTP/2 for REST, under [Server.Certificate].
	TLS bool
	// Observe, if set, is given the method, path and JSON of each REST request that arrives whole.
	Observe func(method, path string, payload []byte)
}

// A Server is one Discord with one bot. It is safe for concurrent use.
type Server struct {
	config  Config
	main    *httptest.Server
	resumes *httptest.Server // at resume_gateway_url
	token   string
	bot     User
	running sync.WaitGroup
	ctx     context.Context // ends at Close
	stop    context.CancelFunc

	mu           sync.Mutex // guards all below, and everything reachable from it
	skew         time.Duration
	lastFixedID  uint64
	settings     ApplicationSettings
	sockets      map[*socket]struct{}
	authorizedAt []time.Time // of the last second's requests with the token
	lastID       uint64
	changed      signal
	people       map[string]*account // by name
	accounts     map[string]*account // by ID
	guilds       []*Guild
	channels     map[string]*Channel
	commands     map[string][]Command              // by guild ID; "" is the global set
	messages     *simplelru.LRU[string, *message]  // by ID
	exchanges    *simplelru.LRU[string, *Exchange] // by token
	rejections   []Rejection
	failures     []pendingFailure
	gateway      gateway
}

// Start serves on free loopback ports until Close.
func Start(config Config) (*Server, error) {
	config.ResponseWindow = cmp.Or(config.ResponseWindow, 3*time.Second)
	config.HeartbeatInterval = cmp.Or(config.HeartbeatInterval, defaultHeartbeat)
	config.History = cmp.Or(config.History, 5000)

	s := &Server{
		config:    config,
		token:     "standin." + rand.Text(),
		settings:  ApplicationSettings{Scopes: []string{"applications.commands", "bot"}, Permissions: Usual, Public: true},
		sockets:   map[*socket]struct{}{},
		people:    map[string]*account{},
		accounts:  map[string]*account{},
		channels:  map[string]*Channel{},
		commands:  map[string][]Command{},
		messages:  newHistory[*message](config.History),
		exchanges: newHistory[*Exchange](config.History),
		gateway:   gateway{links: map[*link]struct{}{}, hello: map[string]int64{"heartbeat_interval": config.HeartbeatInterval.Milliseconds()}},
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.bot = User{ID: s.newLastingID(), Username: "Hintline", Discriminator: "0", Bot: true}
	var err error
	if s.main, err = s.listen(); err != nil {
		return nil, err
	}
	if s.resumes, err = s.listen(); err != nil {
		s.main.Close()
		return nil, err
	}
	return s, nil
}

// Close drops every connection and ends every wait. It may be called again.
func (s *Server) Close() {
	s.mu.Lock()
	s.stop()
	for c := range s.sockets {
		_ = c.Conn.Close()
	}
	s.mu.Unlock()
	s.main.Close()
	s.resumes.Close()
	s.running.Wait()
}

// URL is the scheme and host of REST and of attachments.
func (s *Server) URL() string { return s.main.URL }

// Token is the bot's token, without the "Bot " prefix.
func (s *Server) Token() string { return s.token }

// Bot is the bot's user. Its ID is also the application's.
func (s *Server) Bot() User { return s.bot }

// Advance moves the server's clock forward, which ages response windows, tokens,
// nonces, attachment links and daily budgets without anyone waiting.
func (s *Server) Advance(d time.Duration) { s.change(func() { s.skew += d }) }

// change edits the server's state under its lock, and wakes those who wait on it.
func (s *Server) change(edit func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit()
	s.changed.fire()
}

// Now is the time on the server's clock.
func (s *Server) Now() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now()
}

func (s *Server) now() time.Time { return time.Now().Add(s.skew) }

// newID makes a snowflake. It holds the real time, which a bot may read from it.
func (s *Server) newID() string {
	const epoch = 1420070400000
	s.lastID = max(s.lastID+1, uint64(time.Now().UnixMilli()-epoch)<<22)
	return strconv.FormatUint(s.lastID, 10)
}

// newLastingID makes the snowflake of something that a bot may store for good.
func (s *Server) newLastingID() string {
	if !s.config.FixedIDs {
		return s.newID()
	}
	s.lastFixedID++
	return strconv.FormatUint(1<<59+s.lastFixedID<<22, 10)
}

// Wait returns once done reports true, asking again after each change to messages,
// commands, guilds, rejections or the gateway.
func (s *Server) Wait(ctx context.Context, done func() bool) error {
	return s.await(ctx, &s.changed, done)
}

// WaitReady returns once the bot is on the gateway and has registered commands.
func (s *Server) WaitReady(ctx context.Context) error {
	return s.Wait(ctx, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.gateway.connected() && s.gateway.stats.Registrations > 0
	})
}

func (s *Server) await(ctx context.Context, change *signal, done func() bool) error {
	for {
		s.mu.Lock()
		next := change.next()
		s.mu.Unlock()
		if done() {
			return nil
		}
		select {
		case <-next:
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-s.ctx.Done():
			return errors.New("the stand-in is closed")
		}
	}
}

// A signal wakes all who wait for the next change. Unlike a sync.Cond, it can be
// awaited in a select.
type signal struct{ waiting chan struct{} }

func (g *signal) next() <-chan struct{} {
	if g.waiting == nil {
		g.waiting = make(chan struct{})
	}
	return g.waiting
}

func (g *signal) fire() {
	if g.waiting != nil {
		close(g.waiting)
		g.waiting = nil
	}
}
