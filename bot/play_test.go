package bot

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

// pressAll presses buttons one after another, each on the reply to the last.
func (p person) pressAll(on seen, labels ...string) seen {
	p.w.t.Helper()
	for _, label := range labels {
		on = p.press(on, label)
	}
	return on
}

func (p person) types(on seen, moves string) seen {
	p.w.t.Helper()
	return p.submit(p.press(on, "Type"), "moves", moves)
}

// A peeked is a stored play, with the best way to win it from where it stands.
type peeked struct {
	storage.Play
	best games.Solution
}

// peek looks behind the screen, at the game that a reply shows.
func (w *world) peek(on seen) peeked {
	w.t.Helper()
	play, err := w.store.LoadPlay(w.t.Context(), chat.ParseControl(on.button("Undo").ID).Subject)
	w.check(err)
	req, err := w.catalog.Find(play.Game).Read(play.Puzzle, nil)
	w.check(err)
	req.Job.Moves = play.Moves
	position, err := w.config.Runner.Assess(w.t.Context(), req)
	w.check(err)
	return peeked{play, position.Best}
}

func (p person) win(on seen) seen {
	p.w.t.Helper()
	return p.types(on, text.Runs(p.w.peek(on).best))
}

// warmUp begins x.1.x.2.x, whose best run is R2 R2 W W R2 R2.
func (p person) warmUp() seen { return p.slash("play", "preset", "warm-up") }

func TestPointsFallWithExtraMovesHintsAndUndos(t *testing.T) {
	w := newWorld(t)
	for name, test := range map[string]struct {
		first []string
		typed string
		want  string
	}{
		"Ann": {nil, "R2 R2 W W R2 R2", "Par!** You took 6 seconds; par is 6.\n**50 points**, with no help"},
		"Bob": {nil, "R2 R2 W×5 R2 R2", "Solved!** You took 9 seconds; par is 6.\n**35 points**"},
		"Cat": {[]string{"Hint"}, "R2 R2 W W R2 R2", "**45 points**, with 1 hint"},
		"Dan": {[]string{"W", "Undo"}, "R2 R2 W W R2 R2", "**48 points**, with 1 undo"},
		"Eve": {[]string{"W", "W", "Restart"}, "R2 R2 W W R2 R2", "**46 points**, with 2 undos"},
		"Fay": {nil, "R2 R2 W×32 R2 R2", "**5 points**"},
	} {
		player := w.person(name, "server")
		player.types(player.pressAll(player.warmUp(), test.first...), test.typed).appears(inPlace).says(test.want).shows(aPNG)
	}
	w.person("Bob", "server").slash("leaderboard", "board", "points").says("🥇 Ann · 50 points\n🥈 Dan · 48", "you rank 5 of 6")
	w.person("Bob", "server").slash("stats").says("35 points", "won 1 of 1, 0 at par")
}

func TestAKnownPuzzleEarnsNothing(t *testing.T) {
	w := newWorld(t)
	answer := w.person("Zed", "server").slash("megaman", "map", "X.1.X.2.X")
	for name, learn := range map[string]func(person) seen{
		"Ann won it":          func(p person) seen { p.win(p.warmUp()).says("50 points"); return p.warmUp() },
		"Bob gave it up":      func(p person) seen { p.press(p.warmUp(), "Give up").says("R2×2 W×2 R2×2"); return p.warmUp() },
		"Cat asked meanwhile": func(p person) seen { game := p.warmUp(); p.dm("/megaman x.1.x.2.x moves: R2"); return game },
		"Dan watched it":      func(p person) seen { p.press(answer, "Animate"); return p.warmUp() },
		"Eve read it":         func(p person) seen { return p.press(answer, "Play it").appears(inPrivate) },
	} {
		player := w.person(name, "server")
		player.win(learn(player)).says("**0 points**", "earns nothing")
	}
}

func TestGrindingCannotBeatTheDaily(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	end := ann.win(ann.slash("play", "game", "icemaze", "difficulty", "hard")).says("150 points")
	for _, want := range []string{"**150 points", "**150 points", "**50 points", "**0 points"} {
		end = ann.win(ann.press(end, "Next puzzle")).says(want)
	}
	end.says("today's practice points")
	bob.win(bob.press(bob.slash("daily"), "Hint")).says("900 points")
	ann.slash("leaderboard").says("Most points\n🥇 Bob · 900 points\n🥈 Ann · 500 points")
	w.nextDay()
	ann.win(ann.press(end, "Next puzzle")).says("150 points")
}

func TestALossCanBeUndone(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	for _, test := range [][3]string{
		{"x.1.x.2.x", "R2 W R2", "You fell: square 3 has no block at second 2"},
		{"S..# .... H..F", "D", "You fell into the hole at A3"},
		{"1... .... 0 0 7", "row 1 × 4", "Out of pellets"},
		{"0 6-7 7.1", "7.1", "Your route ends after 1 elite, but 2 can be met"},
		{"1: 2; 2: 1 3; 3: 2", "1 1 2 2", "Region 1 burnt"},
	} {
		lost := ann.types(ann.press(ann.dm(test[0]), "Play it"), test[1]).says(test[2], "Undo to go on")
		if !lost.button("Type").Disabled {
			t.Errorf("%s: moves are on offer after a loss", test[0])
		}
		ann.press(ann.press(lost, "Hint").says("to get back on par"), "Undo").omits(test[2])
	}
}

