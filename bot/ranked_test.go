package bot

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/internal/testkit/dbtest"
	"hintline/internal/testkit/screens"
)

const (
	stay, goOn = "Stay ranked", "o on" // the second is in "Go on unranked" and in "Concede and go on"
	otherLevel = "x.2.x.x"
)

var mahoganyGym = []string{"place", "gsc-mahogany-gym", "from", "E17", "to", "Pryce"}

// asks checks that a reply is the private question, and tells nothing else.
func (s seen) asks() seen {
	s.t.Helper()
	if s.appears(inPrivate).says("Go on unranked?").omits("proven", "par is", "💡"); s.Attachments != nil {
		s.t.Errorf("the question has the files %v", s.Attachments)
	}
	return s
}

func (s seen) asksNothing() seen {
	s.t.Helper()
	return s.omits("Go on unranked?", "won't solve", "can't tell whether")
}

func (p person) forgetMe() { p.press(p.slash("forget-me"), "Delete").says("Done") }

// rankedGames are the ways to open a ranked game of Mega Man.
var rankedGames = map[string]func(person) seen{
	"daily": func(p person) seen { return p.dailyOf("megaman") },
	"challenge": func(p person) seen {
		return p.press(p.w.person("Host", "server").challenge("difficulty", "hard"), "Play")
	},
	"duel as host":     func(p person) seen { return p.press(p.w.duel(p, p.w.person("Rival", "server"))(), "Open") },
	"duel as opponent": func(p person) seen { return p.press(p.w.duel(p.w.person("Rival", "server"), p)(), "Open") },
}

func TestEveryWayToTheSolverAsksFirst(t *testing.T) {
	const maze = "...#.... .S....#. ..#..... #....#.. ...#.F.. .#...... ....#..."
	shot := picture(screens.PNG(screens.Maze(strings.Fields(maze), 24)))
	request := func(req chat.Request) func(person) func() seen {
		return func(p person) func() seen { return func() seen { return p.ask(req) } }
	}
	slash := func(name string, options ...string) func(person) func() seen {
		return request(chat.Request{Name: name, Values: pairs(options)})
	}
	// pressing comes to a message before the ranked game is opened, and presses its last button after.
	pressing := func(labels ...string) func(person) func() seen {
		return func(p person) func() seen {
			on := p.pressAll(p.slash("icemaze", "map", maze, "private", "true"), labels[:len(labels)-1]...)
			return func() seen { return p.press(on, labels[len(labels)-1]) }
		}
	}
	control := func(verb string) func(person) func() seen {
		return func(p person) func() seen {
			hash := chat.ParseControl(p.dm(maze).button("Play it").ID).Subject
			return request(chat.Request{Kind: chat.Press, Name: chat.Control{Verb: verb, Subject: hash, Owner: p.user.ID}.ID()})(p)
		}
	}
	w := newWorld(t)
	post := w.person("Host", "server").slash("challenge", "game", "icemaze")
	for i, way := range []struct {
		name    string
		prepare func(person) func() seen
		want    string
	}{
		{"slash", slash("icemaze", "map", maze), "Proven best"},
		{"as a floor", slash("pokemon", "map", "fill: all S~P~H #T#~# #..K. ##F##"), "Proven best"},
		{"check", slash("icemaze", "map", maze, "check", "U"), "Your moves"},
		{"DM", request(chat.Request{Kind: chat.DirectMessage, Text: maze}), "Proven best"},
		{"file", request(chat.Request{Name: "solve", Files: []chat.File{attached("maze.txt", maze)}}), "Proven best"},
		{"message", request(chat.Request{Kind: chat.MessageCommand, Name: "Solve puzzle", Text: maze}), "Proven best"},
		{"form", func(p person) func() seen { return func() seen { return p.submit(p.slash("icemaze"), "map", maze) } }, "Proven best"},
		{"picture", func(p person) func() seen { return func() seen { return p.press(p.dm("", shot), "Solve") } }, "Proven best"},
		{"link", func(p person) func() seen {
			form := p.press(p.dm(maze), "From here")
			return func() seen { return p.submit(form, "from", "A1") }
		}, "from A1"},
		{"page", control(chat.PageVerb), "Proven best"},
		{"why", control(chat.WhyVerb), "Proven best"},
		{"animate", pressing("Animate"), "Ice maze"},
		{"play it", pressing("Play it"), "Par is"},
		{"hint", pressing("Play it", "Hint"), "Next:"},
		{"give up", pressing("Play it", "Give up"), "You gave up"},
		{"set a challenge", slash("challenge", "game", "icemaze", "map", "S..# .... #..F"), "Set by"},
		{"set an answer", pressing("Challenge"), "Set by"},
	} {
		t.Log(way.name)
		p := w.person("Ann", "server")
		p.user.ID = fmt.Sprint("player", i)
		try := way.prepare(p)
		game := p.press(post, "Play")
		p.press(try().asks(), stay).appears(inPlace).says("Nothing has changed")
		p.press(post, "Play").omits("unranked")

		if answer := p.press(try().asks(), goOn).says(way.want); way.want == "Set by" {
			answer.appears(inPublic)
		} else {
			answer.appears(inPlace)
		}
		p.dm(maze).says("Proven best")
		p.win(game).says("Par!", "unranked")
	}
	w.person("Host", "server").press(post, "Standings").says("No one is ranked")
}

