package discord

import (
	"context"
	"errors"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errStuck          = errors.New("the handshake did not finish")
	errDropped        = errors.New("the link dropped")
)

// interruptions carries ops 7 and 9 out of discordgo. Its logger, the only
// place to see them, is global: a process can have one gateway.
var interruptions = make(chan error, 1)

func init() {
	discordgo.APIVersion = "10"
	discordgo.Logger = intercept
}

// intercept ends discordgo's reading goroutine just before it acts on op 7,
// which can deadlock it, or on op 9, which it answers with an identify at once.
// It ends a heartbeat that could not be sent too: the reader deals with that,
// and a second Close could fall on the next connection. Open unlocks by defer,
// and no other lock is held. Nothing is logged: the arguments hold tokens.
func intercept(_, _ int, format string, _ ...any) {
	var cause error
	switch {
	case strings.HasSuffix(format, "in response to Op7"):
		cause = errReconnect
	case strings.HasSuffix(format, "in response to Op9"):
		cause = errInvalidSession
	case strings.HasPrefix(format, "error sending heartbeat to gateway"):
		runtime.Goexit()
	default:
		return
	}
	select {
	case interruptions <- cause:
	default:
	}
	runtime.Goexit()
}

// A link is one gateway session, over as many connections as resume it.
type link struct {
	client  *Client
	session *discordgo.Session
	ready   atomic.Bool // Discord has granted the session
	greeted chan string // READY or RESUMED

	stuck bool // Open never returned, so Close would not either

	mu   sync.Mutex
	conn *watchedConn
	cut  bool // no more is to be dialled
}

// A watchedConn tells when it is closed. discordgo's Disconnect event may come
// twice, and does not say of which connection.
type watchedConn struct {
	net.Conn
	once   sync.Once
	closed chan struct{}
}

func (c *watchedConn) Close() error {
	c.once.Do(func() { close(c.closed) })
	return c.Conn.Close()
}

func (c *Client) newLink(ctx context.Context, handle func(event string, data []byte)) *link {
	session, _ := discordgo.New(c.rest.token) // it never fails
	l := &link{client: c, session: session, greeted: make(chan string, 1)}
	session.Client = c.rest.asBot().relay(ctx)
	session.Dialer = &websocket.Dialer{NetDialContext: l.dial, Proxy: http.ProxyFromEnvironment, HandshakeTimeout: c.timing.open}
	session.Identify.Intents = discordgo.IntentsGuilds | discordgo.IntentsDirectMessages
	session.ShardID, session.ShardCount = c.config.Shard, c.config.Shards
	session.StateEnabled, session.ShouldReconnectOnError = false, false
	session.LogLevel = discordgo.LogInformational // for intercept
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" || event.Type == "RESUMED" {
			l.ready.Store(true)
			select {
			case l.greeted <- event.Type:
			default:
			}
		}
		handle(event.Type, event.RawData)
	})
	return l
}

func (l *link) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cut {
		return nil, errors.Join(errStuck, conn.Close())
	}
	l.conn = &watchedConn{Conn: conn, closed: make(chan struct{})}
	return l.conn, nil
}

// run connects, and returns why the connection ended.
func (l *link) run(ctx context.Context) error {
	select {
	case stale := <-interruptions:
		l.client.log.Debug("ignoring what a closed connection was told", "cause", stale)
	default:
	}
	select {
	case <-l.greeted: // on that connection too
	default:
	}
	opened := make(chan error, 1)
	go func() { opened <- l.session.Open() }()
	handshake := time.NewTimer(l.client.timing.open)
	defer handshake.Stop()
	defer l.client.connected.Store(false)
	var greeted <-chan string
	var dropped <-chan struct{}
	for {
		select {
		case err := <-opened:
			if err != nil {
				return err
			}
			greeted, dropped = l.greeted, l.conn.closed // Open has done dialling
		case event := <-greeted:
			handshake.Stop()
			l.client.connected.Store(true)
			l.client.log.Info("connected to the gateway", "event", event)
		case <-dropped:
			return errDropped
		case cause := <-interruptions:
			l.client.connected.Store(false)
			if errors.Is(cause, errReconnect) {
				_ = l.session.CloseWithCode(websocket.CloseServiceRestart) // keeps the right to resume
			}
			return cause
		case <-handshake.C:
			if dropped == nil {
				l.giveUp(opened)
			}
			return errStuck
		case <-ctx.Done():
			if dropped == nil {
				l.giveUp(opened)
			}
			return ctx.Err()
		}
	}
}

// resumable reports whether the session can go on after a connection ended in err.
func (l *link) resumable(err error) bool {
	const badSequence, timedOut = 4007, 4009
	return l.ready.Load() && !errors.Is(err, errStuck) && !errors.Is(err, errInvalidSession) &&
		!websocket.IsCloseError(err, badSequence, timedOut)
}

// giveUp cuts the connection under an Open that has not returned. If Open then
// does, it may have just succeeded, and the session is closed as usual.
func (l *link) giveUp(opened <-chan error) {
	l.mu.Lock()
	l.cut = true
	if l.conn != nil {
		_ = l.conn.Close()
	}
	l.mu.Unlock()
	select {
	case <-opened: //nolint:errcheck // only that it returned matters
	case <-time.After(time.Second):
		l.stuck = true
	}
}

// abandon closes the link without waiting: discordgo sleeps a second in Close.
func (l *link) abandon() { l.client.work.track(l.close) }

func (l *link) close() {
	if l != nil && !l.stuck {
		_ = l.session.Close()
	}
}
