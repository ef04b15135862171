package bot

import (
	"strings"
	"testing"
	"time"

	"hintline/bot/chat"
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
		says("🥇 Bob · 2 puzzles\n🥈 Ann · 1 puzzle", "5 squares, from Ann").omits("Cat", "9 squares")
	bob.press(board, "Mega Man").appears(inPrivate).says("W R2×2")
	ann.slash("leaderboard", "game", "icemaze").says("🥇 Bob · 1 puzzle").omits("Ann ·")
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
	eve.slash("leaderboard").omits("E**v").says("🥇 E\\*\\*v\\*\\*e \\<@\u200b1> @\u200beveryone # \\[a\\](http\\://b.c)")
}

func TestTenBroughtPuzzlesCountADayAndWinsBesides(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	var last seen
	for length := range 14 {
		last = ann.slash("megaman", "map", strings.Repeat("x", 2+length))
	}
	ann.win(ann.press(last, "Play")) // which is no way round the limit
	bob.win(bob.slash("daily"))
	ann.slash("leaderboard").says("Ann · 10 puzzles", "Bob · 1 puzzle", "14 squares, from Ann")
	ann.win(ann.slash("play", "game", "megaman"))
	ann.slash("leaderboard").says("Ann · 11 puzzles")

	w.nextDay()
	for length := range 14 {
		ann.slash("megaman", "map", strings.Repeat("x", 2+length))
	}
	ann.slash("leaderboard").says("Ann · 15 puzzles")
}

func TestAnEmptyBoardSuggestsItsOwnGame(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	ann.slash("leaderboard", "game", "zombies").says("`/zombies ").omits("megaman")
	ann.slash("leaderboard", "game", "zombies", "board", "points").says("`/play game:zombies`")
	ann.slash("leaderboard", "game", "spire", "board", "daily").says("not played").omits("/daily")
	ann.slash("stats", "game", "zombies").says("`/zombies ").omits("megaman")
}

func TestStatsTakeAGameAndAPeriod(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "")
	ann.slash("megaman", "map", "xx")
	w.pass(7 * 24 * time.Hour)
	ann.slash("megaman", "map", "xxx")
	ann.slash("icemaze", "map", smallMaze)
	ann.slash("stats").says("3 puzzles")
	ann.slash("stats", "game", "megaman").says("2 puzzles").omits("Ice")
	ann.dm("/stats game:megaman period:week").says("Mega Man · this week", "1 puzzle solved")
}

func TestTheFasterOfEqualDailiesLeads(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	ann.slash("daily")
	w.pass(3 * time.Minute)
	ann.win(ann.slash("daily")) // opening it again does not restart the clock
	bob.win(bob.slash("daily"))
	ann.slash("leaderboard", "board", "daily").says("🥇 Bob · 1,000 points · 10.0 s\n🥈 Ann · 1,000 points · 3:15.0 **← you**", "you rank 2 of 2")
}

func TestAPuzzleCountsOnceWhateverItsPositionOrOptions(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for _, options := range [][]string{
		{"icemaze", "map", "S..# #... ..#F"},
		{"icemaze", "map", "S..# #... ..#F", "breaks", "2"},
		{"icemaze", "map", "S..# #... ..#F", "from", "C1"},
		{"icemaze", "map", "###### #S..## ##...# #..#F# ######"},
		{"wingboots", "map", "1 6-8 9.1"},
		{"wingboots", "map", "1 6-8 9.1", "charges", "1"},
		{"spire", "map", "AGCK93XT"},
		{"spire", "map", "AGCK93XT", "ascension", "15"},
	} {
		ann.slash(options[0], options[1:]...).appears(inPublic)
	}
	for _, game := range []string{"icemaze", "wingboots", "spire"} {
		ann.slash("leaderboard", "game", game).says("Ann · 1 puzzle")
	}
}

func TestTheHardestPuzzleHasTheLongestSolution(t *testing.T) {
	w := newWorld(t)
	w.person("Ann", "server").slash("icemaze", "map", "S..# #... ..#F")
	w.person("Eve", "server").slash("icemaze", "map", "SF######"+strings.Repeat(" ########", 7))
	w.person("Bob", "server").slash("leaderboard").says("moves, ", "from Ann")
}

func TestABoardsMenuKeepsItsGameAndPeriod(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	board := ann.slash("leaderboard", "game", "megaman", "period", "week")
	ann.ask(chat.Request{Kind: chat.Press, Name: board.Menus[0].ID, Values: pairs([]string{chat.Chosen, "points"})}).appears(inPlace).says("Points · Mega Man · this week")
}

func TestRatingsHaveABoardAndAreInStats(t *testing.T) {
	w := newWorld(t)
	ann, bob, mod := w.person("Ann", "server"), w.person("Bob", "server"), w.moderator("server")
	ann.slash("leaderboard", "board", "duels").says("No one yet", "`/duel`")
	post := w.duel(ann, bob)
	ann.win(ann.press(post(), "Open"))
	w.pass(16 * time.Minute)
	w.settle()
	bob.slash("leaderboard", "board", "duels", "game", "zombies", "period", "week").
		says("Duels · all time", "🥇 Ann · rating 1516\n🥈 Bob · rating 1484 **← you**", "you rank 2 of 2")
	ann.slash("stats").says("Rating 1516 here · won 1 of 1 rated duel")
	w.person("Bob", "").slash("stats").says("Best rating 1484, in 1 server · won 0 of 1")
	w.person("Ann", "elsewhere").slash("stats").omits("1516")
	w.person("Ann", "elsewhere").slash("leaderboard", "board", "duels").says("No one yet")

	mod.slash("settings", "remove", ann.user.ID)
	bob.slash("leaderboard", "board", "duels").says("you rank 1 of 1").omits("Ann")
	mod.slash("settings", "restore", ann.user.ID)
	bob.slash("leaderboard", "board", "duels").says("🥇 Ann")
	ann.press(ann.slash("forget-me"), "Delete")
	bob.slash("leaderboard", "board", "duels").says("you rank 1 of 1").omits("Ann")
	ann.slash("stats").omits("Rating")
}
