package bot

import (
	"math/rand/v2"
	"testing"
	"time"

	"hintline/games/text"
	"hintline/internal/testkit/conformance"
	"hintline/internal/testkit/dbtest"
)

func (w *world) nextDay() { w.pass(24 * time.Hour) }

func TestTheDailyIsOnePuzzleForAllAndIsNotGivenAway(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "")
	played := map[string]bool{}
	for range 5 {
		game := ann.slash("daily", "private", "false").appears(inPrivate)
		daily := w.peek(game)
		played[daily.Game] = true
		w.restart()
		if other := w.peek(bob.dm("daily")); other.Puzzle != daily.Puzzle {
			t.Errorf("Ann got %q and Bob %q", daily.Puzzle, other.Puzzle)
		}
		for _, spelling := range conformance.Spellings(daily.Puzzle) {
			bob.dm("", attached("puzzle.txt", spelling)).appears(inPrivate).says("today's daily")
		}
		bob.slash(daily.Game, "map", daily.Puzzle, "breaks", "9", "charges", "9", "moves", string(daily.best[0])).says("today's daily")
		solution := text.Runs(daily.best)
		bob.pressAll(bob.slash("daily"), "Give up", "Yes").says("secret").omits(solution)

		end := ann.win(game).says("1,000 points")
		ann.press(end, "Share").appears(inPublic).says("Ann", "Par, with no help").omits(solution, text.Count(daily.Par, w.catalog.Find(daily.Game).Play.Unit))
		ann.slash("daily").says("1,000 points", "next daily")
		w.nextDay()
		bob.dm(daily.Puzzle).omits("today's daily").shows(aPNG)
	}
	if len(played) != 5 {
		t.Errorf("five days had the games %v", played)
	}
	ann.slash("stats").says("5,000 points", "streak 5, best 5")
}

func TestTheDailyDependsOnMoreThanTheDate(t *testing.T) {
	w := newWorld(t)
	other := &world{t: t, path: dbtest.URL(t), catalog: w.catalog, timeout: w.timeout, clock: w.clock, entropy: rand.NewChaCha8([32]byte{1})}
	other.restart()
	defer other.store.Close()
	if first := w.peek(w.person("Ann", "").slash("daily")).Puzzle; first == other.peek(other.person("Ann", "").slash("daily")).Puzzle {
		t.Errorf("two bots made %q", first)
	}
}

func TestMidnightInMidGame(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	w.clock = time.Date(2026, 3, 4, 23, 59, 0, 0, time.UTC)
	ann.slash("daily")
	abandoned := bob.slash("daily")
	w.pass(2 * time.Minute)
	end := ann.win(ann.slash("daily").says("2026-03-04", "yesterday's daily")).says("2026-03-04", "1,000 points")
	ann.slash("leaderboard", "board", "daily").says("Daily · today", "No one yet")
	ann.win(ann.press(end, "Today's daily").says("2026-03-05")).says("streak is 2 days")
	ann.slash("leaderboard", "board", "daily").says("🥇 Ann · 1,000 points")
	ann.slash("leaderboard", "board", "daily", "period", "week").says("🥇 Ann · 2,000 points")
	w.nextDay()
	bob.press(abandoned, "Hint").says("has closed")
	bob.slash("daily").says("2026-03-06")
}

func TestAMissedDayEndsAStreak(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	first := w.peek(bob.slash("daily")).Game
	for day := range 6 {
		if day != 3 {
			ann.win(ann.slash("daily"))
		}
		w.nextDay()
	}
	ann.slash("stats").says("streak 2, best 3")
	bob.slash("leaderboard", "board", "streaks").says("🥇 Ann · 3 days", "you are not on")
	bob.slash("leaderboard", "board", "streaks", "period", "week").says("🥇 Ann · 1 day\n")
	bob.slash("leaderboard", "board", "streaks", "game", first).says("🥇 Ann · 2 days")
	w.person("Ann", "elsewhere").slash("play", "game", "megaman") // which makes her a member there
	for _, board := range boardNames {
		w.person("Bob", "elsewhere").slash("leaderboard", "board", board, "period", "all").omits("Ann")
	}
	w.nextDay()
	ann.slash("stats").says("streak 0, best 3")
}
