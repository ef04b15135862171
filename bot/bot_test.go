package bot

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/games/all"
	"hintline/games/text"
	"hintline/internal/testkit/dbtest"
	"hintline/storage"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestOnPostgreSQL(t *testing.T) { dbtest.Rerun(t) }

// A world is the real bot on a real database, with a clock that the test moves.
type world struct {
	*Bot
	t       *testing.T
	store   *storage.Store
	clock   time.Time
	path    string
	catalog games.Catalog
	timeout time.Duration
	entropy *rand.ChaCha8
	channel channel
	log     *slog.Logger // nil for the default
}

func newWorld(t *testing.T) *world {
	t.Helper()
	t.Parallel()
	w := &world{
		t: t, path: dbtest.URL(t), catalog: all.Games, timeout: time.Minute, entropy: rand.NewChaCha8([32]byte{}),
		clock: time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC), // a Wednesday
	}
	w.channel.posts = map[string]chat.Reply{}
	w.restart()
	t.Cleanup(func() { _ = w.store.Close() })
	return w
}

func (w *world) restart() {
	w.t.Helper()
	if w.Bot != nil {
		_ = w.store.Close()
	}
	now := func() time.Time { return w.clock }
	store, err := storage.Open(w.t.Context(), storage.Config{URL: w.path, Now: now})
	if err != nil {
		w.t.Fatal(err)
	}
	runner := games.NewRunner(games.RunnerConfig{Timeout: w.timeout, Cache: store})
	w.store, w.Bot = store, New(Config{Games: w.catalog, Runner: runner, Store: store, Now: now, Entropy: w.entropy, Edit: w.channel.edit, Log: w.log})
	w.check(w.refreshSnapshot(w.t.Context()))
}

func (w *world) pass(d time.Duration) { w.clock = w.clock.Add(d) }

// A person asks in one place.
type person struct {
	w     *world
	user  chat.User
	place chat.Place
}

func (w *world) person(name, server string) person {
	return person{w, chat.User{ID: "id" + strings.ToLower(name[:1]), Name: name}, chat.Place{ServerID: server}}
}

const betweenAsks = 5 * time.Second

// A seen is a reply that a test looks at.
type seen struct {
	chat.Reply
	t *testing.T
}

func (p person) askAll(req chat.Request) []seen {
	t := p.w.t
	t.Helper()
	p.w.pass(betweenAsks)
	req.User, req.Place = p.user, p.place
	task := p.w.Accept(t.Context(), req)
	var all []seen
	for _, reply := range task.Run(t.Context()) {
		if text.Length(reply.Text) > 2000 || task.Private && !reply.Private {
			t.Errorf("a task %+v gave the reply %+v", task, reply)
		}
		all = append(all, seen{reply, t})
	}
	return all
}

func (p person) ask(req chat.Request) seen {
	p.w.t.Helper()
	replies := p.askAll(req)
	if len(replies) != 1 {
		p.w.t.Fatalf("got %d replies, want 1", len(replies))
	}
	return replies[0]
}

func pairs(namesAndValues []string) map[string]string {
	values := map[string]string{}
	for i := 0; i < len(namesAndValues); i += 2 {
		values[namesAndValues[i]] = namesAndValues[i+1]
	}
	return values
}

func (p person) slash(name string, options ...string) seen {
	p.w.t.Helper()
	return p.ask(chat.Request{Kind: chat.SlashCommand, Name: name, Values: pairs(options)})
}

func (p person) dm(text string, files ...chat.File) seen {
	p.w.t.Helper()
	return p.ask(chat.Request{Kind: chat.DirectMessage, Text: text, Files: files})
}

func (p person) press(on seen, label string) seen {
	p.w.t.Helper()
	return p.ask(chat.Request{Kind: chat.Press, Name: on.button(label).ID})
}

func (p person) submit(form seen, fields ...string) seen {
	p.w.t.Helper()
	if form.Form == nil {
		p.w.t.Fatalf("no form in %+v", form.Reply)
	}
	return p.ask(chat.Request{Kind: chat.FormSubmit, Name: form.Form.ID, Values: pairs(fields)})
}

func attached(name, content string) chat.File {
	return chat.File{Name: name, Size: int64(len(content)), Download: func(context.Context) ([]byte, error) { return []byte(content), nil }}
}

func (s seen) button(label string) chat.Button {
	s.t.Helper()
	for _, button := range slices.Concat(s.Buttons...) {
		if strings.Contains(button.Label, label) {
			return button
		}
	}
	s.t.Fatalf("no button %q among %v under:\n%s", label, s.Buttons, s.Text)
	return chat.Button{}
}

func (s seen) field(name string) chat.Field {
	s.t.Helper()
	if s.Form != nil {
		if i := slices.IndexFunc(s.Form.Fields, func(f chat.Field) bool { return f.Name == name }); i >= 0 {
			return s.Form.Fields[i]
		}
	}
	s.t.Fatalf("no field %q in %+v", name, s.Reply)
	return chat.Field{}
}

// words returns all that a reply says, in its text and on its card.
func (s seen) words() string {
	if s.Embed == nil {
		return s.Text
	}
	lines := []string{s.Text, s.Embed.Title, s.Embed.Description}
	for _, field := range s.Embed.Fields {
		lines = append(lines, field.Name, field.Value)
	}
	return strings.Join(append(lines, s.Embed.Footer), "\n")
}

func (s seen) says(phrases ...string) seen {
	s.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(s.words(), phrase) {
			s.t.Errorf("%q is missing from:\n%s", phrase, s.words())
		}
	}
	return s
}

func (s seen) omits(phrases ...string) seen {
	s.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(strings.ToLower(s.words()), strings.ToLower(phrase)) {
			s.t.Errorf("%q should not be in:\n%s", phrase, s.words())
		}
	}
	return s
}

type appearance struct{ private, update bool }

var (
	inPublic  = appearance{}
	inPrivate = appearance{private: true}
	inPlace   = appearance{update: true}
)

func (s seen) appears(want appearance) seen {
	s.t.Helper()
	if got := (appearance{s.Private, s.Update}); got != want {
		s.t.Errorf("appears as %+v, want %+v:\n%s", got, want, s.Text)
	}
	return s
}
