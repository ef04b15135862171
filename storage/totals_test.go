package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hintline/games"
	"hintline/games/all"
	"hintline/migrations"
)

var (
	someServers = []string{"a", "b", ""}
	someGames   = []string{"megaman", "icemaze"}
)

// somePuzzle returns one of a few puzzles of a game. A maze has variants.
func somePuzzle(random *rand.Rand, game string) games.Request {
	if game == "megaman" {
		return level(strings.Repeat("x", 2+random.IntN(12)))
	}
	return maze(fmt.Sprintf("breaks: %d\nSB%sF", random.IntN(3), strings.Repeat(".", random.IntN(8))))
}

func maze(text string) games.Request { return must(all.Games.Find("icemaze").Read(text, nil)) }

func keepPoints(p Play, _ History) Play { return p }

// actAtRandom does one of the things that change a board.
func (f *fixture) actAtRandom(random *rand.Rand) {
	ctx, today := f.t.Context(), DayOf(f.clock)
	user := fmt.Sprint("u", random.IntN(5))
	member := Member{someServers[random.IntN(3)], user, "Name of " + user}
	req := somePuzzle(random, someGames[random.IntN(2)])
	end := func(p Play, req games.Request) {
		p.Outcome, p.Points = Won, 100*random.IntN(3)
		if random.IntN(8) == 0 {
			p.Outcome, p.Points = GaveUp, 0
		}
		must(f.EndPlay(ctx, p, req, 2, keepPoints))
	}
	switch roll := random.IntN(100); {
	case roll < 25:
		hardness := games.Size{Value: random.Int64N(4), Label: "some moves"}
		f.check(f.SaveSolve(ctx, member, Solve{Request: req, Hardness: hardness, Private: random.IntN(3) == 0, DailyLimit: 2}))
	case roll < 33:
		p := Play{ID: fmt.Sprint(random.Uint64()), UserID: user, Game: req.Game.Name}
		f.check(f.StartPlay(ctx, member, p))
		end(p, req)
	case roll < 93:
		day := today - Day(random.IntN(3)*random.IntN(2))
		if day == today {
			must(f.OfferDaily(ctx, day, req))
		}
		daily, err := f.LoadDaily(ctx, day)
		if err != nil {
			return
		}
		p, err := f.LoadDailyPlay(ctx, user, day)
		if errors.Is(err, ErrNotFound) {
			p = Play{ID: fmt.Sprint(random.Uint64()), UserID: user, Game: daily.Game, Day: day}
			if err = f.StartPlay(ctx, member, p); errors.Is(err, ErrTried) {
				return
			}
			f.check(err)
			f.advance(time.Duration(random.IntN(3)) * 500 * time.Millisecond)
		}
		f.check(f.CountDaily(ctx, member, p))
		if p.Outcome == Unfinished && random.IntN(4) > 0 {
			end(p, must(all.Games.Find(daily.Game).Read(daily.Puzzle, nil)))
		}
	case roll < 98:
		f.check(f.SetRemoved(ctx, member.ServerID, user, random.IntN(2) == 0))
	case roll < 99:
		f.check(f.Forget(ctx, user))
	default:
		f.check(f.sweep(ctx))
	}
}

// checkBoards compares each board of a server with its plain query, and returns how many rows they had.
func (f *fixture) checkBoards(random *rand.Rand, server string) (checked int) {
	ctx, today := f.t.Context(), DayOf(f.clock)
	for _, game := range append(someGames, "") {
		for _, period := range append(today.periods(), today.Alone()) {
			for _, ranking := range []Ranking{BySolves, ByPoints, ByDailies, ByStreak} {
				if period == today.Alone() && ranking != ByDailies {
					continue
				}
				board, user, size := Leaderboard{server, ranking, game, period}, fmt.Sprint("u", random.IntN(5)), 1+random.IntN(4)
				rows := f.recount(board)
				want := Page{Members: len(rows), Number: random.IntN(max((len(rows)+size-1)/size, 1))}
				want.Rows = rows[want.Number*size : min((want.Number+1)*size, len(rows))]
				if own := slices.IndexFunc(rows, func(row Row) bool { return row.UserID == user }); own >= 0 {
					want.Own = rows[own]
				}
				want.Removed = slices.ContainsFunc(must(f.Removed(ctx, server)), func(m Member) bool { return m.UserID == user })
				if got := must(f.ReadPage(ctx, board, want.Number, size, user)); fmt.Sprint(got) != fmt.Sprint(want) {
					f.t.Fatalf("%v on %v, for %s:\n got %v\nwant %v", board, today, user, got, want)
				}
				checked += len(want.Rows)
			}
			if game != "" && period != today.Alone() {
				got := fmt.Sprint(f.ReadHardest(ctx, server, game, period))
				equal(f.t, got, fmt.Sprint(f.recountHardest(server, game, period)))
			}
		}
	}
	return checked
}

