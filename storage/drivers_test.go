package storage

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"hintline/internal/testkit/dbtest"
)

func TestProcessesCanStartTogether(t *testing.T) {
	for range 3 {
		url := dbtest.URL(t)
		var starts errgroup.Group
		for range 4 {
			starts.Go(func() error {
				s, err := Open(t.Context(), Config{URL: url})
				if err != nil {
					return err
				}
				return errors.Join(s.Ping(t.Context()), s.Close())
			})
		}
		equal(t, fmt.Sprint(starts.Wait()), "<nil>")
	}
}

func TestAPathNamesAFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("these are no file names there")
	}
	t.Chdir(t.TempDir())
	for _, path := range []string{":memory:", "file:a.db?mode=ro", "/" + filepath.Join(t.TempDir(), "two slashes.db")} {
		f := openAt(t, path)
		f.fill()
		f.check(Backup(t.Context(), path, path+".copy"))
		equal(t, openAt(t, path+".copy").dump(), f.dump())
	}
}

func TestAMistypedURLIsRefusedWithoutItsPassword(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, url := range []string{
		"postgres://ann:12/SECRET@127.0.0.1/db", "postgres://ann:x@SECRET@127.0.0.1/db",
		"postgres:/ann:SECRET@127.0.0.1/db", "host=127.0.0.1 password=SECRET",
	} {
		s, err := connect(Config{URL: url}, true) // which dials nothing
		if err == nil {
			t.Errorf("%s was accepted", url)
			_ = s.Close()
		} else if strings.Contains(err.Error(), "SECRET") {
			t.Errorf("got %v", err)
		}
	}
}

func TestTextThatPostgreSQLRefusesIsNoFault(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	for _, odd := range []string{"a\x00b", "a\xffb"} {
		if _, err := f.LoadPlay(ctx, odd); !errors.Is(err, ErrNotFound) {
			t.Errorf("LoadPlay(%q): %v", odd, err)
		}
		if _, err := f.ReadRequest(ctx, odd, anyRoom); !errors.Is(err, ErrNotFound) {
			t.Errorf("ReadRequest(%q): %v", odd, err)
		}
		f.solve(Member{"server", "1", odd}, level("xx"), false)
		equal(t, f.standings(Leaderboard{ServerID: "server", Ranking: BySolves})[0].Name, "a\uFFFDb")
	}
}

func TestACancelledWriteLeavesNoLockAndNoRow(t *testing.T) {
	f := newFixture(t, Config{})
	other := must(Open(t.Context(), f.config))
	defer other.Close()
	for name, store := range map[string]*Store{"the same pool": f.Store, "another process": other} {
		ctx, cancel := context.WithCancel(t.Context())
		err := f.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
			f.check(execute(ctx, tx, bind(`INSERT INTO turns VALUES ($1, $2)`, name, f.clock.UnixMilli())))
			go cancel()
			return execute(ctx, tx, bind(`WITH RECURSIVE endless (n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT COUNT(*) FROM endless`))
		})
		equal(t, errors.Is(err, ErrUnavailable), true)
		equal(t, must(store.TakeTurn(t.Context(), name, time.Hour)), true)
	}
}

func TestForgettingDoesNotDeadlockWithPlaying(t *testing.T) {
	f, ctx, req := newFixture(t, Config{}), t.Context(), level("x.x")
	var all errgroup.Group
	for name, do := range map[string]func(round int) error{
		"forget": func(int) error { return f.Forget(ctx, ann.UserID) },
		"solve":  func(int) error { return f.SaveSolve(ctx, ann, Solve{Request: req, DailyLimit: noLimit}) },
		"play": func(round int) error {
			play := Play{ID: fmt.Sprint(round), UserID: ann.UserID, Outcome: Won}
			started := f.StartPlay(ctx, ann, play)
			_, err := f.EndPlay(ctx, play, req, noLimit, keepPoints)
			if errors.Is(err, ErrStale) { // it was forgotten in between
				return started
			}
			return errors.Join(started, err)
		},
	} {
		all.Go(func() error {
			for round := range 40 {
				if err := do(round); err != nil {
					return fmt.Errorf("%s: %w", name, err)
				}
			}
			return nil
		})
	}
	f.check(all.Wait())
}

func TestWhatIsDeletedLeavesSQLitesFiles(t *testing.T) {
	f, ctx := openAt(t, filepath.Join(t.TempDir(), "hintline.db")), t.Context()
	onDisk := func(name string) bool {
		return bytes.Contains(append(must(os.ReadFile(f.config.URL)), must(os.ReadFile(f.config.URL+"-wal"))...), []byte(name))
	}
	f.solve(Member{"club", "1", "Annabelle"}, level("xx"), false)
	f.solve(Member{"gone", "2", "Bartholomew"}, level("xx"), false)
	f.check(f.Forget(ctx, "1"))
	equal(t, []bool{onDisk("Annabelle"), onDisk("Bartholomew")}, []bool{false, true})
	f.check(f.MarkLeft(ctx, "gone"))
	f.advance(30 * 24 * time.Hour)
	f.check(f.sweep(ctx))
	equal(t, onDisk("Bartholomew"), false)
}

func TestNoNameIsKeptWhereNoBoardShowsIt(t *testing.T) {
	f := newFixture(t, Config{})
	f.solve(Member{"", "1", "Annabelle"}, level("xx"), false)
	equal(t, strings.Contains(f.dump(), "Annabelle"), false)
}

func TestASweepGoesOnPastOneBatch(t *testing.T) {
	f, ctx := newFixture(t, Config{CacheBytes: 1600}), t.Context()
	const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1999) `
	f.check(f.write(ctx,
		bind(numbers+`INSERT INTO results SELECT 'h' || n, 1, 100, n, '' FROM numbers`),
		bind(numbers+`INSERT INTO requests SELECT 'h' || n, 'megaman', '', '', 100, 0, '' FROM numbers`),
		bind(numbers+`INSERT INTO solves (server_id, user_id, puzzle_hash, game, size, size_label, request_hash, solved_at)
			SELECT 'gone', 'u' || n, 'p', 'megaman', n, '', 'h' || n, 0 FROM numbers`),
		bind(numbers+`INSERT INTO members SELECT 'gone', 'u' || n, '' FROM numbers`)))
	f.check(f.MarkLeft(ctx, "gone"))
	f.advance(30 * 24 * time.Hour)
	f.check(f.sweep(ctx))
	var want strings.Builder
	for n := 1985; n <= 1999; n++ {
		fmt.Fprintf(&want, `results "h%d" "1" "100" "%[1]d" ""`+"\n", n)
	}
	equal(t, f.dump(), want.String())

	f.check(f.SaveAnswer(ctx, "too large", 1, fmt.Append(nil, rand.Perm(2000))))
	equal(t, f.dump(), "")
}