func TestNoCopyOfARankedPuzzleIsSolvedUnasked(t *testing.T) {
	for name, open := range rankedGames {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			ann, inDM := w.person("Ann", "server"), w.person("Ann", "")
			game := open(ann)
			level := w.peek(game).Puzzle
			mirror := []byte(level)
			slices.Reverse(mirror)
			for _, copied := range []string{level + "x", level + "xxxxxx", string(mirror) + "x"} {
				ann.slash("megaman", "map", copied).asks()
				inDM.dm(copied).asks()
				w.person("Ann", "elsewhere").slash("megaman", "map", copied, "check", "W").asks()
			}
			if exact := inDM.dm(level); name == "challenge" {
				exact.asks()
			} else {
				exact.says("won't solve").omits("proven")
			}
			w.restart()
			inDM.dm(level + "x").asks()

			// None of that was help, and neither is what follows.
			ann.slash("megaman", "preset", "backstep").asksNothing().says("Proven")
			ann.press(ann.warmUp().asksNothing(), "Hint").says("Next:")
			ann.pressAll(ann.slash("play", "game", "megaman"), "Hint", "Give up").says("You gave up")
			ann.slash("icemaze", "map", smallMaze).says("Proven")
			ann.slash("challenge", "game", "megaman").appears(inPublic)
			w.person("Zed", "server").slash("megaman", "map", level+"x").appears(inPublic).says("Proven")
			ann.win(game).says("Par!").omits("unranked", "earns nothing")
			inDM.dm(level + "x").says("Proven")
		})
	}
}

func TestAHelpedDailyEarnsNothingEvenAfterMidnight(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	game := ann.dailyOf("megaman")
	bob.slash("daily")
	level := w.peek(game).Puzzle
	w.nextDay()
	ann.dm(level).asks()
	ann.press(ann.dm(level+"x").asks().says("Yesterday's Mega Man daily"), goOn).says("Proven")
	end := ann.win(ann.press(game, "W").says("Your moves: W", "unranked")).says("**0 points**", "solver's help")
	ann.press(end, "Share").says("unranked").omits("Par", "no help")
	ann.slash("leaderboard", "board", "daily", "period", "all").says("No one yet")
	ann.slash("stats").omits("streak 1")

	w.nextDay() // it can no longer be finished
	bob.dm(level + "x").says("Proven")
}

func TestGoingOnConcedesADuel(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	post := w.duel(ann, bob)
	ann.dm(otherLevel).says("Proven") // she has seen nothing yet
	anns := ann.press(post(), "Open")
	bob.win(bob.press(post(), "Open"))
	ann.press(ann.dm(otherLevel).asks().says("You concede"), "Concede").says("Proven")
	post().says("Bob wins", "Ann · conceded", "1484")
	ann.press(anns, "W").says("You conceded")
}

func TestAYesCoversOnlyWhatWasAsked(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	daily := ann.dailyOf("megaman")
	question := ann.dm(otherLevel).asks()
	bob.press(question, goOn).appears(inPrivate).says("for the person who asked").omits("proven")

	duel := rankedGames["duel as host"](ann)
	question = ann.press(question, goOn).asks().says("2 ranked games", "daily", "duel")
	w.restart()
	ann.press(question, goOn).says("expired", "nothing has changed")
	ann.win(duel).says("Par!")

	// A game that was finished in the meantime keeps its points.
	question = ann.dm(otherLevel).asks()
	ann.win(daily)
	ann.press(question, goOn).says("Proven")
	ann.slash("daily").says("1,000 points")
}

func TestAWinNeverOutrunsAYes(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	loaded := w.peek(ann.dailyOf("megaman")).Play
	ann.press(ann.dm(otherLevel), goOn)
	_, err := w.store.SavePlay(t.Context(), loaded) // a move that was under way
	w.check(err)
	ann.win(ann.slash("daily")).says("**0 points**")
}

