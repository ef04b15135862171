package storage

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hintline/games"
)

// dump returns every row of every table, as text.
func (f *fixture) dump() string {
	var out strings.Builder
	for _, table := range tables {
		rows := must(f.reader.QueryContext(f.t.Context(), "SELECT * FROM "+table))
		values := make([]any, len(must(rows.Columns())))
		for rows.Next() {
			for i := range values {
				values[i] = new(*string)
			}
			f.check(rows.Scan(values...))
			out.WriteString(table)
			for _, value := range values {
				if text := *value.(**string); text != nil {
					fmt.Fprintf(&out, " %q", *text)
				} else {
					out.WriteString(" NULL")
				}
			}
			out.WriteString("\n")
		}
		f.check(rows.Err())
		f.check(rows.Close())
	}
	return strings.Join(slices.Sorted(strings.Lines(out.String())), "")
}

// dumpWithoutMarks leaves out the keyed hashes that outlast someone who is forgotten.
func (f *fixture) dumpWithoutMarks() string {
	return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(f.dump())), func(line string) bool {
		return strings.HasPrefix(line, "mark_key ") || strings.Contains(line, `"`+hashPrefix)
	}), "")
}

// doEverything leaves a trace of a member, and of a level, in every table that can hold one.
func (f *fixture) doEverything(member Member, req games.Request) {
	ctx := f.t.Context()
	f.check(f.SaveAnswer(ctx, req.Hash(), 1, []byte(`{"Solved":true}`)))
	f.solve(member, req, false)
	play := Play{ID: member.ServerID + member.UserID + req.Hash(), UserID: member.UserID, Game: "megaman", Puzzle: req.Text(), Outcome: Won}
	play.Day, play.Points = DayOf(f.clock), 100
	must(f.OfferDaily(ctx, play.Day, level("x.x")))
	f.check(f.StartPlay(ctx, member, play))
	must(f.EndPlay(ctx, play, req, noLimit, keepPoints))
	must(f.ShareDaily(ctx, member, play, "channel of "+member.ServerID))
	f.check(f.SetRemoved(ctx, member.ServerID, member.UserID, true))
	f.check(f.SaveServer(ctx, Server{ID: member.ServerID, PostChannel: "channel"}))
}

func TestForgettingLeavesNoTraceAndSparesOthers(t *testing.T) {
	f := newFixture(t, Config{})
	f.doEverything(Member{"club", "bob", "Bob"}, level("x.x"))
	before := f.dump()
	f.doEverything(Member{"club", "ann", "Ann"}, level("x.2.x"))
	f.check(f.MarkKnown(t.Context(), "ann", level("x.x")))
	f.check(f.Forget(t.Context(), "ann"))
	equal(t, f.dumpWithoutMarks(), before)
}

func TestAServersDataGoesThirtyDaysAfterTheBot(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	for _, server := range []string{"gone", "back", "busy", "stays"} {
		f.doEverything(Member{server, "of " + server, "Ann"}, level("x.x"))
	}
	for _, server := range []string{"gone", "back", "busy"} {
		f.check(f.MarkLeft(ctx, server))
	}
	f.check(f.MarkPresent(ctx, "back"))
	f.solve(Member{"busy", "of busy", "Ann"}, level("x.x"), false)
	equal(t, len(must(f.ServerIDs(ctx))), 3)

	rowsAfter := func(d time.Duration) (rows [4]int) {
		f.advance(d)
		f.check(f.sweep(ctx))
		for i, server := range []string{`"gone"`, `"back"`, `"busy"`, `"stays"`} {
			rows[i] = strings.Count(f.dump(), server)
		}
		return rows
	}
	equal(t, rowsAfter(30*24*time.Hour-time.Minute), [4]int{36, 36, 36, 36})
	equal(t, rowsAfter(time.Minute), [4]int{0, 36, 36, 36})
}

func TestForgettingGoesOnPastOneBatch(t *testing.T) {
	f := newFixture(t, Config{})
	f.doEverything(bob, level("x.x"))
	before := f.dump()
	f.addHistory("old", 1, 3*batchRows)
	f.check(f.Forget(t.Context(), historicUser(0)))
	f.check(f.write(t.Context(), bind(`DELETE FROM dailies WHERE puzzle = ''`)))
	equal(t, f.dumpWithoutMarks(), before)
}

// compete has a host fight a rated duel, and set a challenge that the other plays.
func (f *fixture) compete(host, other Member) {
	ctx, allow := f.t.Context(), func([]Contest) error { return nil }
	duel := Contest{ID: "duel" + host.UserID, Kind: Duel, ServerID: host.ServerID, Host: host, Opponent: other, State: Running, Deadline: f.clock}
	challenge := Contest{ID: "challenge" + host.UserID, Kind: Challenge, ServerID: host.ServerID, Host: host, State: Running, Deadline: f.clock.Add(time.Hour)}
	for _, c := range []Contest{duel, challenge} {
		f.check(f.CreateContest(ctx, c, f.clock, allow))
		f.check(f.StartPlay(ctx, other, Play{ID: "of " + c.ID[:4] + other.UserID, Contest: c.ID, Deadline: c.Deadline}))
	}
	f.check(f.EndDuel(ctx, duel, host.UserID, func(Ratings, int) Ratings { return Ratings{1516, 1484, 16} }))
	f.check(f.SetTakesOffers(ctx, host.UserID, false))
}

func TestContestsKeepNothingOfSomeoneForgotten(t *testing.T) {
	f := newFixture(t, Config{})
	gone, stays := Member{"club", "4711", "Annabelle"}, Member{"club", "2", "Bob"}
	f.compete(gone, stays)
	f.compete(stays, gone)
	f.check(f.Forget(t.Context(), gone.UserID))
	if dump := f.dump(); strings.Contains(dump, `"4711"`) || strings.Contains(dump, gone.Name) {
		t.Errorf("something is left:\n%s", dump)
	}
	equal(t, must(f.DuelRecords(t.Context(), stays.UserID)), []DuelRecord{{"club", 1516, 2, 1}})
	equal(t, len(must(f.Entries(t.Context(), "challenge4711"))), 1)
}

func TestContestsExpireAndRatingsGoWithTheirServer(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	f.compete(Member{"gone", "1", "Ann"}, Member{"gone", "2", "Bob"})
	f.compete(Member{"stays", "3", "Cat"}, Member{"stays", "4", "Dan"})
	f.check(f.MarkLeft(ctx, "gone"))
	count := func(after time.Duration) [3]int {
		f.advance(after)
		f.check(f.sweep(ctx))
		return [3]int{min(strings.Count(f.dump(), `"gone"`), 1), strings.Count(f.dump(), "contests "), strings.Count(f.dump(), "ratings ")}
	}
	equal(t, count(29*24*time.Hour), [3]int{1, 4, 4})
	equal(t, count(24*time.Hour), [3]int{0, 2, 2})
	equal(t, count(2*time.Hour), [3]int{0, 0, 2})
}