// totals returns the rows of the periods that are kept.
func (f *fixture) totals() []string {
	return must(readAll(f.t.Context(), f.Store, bind(`
		SELECT server_id || ' ' || user_id || ' ' || ranking || ' ' || game || ' ' || span || ' ' || first_day || ' ' ||
			score || ' ' || tiebreak || ' ' || reached_at || ' ' || puzzle_hash
		FROM totals WHERE first_day = 0 OR first_day >= $1 ORDER BY 1`, DayOf(f.clock)-recentDays+1),
		func(row *string) []any { return []any{row} }))
}

// refillTotals drops the totals, and has their migration make them again.
func (f *fixture) refillTotals() {
	migration := must(fs.ReadFile(migrations.Files, must(fs.Glob(migrations.Files, "*_totals.sql"))[0]))
	must(f.writer.ExecContext(f.t.Context(), `DROP TABLE totals; CREATE INDEX solves_by_size ON solves (size);`+string(migration)))
	f.reopen()
}

func TestTotalsAgreeWithThePlainQueriesAndTheMigration(t *testing.T) {
	// A leap day and a new year, for the migration's own calendar.
	for seed, start := range []string{"2028-02-20", "2026-12-22"} {
		f, random := newFixture(t, Config{}), rand.New(rand.NewPCG(uint64(seed), 16))
		f.clock = must(time.Parse(time.DateOnly, start))
		checked := 0
		for step := range 500 {
			f.advance(time.Duration(random.IntN(3)*random.IntN(2)) * 100 * time.Minute)
			if f.actAtRandom(random); step%50 == 49 {
				checked += f.checkBoards(random, someServers[random.IntN(2)])
			}
		}
		if checked < 200 {
			t.Errorf("only %d rows were compared", checked)
		}
		kept := f.totals()
		f.refillTotals()
		equal(t, f.totals(), kept)
	}
}

func TestTheMigrationKnowsEveryDaysWeekAndMonth(t *testing.T) {
	f := newFixture(t, Config{})
	migration := string(must(fs.ReadFile(migrations.Files, "0005_totals.sql")))
	formula := func(span string) string {
		_, after, _ := strings.Cut(migration, "'"+span+"', ")
		before, _, _ := strings.Cut(after, " FROM")
		return before
	}
	days := must(readAll(t.Context(), f.Store, bind(`WITH RECURSIVE days (day) AS (SELECT 20000 UNION ALL SELECT day + 1 FROM days WHERE day < 23000)
		SELECT day, `+formula("week")+`, `+formula("month")+` FROM days`), func(d *[3]Day) []any { return []any{&d[0], &d[1], &d[2]} }))
	equal(t, len(days), 3001)
	for _, d := range days {
		if want := [3]Day{d[0], d[0].Week().first, d[0].Month().first}; d != want {
			t.Fatalf("got %v, want %v", d, want)
		}
	}
}

func TestOldPeriodsExpire(t *testing.T) {
	f := newFixture(t, Config{})
	f.solve(ann, level("xx"), false)
	march := DayOf(f.clock).Month()
	members := func(period Period) int {
		f.check(f.sweep(t.Context()))
		return must(f.ReadPage(t.Context(), Leaderboard{"server", BySolves, "", period}, 0, 10, "")).Members
	}
	f.clock = time.Date(2026, 4, 30, 23, 0, 0, 0, time.UTC)
	equal(t, members(march), 1)
	f.advance(7 * 24 * time.Hour)
	equal(t, []int{members(march), members(Period{})}, []int{0, 1})
}
