package discord

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"runtime/pprof"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/time/rate"

	"hintline/bot/chat"
	"hintline/internal/standin"
	"hintline/internal/testkit/openapi"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "12") // the tests mostly wait out discordgo's second in Close

	// An op 11 in place of READY deadlocks Open, which can only be abandoned. A session that is cut closes itself, in a second.
	const session = "github.com/bwmarrin/discordgo.(*Session)."
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction(session+"Open"), goleak.IgnoreAnyFunction(session+"CloseWithCode"))
}

// window is the time for a first response, long enough for any machine.
const window = 30 * time.Second

// A rig is the real client on the stand-in. Its waits pass at once, and move
// the stand-in's clock instead.
type rig struct {
	testing.TB
	discord *standin.Server
	client  *Client
	ann     standin.Person // in a server that has the bot
	stop    func() error
	ended   chan struct{}

	sendsMalformed atomic.Bool // on purpose

	mu     sync.Mutex
	logged strings.Builder
	waited time.Duration
	task   func(chat.Request) chat.Task
}

var testCommands = []chat.Command{
	{Name: "ask", Description: "Ask", Options: []chat.Option{
		{Name: "text", Description: "Text", Autocomplete: true},
		{Name: "number", Description: "Number", Type: chat.NumberOption, Max: 9},
		{Name: "switch", Description: "Switch", Type: chat.SwitchOption},
		{Name: "file", Description: "File", Type: chat.FileOption},
		{Name: "user", Description: "User", Type: chat.UserOption},
		{Name: "role", Description: "Role", Type: chat.RoleOption},
		{Name: "channel", Description: "Channel", Type: chat.ChannelOption},
	}},
	{Name: "Look", OnMessage: true},
	{Name: "manage", Description: "Manage", ForManagers: true},
}

func newRig(t testing.TB, config standin.Config) *rig {
	t.Helper()
	config.ResponseWindow = window
	r := &rig{TB: t}
	config.Observe = func(method, path string, payload []byte) {
		if err := openapi.Validate(method, path, payload); err != nil && !r.sendsMalformed.Load() {
			t.Error(err)
		}
	}
	server, err := standin.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	r.discord, r.ann = server, server.Person("Ann").In(server.AddGuild("Club"))
	t.Cleanup(r.checkLogs)
	r.replies(chat.Reply{Text: "hello"})
	r.renew(server.Token())
	return r
}

// renew makes the client that a new process would have.
func (r *rig) renew(token string) {
	client := New(Config{
		Token: token, APIURL: r.discord.URL(), Bot: r, Log: slog.New(slog.NewTextHandler(r, nil)),
	})
	client.timing.deferAfter, client.timing.responseWindow = 2*window, window // nothing is deferred for being slow
	client.rest.limiter.global.SetLimit(rate.Inf)
	client.timing.now = func() time.Time { return time.Now().Add(r.waitedSoFar()) }
	client.timing.sleep = func(ctx context.Context, d time.Duration) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		r.pass(max(d, 0))
		return nil
	}
	r.client = client
}

func (r *rig) pass(d time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waited += d
	r.discord.Advance(d)
}

func (r *rig) Commands() []chat.Command { return testCommands }

func (r *rig) Accept(_ context.Context, req chat.Request) chat.Task {
	r.mu.Lock()
	task := r.task
	r.mu.Unlock()
	return task(req)
}

func (r *rig) Joined(_ context.Context, id string) error {
	_, err := fmt.Fprintln(r, "joined", id)
	return err
}

func (r *rig) Left(_ context.Context, id string) error {
	_, err := fmt.Fprintln(r, "left", id)
	return err
}

func (r *rig) RollCall(_ context.Context, absent func(string) bool) error {
	_, err := fmt.Fprintln(r, "absent:", absent(r.discord.Guilds()[0].ID()), absent("1"))
	return err
}

func (r *rig) waitedSoFar() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.waited
}

func (r *rig) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.Write(line)
}

func (r *rig) logs() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.String()
}