func TestRankedHintsAskOnlyAboutTheSamePuzzleElsewhere(t *testing.T) {
	w := newWorld(t)
	ann, away := w.person("Ann", "server"), w.person("Ann", "elsewhere")
	daily := ann.dailyOf("megaman")
	here := ann.press(w.person("Host", "server").challenge("map", otherLevel), "Play")
	ann.press(daily, "Hint").says("Next:")
	there := w.person("Host", "elsewhere").challenge("map", otherLevel)
	away.press(there, "Play").omits("unranked")
	ann.press(ann.press(here, "Hint").asks().says("1 ranked game"), goOn).says("Next:").omits("unranked")
	away.press(there, "Play").says("unranked")
}

func TestSomeoneWhoCannotBeRankedIsNotAsked(t *testing.T) {
	w := newWorld(t)
	host, bob := w.person("Host", "server"), w.person("Bob", "server")
	bob.press(bob.warmUp(), "Hint") // before it was a challenge
	post := host.challenge("preset", "warm-up")
	for _, p := range []person{host, bob} {
		p.press(post, "Play").says("unranked")
		p.dm(otherLevel).says("Proven")
	}
}

func TestPostsShowOnlyTheGameAndTheSize(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	w.moderator("server").slash("settings", "daily-channel", "42")
	for want, post := range map[string]seen{
		"Ice maze**\n12 × ": ann.slash("challenge", "game", "icemaze", "preset", "mahogany gym"),
		" squares":          w.duel(ann, bob)(),
		"10 × 10 cells":     w.expectPosts(1, nil)[0],
	} {
		if post.says(want).omits("Mahogany"); post.Attachments != nil {
			t.Errorf("there is a picture under:\n%s", post.Text)
		}
	}
}

func TestAPresetAndItsFloorAreOnePuzzle(t *testing.T) {
	w := newWorld(t)
	floor := func(p person) seen { return p.slash("pokemon", mahoganyGym...) }
	early, late, asked := w.person("Early", "server"), w.person("Late", "server"), w.person("Player", "server")
	floor(early).says("Proven")
	post := w.person("Host", "server").slash("challenge", "game", "icemaze", "preset", "mahogany gym")
	floor(late).appears(inPrivate).says("Proven", "challenge")
	floor(w.person("Newcomer", "")).says("Proven")
	for _, p := range []person{early, late, w.person("Newcomer", "server")} {
		p.win(p.press(post, "Play")).says("unranked")
	}
	asked.press(post, "Play")
	floor(asked).asks()
	asked.slash("icemaze", "preset", "mahogany gym").asks()
	asked.slash("pokemon", "place", "platinum-snowpoint-temple-b3f").asksNothing()
	asked.slash("icemaze", "preset", "icefall").says("Proven")
	asked.dm("Mahogany Gym\n" + strings.ReplaceAll(smallMaze, " ", "\n")).omits("proven") // a title makes nothing built in

	ann, bob := w.person("Ann", "board"), w.person("Bob", "board")
	floor(ann)
	ann.slash("icemaze", "preset", "mahogany gym")
	bob.slash("icemaze", "preset", "mahogany gym")
	floor(bob)
	ann.slash("leaderboard").says("Ann · 1 puzzle", "Bob · 1 puzzle")
}

func TestAJourneyGivesAwayTheFloorsThatItCrosses(t *testing.T) {
	w := newWorld(t)
	journey := func(p person) seen {
		return p.slash("pokemon", "place", "platinum-snowpoint-temple", "trip", "to Regigigas")
	}
	post := w.person("Host", "server").slash("challenge", "game", "icemaze", "preset", "platinum-snowpoint-temple-b5f")
	journey(w.person("Late", "server")).appears(inPrivate).says("Proven", "challenge")
	asked := w.person("Player", "server")
	asked.press(post, "Play")
	journey(asked).asks()

	ann := w.person("Ann", "board")
	ann.press(ann.press(ann.press(journey(ann), "Next"), "I'm somewhere else"), "Back")
	ann.slash("leaderboard").says("Ann · 1 puzzle")
}

func TestEveryRoomsTwinsAreFloorsOfTheAtlas(t *testing.T) {
	w := newWorld(t)
	twins := w.catalog.Twins()
	for _, preset := range w.catalog.Find("icemaze").Presets {
		room, err := w.catalog.ReadPreset(preset.Name, nil)
		w.check(err)
		for base := range strings.SplitSeq(preset.SameAs, "\n") {
			pokemon, options := w.catalog.Find("pokemon"), games.Options{"place": strings.TrimPrefix(base, "place: ")}
			options["trip"] = pokemon.Suggest("trip", options)[0].Value
			floor, err := pokemon.Read("", options)
			w.check(err)
			if found := twins[floor.Identity()]; !slices.Contains(found, games.Twin{Identity: room.Identity(), BaseHash: room.BaseHash()}) || floor.BaseHash() != floor.Identity() {
				t.Errorf("%s has the twins %v, and not %s", base, found, preset.Name)
			}
		}
	}
}

