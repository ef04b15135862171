package bot

import (
	"testing"
	"time"
)

var boardNames = []string{"solved", "points", "daily", "streaks"}

func TestTheLeaderboardRanksOneServer(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	ann.slash("leaderboard").says("No one yet")
	ann.slash("megaman", "map", "x.2.x")
	ann.slash("megaman", "map", "X.2.X", "seconds", "true")
	bob.slash("megaman", "map", "x.x.x.x.x", "private", "true")
	bob.slash("icemaze", "map", smallMaze)
	w.person("Cat", "elsewhere").slash("megaman", "map", "x.x.x.x.x.x")
	w.person("Ann", "").dm("x.x.x.x")

	board := ann.slash("leaderboard").appears(inPublic).
		says("1) Bob · 2 puzzles\n2) Ann · 1 puzzle", "5 squares, from Ann").omits("Cat", "9 squares")
	bob.press(board, "Mega Man").appears(inPrivate).says("W R2×2")
	ann.slash("leaderboard", "game", "icemaze").says("1) Bob · 1 puzzle").omits("Ann")
	w.person("Ann", "").slash("leaderboard").says("2 puzzles solved", "your own record").omits("Bob")
}

func TestPeriodsBeginOnMondayAndOnTheFirst(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	for level, at := range map[string]string{
		"xx": "2026-02-28 23:59", "xxx": "2026-03-01 00:00", "x.x": "2026-03-01 23:59", "x1x": "2026-03-02 00:00",
	} {
		w.clock, _ = time.Parse("2006-01-02 15:04", at)
		ann.slash("megaman", "map", level)
	}
	w.clock = time.Date(2026, 3, 8, 23, 0, 0, 0, time.UTC)
	ann.slash("leaderboard", "period", "week").says("Ann · 1 puzzle")
	ann.slash("leaderboard", "period", "month").says("Ann · 3 puzzles")
	ann.slash("leaderboard", "period", "all").says("Ann · 4 puzzles")
}

func TestANameStaysText(t *testing.T) {
	eve := newWorld(t).person("E**v**e <@1> @everyone\n# [a](http://b.c)", "server")
	eve.slash("megaman", "map", "xx")
	eve.slash("leaderboard").omits("E**v").says("1) E\\*\\*v\\*\\*e \\<@\u200b1> @\u200beveryone # \\[a\\](http\\://b.c)")
}
