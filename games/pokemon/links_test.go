package pokemon

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"hintline/games"
)

// memoryCache is shared by all tests, as a bot's cache is by all players.
type memoryCache struct{ answers sync.Map }

func (c *memoryCache) LoadAnswer(_ context.Context, hash string, _ int) ([]byte, bool, error) {
	answer, ok := c.answers.Load(hash)
	encoded, _ := answer.([]byte)
	return encoded, ok, nil
}

func (c *memoryCache) SaveAnswer(_ context.Context, hash string, _ int, answer []byte) error {
	c.answers.Store(hash, answer)
	return nil
}

var (
	catalog = games.Catalog{Game}
	runner  = games.NewRunner(games.RunnerConfig{Cache: &memoryCache{}, Timeout: time.Minute})
)

// A player presses the links under replies, which come as the bot's do.
type player struct {
	*testing.T
	req    games.Request
	answer games.Answer
	view   games.View
}

func ask(t *testing.T, words string) *player {
	t.Helper()
	return (&player{T: t}).show(read(t, words, nil))
}

func (p *player) show(req games.Request) *player {
	p.Helper()
	if stored, err := Game.ReadCanonical(req.Text()); err != nil || stored.Text() != req.Text() {
		p.Fatalf("%q does not read back: %v", req.Text(), err)
	}
	if p.answer = (games.Answer{}); req.Question == nil {
		var err error
		if p.answer, err = runner.Solve(p.Context(), req); err != nil {
			p.Fatalf("%s: %v", req.Text(), err)
		}
		req = req.Pinned(p.answer)
	}
	if p.req, p.view = req, req.View(p.answer); !p.view.Asks {
		p.answer = runner.Explain(p.Context(), req, p.answer, time.Minute)
	}
	checkLinks(p.T, p.view.Links)
	return p
}

func (p *player) follow(query games.Query, err error) *player {
	p.Helper()
	var req games.Request
	if err == nil {
		req, err = catalog.ReadQuery(query)
	}
	if err != nil {
		p.Fatalf("under:\n%s\na link leads to %q: %v", p.words(), query.Text, err)
	}
	return p.show(req)
}

func everyLink(links games.Links) []games.Link {
	every := slices.Clone(links.Buttons)
	for _, menu := range links.Menus {
		every = append(every, menu.Links...)
	}
	return every
}

// link finds one by its key, or by part of its label.
func (p *player) link(name string) (games.Link, bool) {
	link, ok := p.view.Links.Find(name)
	for _, other := range everyLink(p.view.Links) {
		if !ok && strings.Contains(other.Label, name) {
			link, ok = other, true
		}
	}
	return link, ok
}

func (p *player) offers(name string) bool { _, ok := p.link(name); return ok }

func (p *player) press(names ...string) *player {
	p.Helper()
	for _, name := range names {
		p.enter(name, nil)
	}
	return p
}

func (p *player) enter(name string, entered games.Options) *player {
	p.Helper()
	link, ok := p.link(name)
	if !ok {
		p.Fatalf("there is no link %q among %q, under:\n%s", name, namesOf(everyLink(p.view.Links), func(l games.Link) string { return l.Label }), p.words())
	}
	return p.follow(link.Follow(entered))
}

func (p *player) words() string {
	d := p.view
	return strings.Join(nonEmpty(slices.Concat(d.Intro, []string{d.Headline, d.Figures}, d.Details, p.answer.Why.Lines, []string{d.Footnote})...), "\n")
}

func (p *player) sees(wants ...string) *player {
	p.Helper()
	for _, want := range wants {
		if !strings.Contains(p.words(), want) {
			p.Errorf("%q is not in:\n%s", want, p.words())
		}
	}
	return p
}

// checkLinks holds links to Discord's limits, leaving room for the bot's own buttons.
func checkLinks(t *testing.T, links games.Links) {
	t.Helper()
	rows, inRow := len(links.Menus), 5
	for _, button := range links.Buttons {
		if inRow++; button.NewRow || inRow > 5 {
			rows, inRow = rows+1, 1
		}
	}
	if rows > 5 || slices.ContainsFunc(links.Menus, func(m games.LinkMenu) bool { return len(m.Links) == 0 || len(m.Links) > 25 }) {
		t.Errorf("%d rows, or the length of a menu, do not fit: %+v", rows, links)
	}
	keys := map[string]bool{}
	for _, link := range everyLink(links) {
		if keys[link.Key] || len(link.Key) > 16 || strings.Contains(link.Key, ":") || utf8.RuneCountInString(link.Label) > 80 {
			t.Errorf("the link %q, %q is repeated or too long", link.Key, link.Label)
		}
		keys[link.Key] = true
	}
}