func (r *rig) run() {
	ctx, cancel := context.WithCancel(context.Background())
	ended, client := make(chan struct{}), r.client
	var err error
	go func() {
		defer close(ended)
		pprof.Do(ctx, pprof.Labels("side", "bot"), func(ctx context.Context) { err = client.Run(ctx) })
	}()
	stop := func() error {
		cancel()
		<-ended
		return err
	}
	r.ended, r.stop = ended, stop
	r.Cleanup(func() {
		_ = stop()
	})
}

func (r *rig) checkLogs() {
	for _, secret := range []string{r.discord.Token(), "/webhooks/", "/interactions/", "hm="} {
		if strings.Contains(r.logs(), secret) {
			r.Errorf("the log holds %q:\n%s", secret, r.logs())
		}
	}
}

func (r *rig) connect() *rig {
	r.Helper()
	r.run()
	for ctx := r.ctx(); !r.client.Connected(); {
		r.check(sleep(ctx, time.Millisecond))
	}
	r.check(r.discord.WaitReady(r.ctx()))
	return r
}

func connected(t *testing.T) *rig {
	t.Helper()
	return newRig(t, standin.Config{}).connect()
}

// deferring returns a rig that defers whatever is not ready at once.
func deferring(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, standin.Config{})
	r.client.timing.deferAfter = 0
	return r.connect()
}

// pressedSlowly presses a new button, whose task is deferred and then gives the reply.
func (r *rig) pressedSlowly(task chat.Task, reply chat.Reply) *standin.Exchange {
	r.Helper()
	r.replies(chat.Reply{Text: "first", Buttons: oneButton})
	source, release := r.reply(r.ask()), make(chan struct{})
	defer close(release)
	task.Run = func(context.Context) []chat.Reply { <-release; return []chat.Reply{reply} }
	r.does(func(chat.Request) chat.Task { return task })
	return r.sent(r.ann.Press(r.ctx(), source, "Go"))
}

func (r *rig) ctx() context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	r.Cleanup(cancel)
	return ctx
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatalf("%v\n%s", err, r.logs())
	}
}

func (r *rig) awaitLog(phrase string) {
	r.Helper()
	for ctx := r.ctx(); !strings.Contains(r.logs(), phrase); {
		r.check(sleep(ctx, time.Millisecond))
	}
}

func (r *rig) awaitProblem(problem string) {
	r.Helper()
	for ctx := r.ctx(); r.client.Problem() != problem; {
		r.check(sleep(ctx, time.Millisecond))
	}
}

func (r *rig) does(task func(chat.Request) chat.Task) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.task = task
}

func (r *rig) runs(run func(context.Context, chat.Request) []chat.Reply) {
	r.does(func(req chat.Request) chat.Task {
		return chat.Task{Run: func(ctx context.Context) []chat.Reply { return run(ctx, req) }}
	})
}

func (r *rig) replies(replies ...chat.Reply) {
	r.runs(func(context.Context, chat.Request) []chat.Reply { return replies })
}

func (r *rig) sent(x *standin.Exchange, err error) *standin.Exchange {
	r.Helper()
	r.check(err)
	return x
}

func (r *rig) ask(files ...standin.File) *standin.Exchange {
	r.Helper()
	return r.sent(r.ann.Slash(r.ctx(), "ask", nil, files...))
}

// askAndLeave sends a command, and does not wait for a response.
func (r *rig) askAndLeave() {
	gone, leave := context.WithCancel(context.Background())
	leave()
	_, _ = r.ann.Slash(gone, "ask", nil)
}

func (r *rig) messages(x *standin.Exchange, n int) []standin.Message {
	r.Helper()
	messages, err := x.Messages(r.ctx(), n)
	r.check(err)
	return messages
}

func (r *rig) reply(x *standin.Exchange) standin.Message {
	r.Helper()
	return r.messages(x, 1)[0]
}

func (r *rig) nothingRejected() {
	r.Helper()
	if rejections := r.discord.Rejections(); len(rejections) > 0 {
		r.Errorf("Discord would have refused: %v", rejections)
	}
}
