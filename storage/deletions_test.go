package storage

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// interrupt makes deleting from a table fail, until its result is called.
func (f *fixture) interrupt(table string) (resume func()) {
	create, drop := `CREATE TRIGGER interrupt BEFORE DELETE ON `+table+` BEGIN SELECT RAISE(ABORT, 'interrupted'); END`, `DROP TRIGGER interrupt`
	if f.postgres {
		create = `CREATE FUNCTION interrupt() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''interrupted''; END';
			CREATE TRIGGER interrupt BEFORE DELETE ON ` + table + ` FOR EACH ROW EXECUTE FUNCTION interrupt()`
		drop = `DROP FUNCTION interrupt CASCADE`
	}
	must(f.writer.ExecContext(f.t.Context(), create))
	return func() { must(f.writer.ExecContext(f.t.Context(), drop)) }
}

func TestAnInterruptedForgetChangesNothingOrFinishesByItself(t *testing.T) {
	for table, recorded := range map[string]bool{"totals": false, "members": false, "known": true, "solves": true, "deletions": true} {
		f, ctx := newFixture(t, Config{}), t.Context()
		f.solve(bob, level("x.x"), false)
		must(f.OfferDaily(ctx, DayOf(f.clock), level("x.x")))
		without := f.dump()
		f.win(f.startDaily(ann))
		f.solve(ann, level("x.2.x"), false)
		with := f.dump()

		resume := f.interrupt(table)
		err := f.Forget(ctx, ann.UserID)
		equal(t, []bool{errors.Is(err, ErrUnavailable), errors.Is(err, ErrUnfinished)}, []bool{true, recorded})
		if !recorded {
			equal(t, f.dump(), with)
			continue
		}
		equal(t, f.scores(ann), [4]int64{})
		equal(t, len(must(f.Record(ctx, ann.UserID, f.clock.Add(-month)))), 0)
		f.checkBoards(rand.New(rand.NewPCG(1, 1)), "server")
		resume()
		f.reopen()
		f.together(func(s *Store) bool { return s.FinishDeletions(ctx) == nil })
		equal(t, f.dumpWithoutMarks(), without)
	}
}

func TestWhatIsDoneAfterAnInterruptedForgetIsKept(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	f.solve(ann, level("xx"), false)
	f.solve(ann, level("xxx"), false)
	resume := f.interrupt("solves")
	equal(t, errors.Is(f.Forget(ctx, ann.UserID), ErrUnfinished), true)
	resume()
	f.solve(ann, level("xx"), false)
	f.check(f.FinishDeletions(ctx))
	equal(t, f.scores(ann), [4]int64{1})
	f.checkBoards(rand.New(rand.NewPCG(1, 1)), "server")
}

func TestAServerIsDeletedOnlyIfTheGatewayConfirmsIt(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	f.solve(ann, level("xx"), false)
	f.solve(annAbroad, level("xx"), false)
	f.check(errors.Join(f.MarkLeft(ctx, "server"), f.MarkLeft(ctx, "abroad")))
	f.advance(month)
	f.check(f.Expire(ctx, keepAMonth))
	f.check(f.DeleteLeftServers(ctx, month, func(id string) bool {
		if id == "abroad" { // it comes back just after the gateway was asked
			f.check(f.MarkPresent(ctx, id))
		}
		return id == "abroad"
	}))
	f.check(f.FinishDeletions(ctx))
	equal(t, [][4]int64{f.scores(ann), f.scores(annAbroad)}, [][4]int64{{1}, {1}})
}

func TestAnInterruptedDeletionOfAServerFinishesEvenIfTheBotIsBack(t *testing.T) {
	for _, table := range []string{"totals", "solves", "plays"} {
		f, ctx := newFixture(t, Config{}), t.Context()
		f.win(f.startDaily(ann))
		f.check(f.MarkLeft(ctx, "server"))
		f.advance(month)
		resume := f.interrupt(table)
		equal(t, errors.Is(f.sweep(ctx), ErrUnavailable), true)
		equal(t, f.scores(ann), [4]int64{})
		resume()
		f.reopen()
		f.solve(bob, level("xx"), false)
		f.together(func(s *Store) bool { return s.FinishDeletions(ctx) == nil })
		equal(t, strings.Contains(f.dump(), `"server"`), false)
		f.solve(bob, level("xx"), false)
		f.check(f.FinishDeletions(ctx))
		equal(t, f.scores(bob), [4]int64{1})
	}
}

func TestAPuzzleThatWasOnlyBroughtIsNotKnownYet(t *testing.T) {
	f, ctx, req := newFixture(t, Config{}), t.Context(), level("x.x")
	for i, want := range []bool{false, true} {
		f.check(f.MarkBrought(ctx, ann.UserID, req))
		p := Play{ID: fmt.Sprint(i), UserID: ann.UserID, Outcome: Won}
		f.check(f.StartPlay(ctx, ann, p))
		must(f.EndPlay(ctx, p, req, noLimit, func(p Play, history History) Play {
			equal(t, history.Known, want)
			return p
		}))
	}
}

// Rows that arrive out of order make pages split, which leaves copies of them in unused space.
func TestNoForgottenIDStaysInTheFileAfterTheNextSweep(t *testing.T) {
	f, ctx := openAt(t, filepath.Join(t.TempDir(), "hintline.db")), t.Context()
	const people = 120
	f.check(f.sweep(ctx))
	for _, n := range rand.New(rand.NewPCG(1, 2)).Perm(3 * people) {
		f.solve(Member{fmt.Sprint(n % 7), historicUser(n % people), "Player"}, numberedLevel(n), false)
	}
	left := func() (count int) {
		file := append(must(os.ReadFile(f.config.URL)), must(os.ReadFile(f.config.URL+"-wal"))...)
		for n := 0; n < people; n += 2 {
			count += min(bytes.Count(file, []byte(historicUser(n))), 1)
		}
		return count
	}
	for n := 0; n < people; n += 2 {
		f.check(f.Forget(ctx, historicUser(n)))
	}
	if left() == 0 {
		t.Error("no copy was left for the sweep to remove, so this test shows nothing")
	}
	f.check(f.sweep(ctx))
	equal(t, left(), 0)
}
