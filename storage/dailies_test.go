package storage

import (
	"errors"
	"testing"
	"time"
)

// startDaily opens today's daily.
func (f *fixture) startDaily(member Member) Play {
	today := DayOf(f.clock)
	must(f.OfferDaily(f.t.Context(), today, level("x.x")))
	p := Play{ID: member.UserID + today.String(), UserID: member.UserID, Game: "megaman", Day: today}
	f.check(f.StartPlay(f.t.Context(), member, p))
	return must(f.LoadPlay(f.t.Context(), p.ID))
}

func (f *fixture) win(p Play) Play {
	p.Outcome, p.Points = Won, 1000
	return must(f.EndPlay(f.t.Context(), p, level("x.x"), 10, keepPoints))
}

// scores returns a person's all-time score in a server, by each ranking.
func (f *fixture) scores(member Member) (scores [4]int64) {
	for i, ranking := range []Ranking{BySolves, ByPoints, ByDailies, ByStreak} {
		scores[i] = must(f.ReadPage(f.t.Context(), Leaderboard{ServerID: member.ServerID, Ranking: ranking}, 0, 10, member.UserID)).Own.Score
	}
	return scores
}

var oneDaily = [4]int64{1, 1000, 1000, 1}

func TestADailyCountsOnceWhereverItIsOpenedOrShared(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	late, never := Member{"late", "1", "Ann"}, Member{"never", "1", "Ann"}
	p := f.startDaily(annInDM)
	f.check(f.CountDaily(ctx, ann, p))
	f.win(p)
	f.together(func(s *Store) bool { return s.CountDaily(ctx, annAbroad, p) == nil }) // p is from before the win
	must(f.ShareDaily(ctx, late, p, "channel"))
	for _, member := range []Member{ann, annAbroad, late} {
		f.check(f.CountDaily(ctx, member, p))
		must(f.ShareDaily(ctx, member, p, "another of "+member.ServerID))
		equal(t, f.scores(member), oneDaily)
	}
	equal(t, f.scores(never), [4]int64{})
	equal(t, must(f.Record(ctx, "1", time.Time{})), []Tally{{"megaman", 1, 1, 1, 1, 1000}})

	f.check(f.Forget(ctx, "1"))
	before := f.dump()
	if err := f.CountDaily(ctx, ann, p); !errors.Is(err, ErrNotFound) || f.dump() != before {
		t.Errorf("counting the daily of someone forgotten: %v", err)
	}
}

func TestAResultIsSharedOnceInEachChannel(t *testing.T) {
	f := newFixture(t, Config{})
	p := f.win(f.startDaily(ann))
	for _, channel := range []string{"one", "two"} {
		equal(t, f.together(func(s *Store) bool { return must(s.ShareDaily(t.Context(), ann, p, channel)) }), 1)
	}
}

func TestAPlayIsTimedToTheMillisecond(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	f.advance(7 * time.Millisecond)
	opened := f.clock
	anns, bobs, cats := f.startDaily(ann), f.startDaily(bob), f.startDaily(Member{"server", "3", "Cat"})
	f.check(f.write(ctx, bind(`UPDATE plays SET opened_ms = NULL, changed_ms = NULL WHERE id = $1`, cats.ID))) // as the first release left it
	f.win(cats)
	f.advance(300 * time.Millisecond)
	anns = must(f.SavePlay(ctx, anns))
	equal(t, must(f.LoadPlay(ctx, anns.ID)), anns)
	equal(t, []time.Time{anns.Opened, anns.Changed}, []time.Time{opened, f.clock})
	f.win(bobs)
	f.advance(time.Millisecond)
	f.win(anns)

	rows := must(f.ReadLeaders(ctx, Leaderboard{"server", ByDailies, "", anns.Day.Alone()}, 3))
	for i, want := range []Row{
		{Standing: Standing{1, "2", bob.Name, 1000}, Time: 300 * time.Millisecond},
		{Standing: Standing{2, "1", "Ann", 1000}, Time: 301 * time.Millisecond},
		{Standing: Standing{3, "3", "Cat", 1000}},
	} {
		equal(t, rows[i].Standing, want.Standing)
		equal(t, rows[i].Time, want.Time)
	}
}

func TestADailyOutlivesTheServerItWasBegunIn(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	f.check(f.CountDaily(ctx, annAbroad, f.win(f.startDaily(ann))))
	bobs := f.win(f.startDaily(bob))
	f.check(f.MarkLeft(ctx, "server"))
	f.advance(30 * 24 * time.Hour)
	f.check(f.sweep(ctx))
	f.refillTotals()
	equal(t, f.scores(annAbroad), oneDaily)
	if _, err := f.LoadPlay(ctx, bobs.ID); !errors.Is(err, ErrNotFound) {
		t.Errorf("a daily that counted only there: %v", err)
	}
}

func TestTheLongestRunningStreak(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	cat := Member{"server", "3", "Cat"}
	for _, winners := range [][]Member{{ann, cat}, {ann, cat}, {ann, bob, cat}, {bob, cat}, {ann, bob}} {
		f.advance(24 * time.Hour)
		for _, member := range winners {
			f.win(f.startDaily(member))
		}
	}
	equal(t, must(f.LongestRunningStreak(ctx, "server", DayOf(f.clock))), Standing{1, "2", bob.Name, 3})
	f.check(f.SetRemoved(ctx, "server", "2", true))
	equal(t, must(f.LongestRunningStreak(ctx, "server", DayOf(f.clock))), Standing{1, "1", "Ann", 1})
}
