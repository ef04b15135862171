package storage

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/testkit/dbtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A fixture is a real database with a clock that the test moves.
type fixture struct {
	*Store
	t     testing.TB
	clock time.Time
}

func newFixture(t testing.TB, config Config) *fixture {
	t.Helper()
	f := &fixture{t: t, clock: time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)}
	if config.URL == "" {
		config.URL = dbtest.URL(t)
	}
	config.Now = func() time.Time { return f.clock }
	f.Store = must(Open(t.Context(), config))
	t.Cleanup(func() { f.check(f.Close()) })
	return f
}

func (f *fixture) reopen() {
	f.check(f.Close())
	f.Store = must(Open(f.t.Context(), f.config))
}

func (f *fixture) advance(d time.Duration) { f.clock = f.clock.Add(d) }

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

const noLimit, month = math.MaxInt, 30 * 24 * time.Hour

var keepAMonth = Retention{Requests: month, UnfinishedPlays: month, Contests: month}

// sweep does every chore that deletes, with a gateway that confirms whatever is stored.
func (f *fixture) sweep(ctx context.Context) error {
	return errors.Join(f.DeleteLeftServers(ctx, month, func(string) bool { return true }), f.Expire(ctx, keepAMonth))
}

// standings returns the whole of a board.
func (f *fixture) standings(board Leaderboard) (standings []Standing) {
	for _, row := range must(f.ReadLeaders(f.t.Context(), board, 1000)) {
		standings = append(standings, row.Standing)
	}
	return standings
}

func anyRoom(context.Context, int64) error { return nil }

func level(text string) games.Request { return must(all.Games.Find("megaman").Read(text, nil)) }

func (f *fixture) solve(member Member, req games.Request, private bool) {
	f.t.Helper()
	f.advance(time.Second)
	f.check(f.SaveSolve(f.t.Context(), member, Solve{Request: req, Private: private, DailyLimit: noLimit}))
}

func (f *fixture) cached(hash string, version int) bool {
	f.t.Helper()
	_, found, err := f.LoadAnswer(f.t.Context(), hash, version)
	f.check(err)
	return found
}

func (f *fixture) kept(req games.Request) bool {
	f.t.Helper()
	_, err := f.ReadRequest(f.t.Context(), req.Hash(), anyRoom)
	if !errors.Is(err, ErrNotFound) {
		f.check(err)
	}
	return err == nil
}

var (
	ann       = Member{"server", "1", "Ann"}
	bob       = Member{"server", "2", "Bob'); DROP TABLE solves;--"}
	annAbroad = Member{"abroad", "1", "Annie"}
	annInDM   = Member{"", "1", "ann"}
)

func TestSQLiteUsesAWriteAheadLog(t *testing.T) {
	f := newFixture(t, Config{URL: filepath.Join(t.TempDir(), "odd name?#%.db")})
	var mode string
	f.check(f.readOne(t.Context(), bind("PRAGMA journal_mode"), &mode))
	equal(t, mode, "wal")
}

func TestTheCacheOutlivesARestartButNotItsSolver(t *testing.T) {
	f := newFixture(t, Config{})
	answer := []byte(`{"Solved":true,"Solutions":[["→"],["↓","↓"]]}`)
	f.check(f.SaveAnswer(t.Context(), "hash", 1, answer))
	f.reopen()
	got, found, err := f.LoadAnswer(t.Context(), "hash", 1)
	f.check(err)
	equal(t, found, true)
	equal(t, got, answer)
	equal(t, f.cached("hash", 2), false)
}

func TestTheCacheKeepsTheRecentlyUsedWithinItsCap(t *testing.T) {
	const limit = 20_000
	f := newFixture(t, Config{CacheBytes: limit})
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 100 {
		f.advance(2 * time.Hour)
		f.check(f.SaveAnswer(t.Context(), fmt.Sprint(i), 1, fmt.Append(nil, random.Perm(200))))
		if !f.cached("0", 1) {
			t.Fatalf("the entry in constant use was dropped after %d others", i)
		}
		var total int
		f.check(f.readOne(t.Context(), bind("SELECT SUM(bytes) FROM results"), &total))
		if total > limit {
			t.Fatalf("the cache holds %d bytes", total)
		}
	}
	equal(t, []bool{f.cached("1", 1), f.cached("99", 1)}, []bool{false, true})
}

