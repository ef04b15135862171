package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hintline/bot/chat"
	"hintline/internal/standin"
)

// Tests that meet op 7 or op 9 are not parallel: see interruptions.

func (r *rig) awaitGateway(done func(standin.GatewayStats) bool) {
	r.Helper()
	r.check(r.discord.Wait(r.ctx(), func() bool { return done(r.discord.Gateway()) }))
}

// recoversFrom strikes a working link, and checks that the bot answers again.
func (r *rig) recoversFrom(fault standin.Fault, identifies int) {
	r.Helper()
	before := r.discord.Gateway()
	r.discord.Inject(fault)
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Connected && now.Connections > before.Connections })
	r.ask()
	if got := r.discord.Gateway().Identifies - before.Identifies; got != identifies {
		r.Errorf("it took %d identifies, want %d", got, identifies)
	}
}

func paced(t *testing.T) *rig { return newRig(t, standin.Config{IdentifyInterval: 4 * time.Second}) }

func TestADroppedLinkIsResumed(t *testing.T) {
	t.Parallel()
	r := paced(t).connect()
	for _, codes := range [][2]int{{4000, 4001}, {4002, 4005}, {4008, 4000}} {
		r.discord.InsteadOfReady(standin.CloseWith(codes[0]), standin.CloseWith(codes[1]))
		r.recoversFrom(standin.Drop(), 0)
	}
	r.recoversFrom(standin.CloseWith(4000), 0)
	r.nothingRejected()
}

func TestARefusedResumeIsGivenUp(t *testing.T) {
	t.Parallel()
	r := paced(t).connect()
	r.discord.InsteadOfReady(standin.CloseWith(4000), standin.Drop(), standin.CloseWith(4000))
	r.recoversFrom(standin.Drop(), 1)
	r.discord.InsteadOfReady(standin.CloseWith(4003))
	r.recoversFrom(standin.Drop(), 1)
	if stats := r.discord.Gateway(); stats.Resumes != 4 {
		t.Errorf("got %+v", stats)
	}
	r.nothingRejected()
}

func TestOps7And9AtAnyMoment(t *testing.T) {
	r := paced(t)
	r.discord.InsteadOfHello(standin.Reconnect(), standin.InvalidSession())
	r.discord.InsteadOfReady(standin.Reconnect(), standin.InvalidSession())
	r.connect().ask()
	r.recoversFrom(standin.Reconnect(), 0)
	r.recoversFrom(standin.InvalidSession(), 1)
	r.discord.InsteadOfReady(standin.CloseWith(4007))
	r.recoversFrom(standin.CloseWith(4000), 1)
	r.recoversFrom(standin.CloseWith(4009), 1)
	r.nothingRejected()
}

func TestAHandshakeThatStallsIsLeft(t *testing.T) {
	t.Parallel()
	r := paced(t)
	r.client.timing.handshakeTimeout = 500 * time.Millisecond
	r.discord.InsteadOfHello(standin.Silence())
	r.discord.InsteadOfReady(standin.Silence(), standin.SendOp(11), standin.SendOp(1))
	r.connect().ask()
	r.nothingRejected()
}

func TestALinkThatMissesOneAckIsResumed(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{HeartbeatInterval: time.Second})
	r.client.timing.ackTimeout = 500 * time.Millisecond
	r.discord.AfterReady(standin.Silence())
	r.run()
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Resumes > 0 && now.Connected })
	if stats := r.discord.Gateway(); stats.Identifies != 1 || !strings.Contains(r.logs(), errDropped.Error()) {
		t.Errorf("got %+v, and the log:\n%s", stats, r.logs())
	}
}

func TestASlowHandshakeDoesNotShortenThePause(t *testing.T) {
	r := paced(t)
	r.discord.InsteadOfHello(standin.Silence())
	r.discord.AfterReady(standin.InvalidSession())
	r.run()
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Connections == 1 })
	r.pass(2 * identifyInterval)
	r.discord.Inject(standin.LateHello())
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Identifies > 1 && now.Connected })
	r.nothingRejected()
}

func TestAStopCodeOnARunningLinkStopsTheBot(t *testing.T) {
	t.Parallel()
	r := paced(t).connect()
	r.discord.Inject(standin.CloseWith(4011))
	<-r.ended
	if err := r.stop(); !errors.Is(err, fatalCloseCodes[4011]) || r.discord.Gateway().Identifies != 1 {
		t.Errorf("got %v after %+v", err, r.discord.Gateway())
	}
}

