package storage

import (
	"errors"
	"testing"
	"time"
)

func TestARevisionIsStoredOnce(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	first := Play{ID: "a", UserID: "ann"}
	f.check(f.StartPlay(ctx, Member{UserID: "ann"}, first))
	second := must(f.SavePlay(ctx, first))
	if _, err := f.SavePlay(ctx, first); !errors.Is(err, ErrStale) {
		t.Errorf("saving an old revision: %v", err)
	}
	second.Outcome = GaveUp
	if _, err := f.SavePlay(ctx, must(f.EndPlay(ctx, second, level("xx"), noLimit, keepPoints))); !errors.Is(err, ErrStale) {
		t.Errorf("saving after the end: %v", err)
	}
}

func TestOnlyAnAbandonedPlayExpires(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	for _, id := range []string{"abandoned", "finished", "resumed"} {
		f.check(f.StartPlay(ctx, Member{UserID: "ann"}, Play{ID: id}))
	}
	must(f.EndPlay(ctx, Play{ID: "finished", UserID: "ann", Outcome: Won}, level("xx"), noLimit, keepPoints))
	f.advance(time.Minute)
	must(f.SavePlay(ctx, Play{ID: "resumed"}))
	f.advance(30 * 24 * time.Hour)
	f.check(f.sweep(ctx))
	for id, want := range map[string]error{"abandoned": ErrNotFound, "finished": nil, "resumed": nil} {
		if _, err := f.LoadPlay(ctx, id); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", id, err, want)
		}
	}
}