func TestARequestComesBackWhole(t *testing.T) {
	f := newFixture(t, Config{})
	for _, game := range all.Games {
		req := must(game.Read(game.Example, nil))
		req.Job = games.Job{Flags: []string{"a", "b"}, Moves: []games.Move{"→", "R2"}}
		f.solve(ann, req, false)
		equal(t, must(f.ReadRequest(t.Context(), req.Hash(), anyRoom)), SavedRequest{game.Name, req.Text(), req.Job})
	}
}

func TestRequestsGoAfter30DaysUnlessABoardShowsThem(t *testing.T) {
	f := newFixture(t, Config{})
	easy, hardest, secret := level("xx"), level("x.x.x"), level("x.x.x.x")
	f.solve(ann, easy, false)
	f.solve(ann, hardest, false)
	f.solve(ann, secret, true)
	f.advance(29 * 24 * time.Hour)
	f.check(f.sweep(t.Context()))
	equal(t, []bool{f.kept(easy), f.kept(hardest), f.kept(secret)}, []bool{true, true, true})
	f.advance(2 * 24 * time.Hour)
	f.check(f.sweep(t.Context()))
	equal(t, []bool{f.kept(easy), f.kept(hardest), f.kept(secret)}, []bool{false, true, false})
}

func TestTheOldestRequestsGoPastTheirCap(t *testing.T) {
	f := newFixture(t, Config{RequestBytes: 300})
	f.solve(annInDM, level("xx"), false)
	f.solve(annInDM, level("x.x"), false)
	f.check(f.sweep(t.Context()))
	equal(t, []bool{f.kept(level("xx")), f.kept(level("x.x"))}, []bool{false, true})
}

func TestBoardsCountDistinctPuzzlesOfOneServer(t *testing.T) {
	f := newFixture(t, Config{})
	maze := all.Games.Find("icemaze")
	f.solve(bob, level("xx"), false)
	f.solve(bob, level("XX"), false)
	f.solve(ann, level("xx"), true)
	f.advance(7 * 24 * time.Hour)
	f.solve(ann, must(maze.Read(maze.Example, nil)), false)
	f.solve(bob, level("xx"), false)
	f.solve(annAbroad, level("x.x"), false)
	f.solve(annInDM, level("x.x"), false)
	f.solve(annInDM, level("xxx"), false)

	ranking := func(server, game string, period Period) []Standing {
		return f.standings(Leaderboard{server, BySolves, game, period})
	}
	equal(t, ranking("server", "", Period{}), []Standing{{1, "1", "Ann", 2}, {2, "2", bob.Name, 1}})
	equal(t, ranking("server", "megaman", Period{}), []Standing{{1, "2", bob.Name, 1}, {1, "1", "Ann", 1}})
	equal(t, ranking("server", "", DayOf(f.clock).Week()), []Standing{{1, "1", "Ann", 1}})
	equal(t, ranking("abroad", "", Period{}), []Standing{{1, "1", "Annie", 1}})
	equal(t, must(f.Record(t.Context(), "1", time.Time{})), []Tally{{Game: "icemaze", Solved: 1}, {Game: "megaman", Solved: 3}})
}

func TestTheHardestPuzzleIsPublicAndOfThisServer(t *testing.T) {
	f := newFixture(t, Config{})
	small, large := level("x.x"), level("x.x.x")
	hardest := func() Hardest { return must(f.ReadHardest(t.Context(), "server", "megaman", Period{})) }
	f.solve(bob, small, false)
	f.solve(ann, small, false)
	f.solve(ann, large, true)
	f.solve(annAbroad, level("x.x.x.x"), false)
	equal(t, hardest(), Hardest{small.Size().Label, bob.Name, small.Hash()})

	f.solve(Member{"server", "1", "Ann again"}, large, false)
	f.solve(Member{"server", "1", "Ann again"}, large, true)
	equal(t, hardest(), Hardest{large.Size().Label, "Ann again", large.Hash()})
}