func TestStrangersDuelsRefuseOnlyTheirVeryPuzzle(t *testing.T) {
	w := newWorld(t)
	secret := map[string]bool{}
	for i := range 20 {
		ann, bob := w.person("Ann", fmt.Sprint(i)), w.person("Bob", fmt.Sprint(i))
		post := w.accept(ann.slash("duel", "opponent", bob.user.ID, "game", "heatmap", "difficulty", "easy"), bob)
		puzzle, err := w.puzzles.ReadStored("heatmap", w.peek(ann.press(post(), "Open")).Puzzle)
		w.check(err)
		secret[puzzle.Identity()] = true
	}
	zed := w.person("Zed", "")
	for range 40 {
		req, err := w.puzzles.Generate(w.catalog.Find("heatmap"), games.Easy)
		w.check(err)
		if reply := zed.slash("heatmap", "map", req.Text()); strings.Contains(reply.Text, "duel") != secret[req.Identity()] {
			t.Errorf("%q got:\n%s", req.Text(), reply.Text)
		}
	}
}

func TestAnAbsentDatabaseStopsOnlyWhatCouldBeRanked(t *testing.T) {
	for name, open := range rankedGames {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			ann, zed := w.person("Ann", "server"), w.person("Zed", "")
			game := open(ann)
			level := w.peek(game).Puzzle
			question := ann.dm(level + "x")
			w.check(w.store.Close())
			ann.press(question, goOn).says("can't reach").omits("proven")
			for range 2 { // as this process saw it opened, and as the next one finds it
				ann.dm(level + "x").says("can't reach").omits("proven")
				zed.dm(level).omits("proven")
				zed.dm(level + "x").says("Proven")
				ann.dm(smallMaze).says("Proven")
				ann.slash("megaman", "preset", "backstep").says("Proven")
				w.restart()
				w.check(w.store.Close())
			}
			w.restart()
			ann.win(game).omits("unranked", "earns nothing")
		})
	}
}

func TestAShardNeverGuessesWhoHasARankedGameOpen(t *testing.T) {
	w := newWorld(t)
	config := w.config
	config.Sharded = true
	w.Bot = New(config)
	w.check(w.refreshSnapshot(t.Context()))
	ann := w.person("Ann", "")
	ann.dm(otherLevel).says("Proven")
	w.check(w.store.Close())
	ann.dm(otherLevel).says("can't reach").omits("proven")
}

func TestASlowDatabaseLetsNoHelpThrough(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	game := ann.dailyOf("megaman")
	question := ann.dm(otherLevel)

	// SQLite's readers never wait, so there the yes is slow. On PostgreSQL the look-up is.
	driver, address, lock := "sqlite", "file:"+strings.NewReplacer("%", "%25", "#", "%23").Replace(w.path), `UPDATE plays SET par = par`
	if dbtest.OnPostgres() {
		driver, address, lock = "pgx", w.path, `LOCK TABLE plays`
	}
	db, err := sql.Open(driver, address)
	w.check(err)
	defer db.Close()
	tx, err := db.Begin()
	w.check(err)
	_, err = tx.Exec(lock)
	w.check(err)
	ctx, cancel := context.WithTimeout(t.Context(), 1200*time.Millisecond)
	defer cancel()
	yes := chat.Request{Kind: chat.Press, Name: question.button(goOn).ID, User: ann.user, Place: ann.place}
	seen{w.Accept(ctx, yes).Run(ctx)[0], t}.says("can't reach").omits("proven")
	w.check(tx.Rollback())

	ann.press(question, goOn).says("Proven")
	ann.win(game).says("**0 points**")
}

func TestGamesThatAreOpenAtTheUpgradeFollowTheRules(t *testing.T) {
	w := openPinned(t, "testdata/v2.db")
	w.pass(time.Hour)
	bob, fay, gus := w.person("Bob", "server"), w.person("Fay", "arena"), w.person("Gus", "arena")
	bob.press(bob.dm(smallMaze).asks().says("Ice maze daily"), goOn).says("Proven")
	bob.win(bob.slash("daily")).says("**0 points**")

	w.settle()
	post := seen{w.channel.posts["0"], t}.says("Challenge", "9 squares")
	if post.Attachments != nil {
		t.Error("the challenge's post still shows its puzzle")
	}
	fay.slash("megaman", "map", "x.1.x.3.x").appears(inPrivate).says("Proven")
	fay.forgetMe()
	fay.press(post, "Play").says("unranked")
	game := gus.press(post, "Play")
	gus.dm("x.1.x.3.xx").asks()
	gus.press(gus.win(game), "Standings").inOrder("🥇", "Eve", "Gus")
}