func TestHintsComeInTwoSteps(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	game := ann.pressAll(ann.warmUp(), "R2", "Hint").says("Par is still within reach").omits("Next:")
	game = ann.press(game, "Hint").says("Next: **R2**", "2 hints")
	if !game.button("R2").Primary || !game.button("Hint").Disabled {
		t.Errorf("after the second hint: %+v", game.Buttons)
	}
	game = ann.types(ann.press(game, "Hint").says("2 hints"), "R2 W W W W").omits("💡")
	ann.press(game, "Hint").says("Undo 2 moves to get back on par. From here the best is 9 seconds.")
}

func TestADoubleTapMovesOnce(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	start := ann.warmUp()
	tapTogether := func(on seen, label string) {
		var taps sync.WaitGroup
		for range 4 {
			taps.Go(func() {
				w.Accept(t.Context(), chat.Request{Kind: chat.Press, Name: on.button(label).ID, User: ann.user, Place: ann.place}).Run(t.Context())
			})
		}
		taps.Wait()
	}
	tapTogether(start, "R2")
	last := ann.types(ann.press(start, "W").appears(inPlace).says("Your moves: R2\n"), "R2 W W R2")
	tapTogether(last, "R2")
	ann.press(start, "Give up").says("Par!")
	ann.slash("stats").says("50 points", "won 1 of 1")
}

func TestOnlyThePlayerCanMove(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	game := ann.warmUp()
	bob.press(game, "R2").appears(inPrivate).says("someone else's game")
	genuine := chat.ParseControl(game.button("R2").ID)
	forge := func(change func(*chat.Control)) chat.Request {
		forged := genuine
		change(&forged)
		return chat.Request{Kind: chat.Press, Name: forged.ID()}
	}
	bob.ask(forge(func(c *chat.Control) { c.Owner = bob.user.ID })).appears(inPrivate).says("someone else's game")
	bob.ask(forge(func(c *chat.Control) { c.Verb = chat.ShareVerb })).appears(inPrivate).says("someone else's game")
	ann.ask(forge(func(c *chat.Control) { c.Verb = chat.ShareVerb })).appears(inPrivate)
	ann.ask(forge(func(c *chat.Control) { c.Subject = "' OR 1=1 --" })).appears(inPrivate).says("no longer have")
	ann.ask(forge(func(c *chat.Control) { c.Detail = "R9" })).appears(inPrivate).says("a move is")
	ann.ask(forge(func(c *chat.Control) { c.Detail = "L2" })).appears(inPrivate).says("leaves the level")
	ann.ask(forge(func(c *chat.Control) { c.Number = 7 })).omits("Your moves")
	ann.ask(forge(func(c *chat.Control) { c.Verb, c.Subject, c.Detail = chat.PlayVerb, "megaman", "daily" })).says("easy, medium or hard")
	if play := w.peek(game); play.Revision != 0 || len(play.Moves) > 0 {
		t.Errorf("the game became %+v", play.Play)
	}
}

func TestAGameSurvivesARestartAndIsResumed(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	game := ann.press(ann.slash("play").says("Pick a game"), "Mega Man")
	game = ann.press(game, "W")
	w.restart()
	ann.press(game, "W").says("Your moves: W×2")
	ann.slash("play").says("Your moves: W×2")
	ann.slash("play", "game", "megaman", "difficulty", "hard").says("hard").omits("Your moves")
	ann.dm("play megaman easy").says("Your moves: W×2")
	w.person("Ann", "elsewhere").slash("play").says("Pick a game")
}

func TestManyMovesBecomeAMenuAndThenAForm(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for regions, want := range map[int][2]int{20: {5, 0}, 21: {1, 21}, 25: {1, 25}, 26: {1, 0}} {
		var paper strings.Builder
		for region := range regions {
			fmt.Fprintf(&paper, "%d: []\n", region+1)
		}
		game := ann.press(ann.dm(paper.String()), "Play it")
		got := [2]int{len(game.Buttons)}
		if len(game.Menus) > 0 {
			got[1] = len(game.Menus[0].Choices)
			game = ann.ask(chat.Request{Kind: chat.Press, Name: game.Menus[0].ID, Values: pairs([]string{chat.Chosen, "3"})}).says("Your moves: 3")
		}
		if got != want {
			t.Errorf("%d regions have %d rows and %d menu entries", regions, got[0], got[1])
		}
		ann.win(game).says("Par!")
	}
}

func TestWhatCannotBePlayedSaysSo(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	ann.slash("play", "preset", "mistimed").appears(inPrivate).says("can't be played")
	ann.slash("play", "game", "zombies", "preset", "front yard").says("can't be played")
	ann.press(ann.dm("1... .... 0 0 999"), "Play it").says("more than 6")
	ann.dm("/play preset: mahogany gym").says("Par is 11 moves")
	if got := ann.suggestions("play", "preset", "gym"); !slices.Equal(got, []string{"crystal-mahogany-gym"}) {
		t.Errorf("suggested %v", got)
	}
}

func TestAPresetsHintsFollowItsPlayer(t *testing.T) {
	w := newWorld(t)
	inDM, inServer := w.person("Ann", ""), w.person("Ann", "server")
	inDM.press(inDM.warmUp(), "Hint")
	inServer.win(inServer.warmUp()).says("45 points")
}

func TestAGameHasAtMostAThousandMoves(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	game := ann.types(ann.warmUp(), "W×1000").says("Your last moves: W×40")
	ann.press(game, "W").appears(inPrivate).says("at most 1,000 moves")
}
