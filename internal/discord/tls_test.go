//go:debug x509usefallbackroots=1

package discord

import (
	"context"
	"crypto/x509"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hintline/bot"
	"hintline/games"
	"hintline/games/all"
	"hintline/internal/monitor"
	"hintline/internal/standin"
	"hintline/internal/testkit/dbtest"
	"hintline/storage"
)

var trustStandIn sync.Once

// awaitHealth waits until /healthz answers with a status, and a body that holds a phrase.
func (r *rig) awaitHealth(status int, phrase string) {
	r.Helper()
	metrics := monitor.New()
	metrics.Watch(monitor.Probes{
		Connected: r.client.Connected, Problem: r.client.Problem, Database: func(context.Context) error { return nil },
	})
	for ctx := r.ctx(); ; r.check(sleep(ctx, time.Millisecond)) {
		page := httptest.NewRecorder()
		metrics.Handler().ServeHTTP(page, httptest.NewRequestWithContext(ctx, http.MethodGet, "/healthz", nil))
		if page.Code == status && strings.Contains(page.Body.String(), phrase) {
			return
		}
	}
}

// The whole bot runs here, in this process so that the test can shorten its timeouts.
func TestTheBotOutlivesSilentConnectionsOverTLSAndHTTP2(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{TLS: true, HeartbeatInterval: time.Second})
	trustStandIn.Do(func() {
		roots := x509.NewCertPool()
		roots.AddCert(r.discord.Certificate())
		x509.SetFallbackRoots(roots)
	})
	store, err := storage.Open(t.Context(), storage.Config{URL: dbtest.URL(t), Now: time.Now})
	r.check(err)
	t.Cleanup(func() { _ = store.Close() })
	r.client.config.Bot = bot.New(bot.Config{Games: all.Games, Store: store, Runner: games.NewRunner(games.RunnerConfig{Timeout: time.Minute})})
	r.client.timing.pings = http.HTTP2Config{SendPingTimeout: 100 * time.Millisecond, PingTimeout: time.Second}
	r.client.timing.ackTimeout = time.Second
	r.connect()

	solve := func() {
		t.Helper()
		protocol := make(chan string, 1)
		r.discord.FailNext("/callback", func(w http.ResponseWriter, req *http.Request, next http.Handler) {
			protocol <- req.Proto
			next.ServeHTTP(w, req)
		})
		m := r.reply(r.sent(r.ann.Slash(r.ctx(), "solve", nil, standin.File{Name: "a.txt", Data: []byte("x.1.x")})))
		if got := <-protocol; got != "HTTP/2.0" || !strings.Contains(m.Content, "R2×2") || len(m.Attachments) != 1 {
			t.Errorf("over %s: got %q", got, m.Content)
		}
	}
	solve()
	before := r.discord.Gateway()
	r.discord.InsteadOfHello(standin.Silence())
	r.discord.SilenceSockets()
	r.awaitHealth(http.StatusServiceUnavailable, `"gateway":false`)
	r.awaitGateway(func(now standin.GatewayStats) bool {
		return r.discord.SilentSockets() == 0 && now.Connections > before.Connections
	})
	r.discord.Inject(standin.LateHello())
	r.awaitHealth(http.StatusOK, "")
	solve()
	if now := r.discord.Gateway(); now.Identifies != before.Identifies {
		t.Errorf("the session was not resumed: %+v", now)
	}
}

func TestHealthIsBadWhileResponsesFail(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.awaitHealth(http.StatusOK, `{"gateway":true,"database":true}`)
	r.discord.FailNext("/callback", slices.Repeat([]standin.Failure{standin.ServerError(http.StatusBadGateway)}, 3*maxTries)...)
	for range 3 {
		r.askAndLeave()
	}
	r.awaitHealth(http.StatusServiceUnavailable, "responses are not reaching Discord")
	r.ask()
	r.awaitHealth(http.StatusOK, "")
}

func TestPingsAreOnByDefault(t *testing.T) {
	pings := New(Config{}).rest.http.Transport.(*http.Transport).HTTP2
	if pings.SendPingTimeout <= 0 || pings.SendPingTimeout+pings.PingTimeout > 15*time.Second {
		t.Errorf("got %+v", pings)
	}
}
