package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errHandshake      = errors.New("the handshake did not finish")
	errDropped        = errors.New("the link dropped")
)

// interruptions carries ops 7 and 9 out of discordgo. Its logger, the only
// place to see them, is global: a process can have one gateway.
var interruptions = make(chan error, 1)

func init() {
	discordgo.APIVersion = "10"
	discordgo.Logger = interceptLog
}

// interceptLog ends discordgo's reading goroutine just before it acts on op 7,
// which can deadlock it, or on op 9, which it answers with an identify at once.
// It also ends the heartbeat goroutine after a failed write, because the reader
// already handles that, and a second Close could hit the next connection. Goexit is
// safe here: Open unlocks by defer, and no other lock is held. Nothing is logged,
// since the arguments hold tokens.
func interceptLog(_, _ int, format string, _ ...any) {
	switch {
	case strings.HasSuffix(format, "in response to Op7"):
		trySend(interruptions, errReconnect)
	case strings.HasSuffix(format, "in response to Op9"):
		trySend(interruptions, errInvalidSession)
	case !strings.HasPrefix(format, "error sending heartbeat to gateway"):
		return
	}
	runtime.Goexit()
}

// A link is one gateway session, over as many connections as resume it.
type link struct {
	client  *Client
	session *discordgo.Session

	resumeURL atomic.Pointer[url.URL] // nil until Discord has granted the session
	failures  int                     // connections in a row that ended before READY or RESUMED
}

func (c *Client) newLink(gatewayURL string, handle func(event string, data []byte)) *link {
	session, _ := discordgo.New(c.rest.token) // it never fails
	session.Client = &http.Client{Transport: fixedGateway(gatewayURL)}
	session.Identify.Intents = discordgo.IntentsGuilds | discordgo.IntentsGuildMessages | discordgo.IntentsDirectMessages
	session.ShardID, session.ShardCount = c.config.Shard, c.config.Shards
	session.StateEnabled, session.ShouldReconnectOnError = false, false
	session.SyncEvents = true                     // events are handled in the order of arrival
	session.LogLevel = discordgo.LogInformational // for interceptLog
	l := &link{client: c, session: session}
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" {
			var ready struct {
				URL string `json:"resume_gateway_url"`
			}
			_ = json.Unmarshal(event.RawData, &ready)
			resumeURL, _ := url.Parse(cmp.Or(ready.URL, gatewayURL)) // nil on error, which forces a new identify
			l.resumeURL.Store(resumeURL)
		}
		handle(event.Type, event.RawData)
	})
	return l
}

// A fixedGateway answers the one request that discordgo makes by itself, for
// the gateway's URL. The client has that already.
type fixedGateway string

func (g fixedGateway) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(fmt.Sprintf(`{"url":%q}`, g)))}, nil
}

// run connects, and returns why the connection ended.
func (l *link) run(ctx context.Context) error {
	l.failures++
	l.client.replaying.Store(true)
	connection, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	l.session.Dialer = newDialer(connection, l.resumeURL.Load(), l.client.timing.ackTimeout, hangUp)
	established := make(chan string, 1)
	defer l.session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" || event.Type == "RESUMED" {
			trySend(established, event.Type)
		}
	})()
	select {
	case <-interruptions: // meant for an earlier connection
	default:
	}

	opened := make(chan error, 1)
	go func() { opened <- l.session.Open() }() // it can deadlock, and is then abandoned
	handshake := time.NewTimer(l.client.timing.handshakeTimeout)
	defer handshake.Stop()
	defer l.client.connected.Store(false)
	var closed <-chan struct{} // nil until Open has returned, since its error says more
	for {
		select {
		case err := <-opened:
			if err != nil {
				return err
			}
			closed = connection.Done()
		case event := <-established:
			handshake.Stop()
			l.failures = 0
			l.client.connected.Store(true)
			l.client.log.Info("connected to the gateway", "event", event)
		case <-closed:
			return errDropped
		case <-handshake.C:
			return errHandshake
		case cause := <-interruptions:
			l.client.connected.Store(false)
			if errors.Is(cause, errReconnect) {
				_ = l.session.CloseWithCode(websocket.CloseServiceRestart) // keeps the right to resume
			} else {
				l.client.handlers.Go(func() { _ = l.session.Close() }) // it sleeps for a second
			}
			return cause
		case <-ctx.Done():
			if closed != nil {
				_ = l.session.Close()
			}
			return ctx.Err()
		}
	}
}

// resumable reports whether the session can go on after a connection ended in err.
func (l *link) resumable(err error) bool {
	const notAuthenticated, badSequence, timedOut, maxFailures = 4003, 4007, 4009, 3
	return l.resumeURL.Load() != nil && l.failures < maxFailures && !errors.Is(err, errHandshake) && !errors.Is(err, errInvalidSession) &&
		!websocket.IsCloseError(err, notAuthenticated, badSequence, timedOut)
}

// trySend sends a value unless the channel is full.
func trySend[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