func TestA401ForTheGatewaysURLStopsTheBot(t *testing.T) {
	t.Parallel()
	r := paced(t)
	r.discord.FailNext("/v10/gateway", standin.Refusal(http.StatusUnauthorized, 0))
	r.run()
	<-r.ended
	if err := r.stop(); !errors.Is(err, ErrBadToken) || r.discord.Gateway().Connections > 0 {
		t.Errorf("got %v after %+v", err, r.discord.Gateway())
	}
}

func TestSomeCloseCodesStopTheBot(t *testing.T) {
	t.Parallel()
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		r := paced(t)
		r.discord.InsteadOfReady(standin.CloseWith(code))
		r.run()
		<-r.ended
		if err := r.stop(); err == nil || !strings.Contains(err.Error(), fmt.Sprint(code)) || r.discord.Gateway().Connections != 1 {
			t.Errorf("%d: got %v after %+v", code, err, r.discord.Gateway())
		}
	}
}

func TestABadTokenStopsTheBot(t *testing.T) {
	t.Parallel()
	r := paced(t)
	r.renew("wrong")
	r.run()
	<-r.ended
	if err := r.stop(); !errors.Is(err, ErrBadToken) || len(r.discord.Rejections()) > 2 {
		t.Errorf("got %v after %v", err, r.discord.Rejections())
	}
}

func TestTheBotLearnsWhichServersHaveIt(t *testing.T) {
	t.Parallel()
	r := connected(t)
	r.awaitLog("absent: false true")
	r.discord.Dispatch("GUILD_DELETE", `{"id":"7","unavailable":true}`)
	guild := r.discord.AddGuild("New")
	r.awaitLog("joined " + guild.ID())
	guild.RemoveBot()
	r.awaitLog("left " + guild.ID())
	if r.check(r.stop()); strings.Contains(r.logs(), "left 7") {
		t.Error("an outage was taken for a removal")
	}
}

func TestALinkThatDropsAfterReadyIsRedialledEverMoreSlowly(t *testing.T) {
	t.Parallel()
	r := paced(t)
	r.discord.AfterReady(standin.Drop(), standin.Drop(), standin.Drop(), standin.Drop())
	r.run()
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Resumes == 4 && now.Connected })
	if waited, stats := r.waitedSoFar(), r.discord.Gateway(); waited != (0+1+2+4)*time.Second || stats.Identifies != 1 {
		t.Errorf("it waited %v, for %+v", waited, stats)
	}
}

func TestADayOfFlappingSpendsFewIdentifies(t *testing.T) {
	r := paced(t)
	r.discord.AfterReady(slices.Repeat([]standin.Fault{standin.InvalidSession()}, 1000)...)
	r.run()
	r.awaitGateway(func(now standin.GatewayStats) bool { return r.waitedSoFar() > 24*time.Hour || now.Identifies > 400 })
	t.Log(r.discord.Gateway())
	if spent := r.discord.Gateway().Identifies; spent < 100 || spent > 400 {
		t.Errorf("a day took %d identifies", spent)
	}
	r.nothingRejected()
}

// Such a link is steady enough to be redialled at once, and would spend the whole budget.
func TestADayOfLinksThatLast86SecondsSpendsFewIdentifies(t *testing.T) {
	r := paced(t).connect()
	spent := 1
	for ; r.waitedSoFar() < 24*time.Hour && spent <= 400; spent++ {
		r.check(r.client.timing.sleep(t.Context(), 86*time.Second))
		r.discord.Inject(standin.InvalidSession())
		r.awaitGateway(func(now standin.GatewayStats) bool { return now.Identifies > spent && now.Connected })
		if waited := r.waitedSoFar(); spent <= 50 && waited != time.Duration(spent)*86*time.Second {
			t.Fatalf("after %d drops it had waited %v", spent, waited)
		}
	}
	if t.Log(spent, "identifies"); spent > 400 {
		t.Errorf("a day took over %d identifies", spent)
	}
}

