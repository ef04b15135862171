package storage

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hintline/games"
	"hintline/internal/testkit/dbtest"
)

func TestOnPostgreSQL(t *testing.T) { dbtest.Rerun(t) }

// fill puts a row in every table.
func (f *fixture) fill() {
	f.doEverything(Member{"club", "ann", "Änn 🧊"}, level("x.2.x"))
	must(f.OfferDaily(f.t.Context(), DayOf(f.clock), level("x.x")))
	must(f.TakeTurn(f.t.Context(), "turn", time.Second))
	duel := Contest{ID: "duel", Kind: Duel, ServerID: "club", Host: Member{"club", "ann", "Änn 🧊"}, Opponent: Member{UserID: "rival"}, State: Running, Deadline: f.clock}
	f.check(f.CreateContest(f.t.Context(), duel, f.clock, func([]Contest) error { return nil }))
	f.check(f.TimeOutPlays(f.t.Context(), duel.ID, f.clock))
	f.check(f.EndDuel(f.t.Context(), duel, "ann", func(Ratings, int) Ratings { return Ratings{1516, 1484, 16} }))
	f.check(f.SetTakesOffers(f.t.Context(), "ann", false))
	must(f.Claim(f.t.Context(), "application"))
	f.solve(Member{"club", "forgotten", "Someone"}, level("x.2.x"), false)
	f.check(f.Forget(f.t.Context(), "forgotten"))
	f.check(f.write(f.t.Context(), bind(`INSERT INTO deletions VALUES ('user', 'half forgotten')`)))
}

func openAt(t *testing.T, url string) *fixture { return newFixture(t, Config{URL: url}) }

func TestTheListOfTablesIsWhole(t *testing.T) {
	f := newFixture(t, Config{})
	query := `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'goose%' ORDER BY 1`
	if f.postgres {
		query = `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE 'goose%' ORDER BY 1`
	}
	equal(t, must(readAll(t.Context(), f.Store, bind(query), func(name *string) []any { return []any{name} })), slices.Sorted(slices.Values(tables)))
	f.fill()
	for _, table := range tables {
		if !strings.Contains(f.dump(), table+" ") {
			t.Errorf("fill leaves %s empty", table)
		}
	}
}

func TestACopyIsWholeInBothDirections(t *testing.T) {
	file, other, back := filepath.Join(t.TempDir(), "from.db"), dbtest.URL(t), filepath.Join(t.TempDir(), "back.db")
	f := openAt(t, file)
	f.fill()
	equal(t, must(Copy(t.Context(), file, other)), int64(strings.Count(f.dump(), "\n")))
	must(Copy(t.Context(), other, back))
	equal(t, openAt(t, other).dump(), f.dump())
	equal(t, openAt(t, back).dump(), f.dump())

	used := newFixture(t, Config{})
	must(used.TakeTurn(t.Context(), "the last table to be copied", time.Second))
	before := used.dump()
	if _, err := Copy(t.Context(), file, used.config.URL); err == nil || used.dump() != before {
		t.Errorf("into a database in use: %v", err)
	}
	if _, err := Copy(t.Context(), file+".mistyped", back); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("from no database: %v", err)
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	f := newFixture(t, Config{})
	f.fill()
	f.check(f.write(t.Context(), bind(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)))
	if !f.postgres {
		f.check(f.Close())
	}
	before, _ := os.ReadFile(f.config.URL)
	if _, err := Open(t.Context(), f.config); !errors.Is(err, ErrTooNew) {
		t.Errorf("Open: %v", err)
	}
	if _, err := Inspect(t.Context(), f.config.URL); !errors.Is(err, ErrTooNew) {
		t.Errorf("Inspect: %v", err)
	}
	after, _ := os.ReadFile(f.config.URL)
	equal(t, after, before)
}

func TestACorruptAnswerIsSolvedAgain(t *testing.T) {
	f := newFixture(t, Config{})
	runner, req := games.NewRunner(games.RunnerConfig{Cache: f}), level("x.2.x")
	first := must(runner.Solve(t.Context(), req))
	var flipped []byte
	f.check(f.readOne(t.Context(), bind(`SELECT answer FROM results`), &flipped))
	flipped[len(flipped)/2] ^= 1
	for _, damaged := range [][]byte{flipped, {}, compress([]byte("not JSON"))} {
		f.check(f.write(t.Context(), bind(`UPDATE results SET answer = $1`, damaged)))
		again := must(runner.Solve(t.Context(), req))
		equal(t, again.Outcome, first.Outcome)
		equal(t, again.Cached, false)
		equal(t, must(runner.Solve(t.Context(), req)).Cached, true)
	}
}

// together runs something on several connections at once, and counts its successes.
func (f *fixture) together(do func(*Store) bool) int64 {
	var successes atomic.Int64
	var all sync.WaitGroup
	for range 4 {
		store := must(Open(f.t.Context(), f.config))
		all.Go(func() {
			defer store.Close()
			if do(store) {
				successes.Add(1)
			}
		})
	}
	all.Wait()
	return successes.Load()
}

func TestProcessesDoEachThingOnce(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	takeTurn := func(s *Store) bool { return must(s.TakeTurn(ctx, "turn", 5*time.Second)) }
	equal(t, f.together(takeTurn), 1)
	f.advance(4 * time.Second)
	equal(t, f.together(takeTurn), 0)
	f.advance(time.Second)
	equal(t, f.together(takeTurn), 1)

	f.check(f.SaveServer(ctx, Server{ID: "club", PostChannel: "channel"}))
	equal(t, f.together(func(s *Store) bool { _, err := s.ClaimPost(ctx, time.Minute, time.Hour); return err == nil }), 1)

	var serial atomic.Int64
	equal(t, f.together(func(s *Store) bool {
		own := level(strings.Repeat("x", int(2+serial.Add(1))))
		return must(s.OfferDaily(ctx, 1, own)).Puzzle == own.Text()
	}), 1)
	equal(t, f.together(func(s *Store) bool {
		play := Play{ID: string(rune('a' + serial.Add(1))), UserID: "ann", Outcome: Won, Points: 50}
		f.check(s.StartPlay(ctx, Member{UserID: "ann"}, play))
		first := false
		must(s.EndPlay(ctx, play, level("x.x"), noLimit, func(p Play, history History) Play {
			first = !history.Known
			return p
		}))
		return first
	}), 1)
}

func TestErrorsHoldNoPassword(t *testing.T) {
	for _, url := range []string{"postgres://ann:SECRET@127.0.0.1:port/db", "postgres://ann:SE/CRET SECRET@127.0.0.1", "mysql://ann:SECRET@127.0.0.1"} {
		if _, err := Open(t.Context(), Config{URL: url}); err == nil || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("got %v", err)
		}
	}
}