func TestADayOfCrashingSpendsFewIdentifies(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	var crashed sync.WaitGroup
	defer crashed.Wait()
	starts := 0
	for ; r.waitedSoFar() < 24*time.Hour && starts <= 400; starts++ {
		if waited := r.waitedSoFar(); (waited > 0) != (starts > 101) {
			t.Fatalf("after %d starts it had waited %v", starts, waited)
		}
		r.renew(r.discord.Token())
		r.run()
		r.awaitGateway(func(now standin.GatewayStats) bool { return now.Identifies > starts })
		stop := r.stop
		crashed.Go(func() { _ = stop() })
	}
	if t.Log(starts, "starts"); starts > 400 {
		t.Errorf("a day took over %d identifies", starts)
	}
}

func TestAWebSocketPingDoesNotDropTheLink(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.timing.ackTimeout = time.Second
	r.connect().awaitGateway(func(now standin.GatewayStats) bool { return now.Heartbeats > 0 })
	r.discord.Inject(standin.Ping())
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Pongs > 0 })
	time.Sleep(r.client.timing.ackTimeout * 3 / 2) // a slow machine can only make this pass
	if stats := r.discord.Gateway(); stats.Connections != 1 || !stats.Connected {
		t.Errorf("got %+v", stats)
	}
}

func TestAReplayedInteractionRunsOnlyIfItCanBeAnswered(t *testing.T) {
	t.Parallel()
	r := connected(t)
	requests := r.recording(chat.Reply{Text: "hello"})
	r.discord.InsteadOfHello(standin.Silence())
	r.discord.Inject(standin.Drop())
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Connections == 2 })
	for range 5 {
		r.askAndLeave()
	}
	r.pass(2 * window)
	r.ann = r.ann.Nicknamed("In time")
	r.askAndLeave()
	r.discord.Inject(standin.LateHello())
	r.check(r.discord.Wait(r.ctx(), func() bool { return len(r.discord.Rejections()) == 5 && len(r.ann.Messages()) == 1 }))
	if x := r.ask(); x.Type != standin.MessageResponse {
		t.Errorf("after the replay a quick answer came as response %d", x.Type)
	}
	if r.check(r.stop()); len(requests) != 2 || (<-requests).User.Name != "In time" || r.ann.Messages()[0].Content != "hello" {
		t.Errorf("%d more requests were run, and the channel holds %+v", len(requests), r.ann.Messages())
	}
}

func TestLoginsSpentDuringTheWaitAreCounted(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.discord.SpendIdentifies(990)
	var others sync.Once
	pause := r.client.timing.sleep
	r.client.timing.sleep = func(ctx context.Context, d time.Duration) error {
		others.Do(func() { r.discord.SpendIdentifies(10) })
		return pause(ctx, d)
	}
	r.run()
	r.awaitGateway(func(now standin.GatewayStats) bool { return now.Identifies > 0 })
	r.nothingRejected()
}

// A budgetOfLogins is Discord's count of identifies, in memory so that days can pass at once.
type budgetOfLogins struct{ spent atomic.Int64 }

func (b *budgetOfLogins) RoundTrip(*http.Request) (*http.Response, error) {
	body := fmt.Sprintf(`{"session_start_limit":{"remaining":%d,"reset_after":86400000,"max_concurrency":1}}`, max(1000-b.spent.Load(), 0))
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func TestShardsInACrashLoopKeepTheToken(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ shards, before, most int }{{16, 0, 450}, {64, 0, 650}, {16, 980, 1000}} {
		synctest.Test(t, func(t *testing.T) {
			var budget budgetOfLogins
			budget.spent.Store(int64(test.before))
			day, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
			defer cancel()
			turns := time.NewTicker(identifyInterval)
			takeTurn := func(ctx context.Context, _ string, _ time.Duration) (bool, error) { <-turns.C; return true, ctx.Err() }
			var shards sync.WaitGroup
			for shard := range test.shards {
				shards.Go(func() {
					c := New(Config{APIURL: "http://discord.invalid", Shard: shard, Shards: test.shards, TakeTurn: takeTurn})
					c.rest.http.Transport = &budget
					for day.Err() == nil {
						if _, err := c.awaitIdentify(day, time.Time{}); err == nil {
							budget.spent.Add(1)
						}
					}
				})
			}
			shards.Wait()
			spent := int(budget.spent.Load())
			if t.Log(test.shards, "shards spent", spent); spent > test.most || spent < 3*test.shards {
				t.Errorf("%+v: a day took %d identifies", test, spent)
			}
		})
	}
}
