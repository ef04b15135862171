package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/games/text"
)

func (p person) pick(on seen, label string) seen {
	p.w.t.Helper()
	for _, menu := range on.Menus {
		for _, choice := range menu.Choices {
			if strings.Contains(choice.Label, label) {
				return p.ask(chat.Request{Kind: chat.Press, Name: menu.ID, Values: pairs([]string{chat.Chosen, choice.Value})})
			}
		}
	}
	p.w.t.Fatalf("no choice %q in %v under:\n%s", label, on.Menus, on.Text)
	return seen{}
}

// dailyOf moves the clock on to a day of that game, and opens its daily.
func (p person) dailyOf(game string) seen {
	for {
		daily, err := p.w.puzzles.Daily(p.w.t.Context(), p.w.puzzles.Today())
		if p.w.check(err); daily.Game == game {
			return p.slash("daily")
		}
		p.w.nextDay()
	}
}

func TestPickingAPresetToPlayShowsNoSolution(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for _, name := range []string{"ice path", "no such place"} {
		ann.pick(ann.slash("play", "game", "icemaze", "preset", name), "HM07").says("Par is").omits("Proven").button("Give up")
	}
}

func TestPlaySuggestsOnlyWhatItTakes(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	suggested := ann.suggestions("play", "preset", "")
	if len(suggested) == 0 {
		t.Fatal("nothing is suggested")
	}
	for _, name := range suggested {
		ann.slash("play", "preset", name).appears(inPublic).says("Par is")
	}
}

func TestATypedGuessIsNeverFree(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	daily := ann.dailyOf("zombies")
	right := text.Runs(w.peek(daily).best)
	for _, guess := range []string{right, "row 1 × 5"} {
		ann.types(daily, guess+" row 99").appears(inPrivate).says("is not a row").omits("Par!")
	}
	ann.types(daily, right+" row 1").appears(inPrivate).says("won")
	if play := w.peek(daily); play.Revision != 0 {
		t.Errorf("refused moves were played: %+v", play.Play)
	}
}

func TestAnErrorCountsFromWhatWasTyped(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	ann.types(ann.pressAll(ann.warmUp(), "W", "W"), "W L2").appears(inPrivate).says("ove 2,").omits("ove 4")
}

func TestGivingUpTheDailyAsksFirst(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	question := ann.press(ann.slash("daily"), "Give up").appears(inPlace).says("can't try this one again")
	ann.slash("daily").omits("gave up")
	again := ann.press(ann.press(question, "Keep playing").shows(aPNG), "Give up")
	ann.press(again, "Yes").says("You gave up")
}

func TestAResultIsSharedOnceInAChannel(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	ann.place.ChannelID = "1"
	end := ann.win(ann.slash("daily"))
	ann.press(end, "Share").appears(inPublic)
	ann.press(end, "Share").appears(inPrivate).says("already")
	ann.place.ChannelID = "2"
	ann.press(end, "Share").appears(inPublic)
}

func TestADailyCountsWhereItIsOpenedOrShared(t *testing.T) {
	w := newWorld(t)
	w.person("Ann", "").dm("daily")
	ann := w.person("Ann", "first")
	end := ann.win(ann.slash("daily")).says("each server where you open or share it")
	w.person("Ann", "second").press(end, "Share")
	w.person("Ann", "third").slash("daily")
	for _, server := range []string{"first", "second", "third"} {
		w.person("Bob", server).slash("leaderboard", "board", "daily").says("Ann", "1,000 points")
	}
	w.person("Bob", "fourth").slash("leaderboard", "board", "daily").omits("Ann")
}

func TestTypedMovesAreKeptIfTheGameHasMovedOn(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	game := ann.warmUp()
	form := ann.press(game, "Type")
	ann.press(game, "R2")
	refusal := ann.submit(form, "moves", "R2 W W R2 R2").appears(inPrivate).says("played none")
	form = ann.press(refusal, "Edit")
	ann.submit(form, "moves", form.field("moves").Value).says("Par!")
}

func TestASecondTapOnTheRedrawnMessageDoesNothing(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	tap := func(on seen, label string, after time.Duration) seen {
		w.pass(after - betweenAsks)
		return ann.press(on, label)
	}
	game := tap(ann.press(ann.warmUp(), "W"), "W", 250*time.Millisecond).says("Your moves: W\n")
	game = tap(game, "W", 250*time.Millisecond).says("Your moves: W×2\n")
	game = tap(game, "R2", 100*time.Millisecond).says("Your moves: W×2 R2\n")
	game = tap(ann.press(game, "Undo"), "Undo", 200*time.Millisecond).says("1 undo")
	tap(ann.press(game, "W"), "W", time.Millisecond).says("Your moves: W×4\n") // as only a program can
}

func TestTheRulesAndTheCostOfRestartStayInView(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	ann.pressAll(ann.warmUp(), "W", "W").says("Reach the star.", "Restart counts as 2 undos")
	ann.slash("play", "game", "zombies").says("par + 3")
}

func TestGivingUpAfterAMoveSpellsTheSolutionFromTheStart(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	answer := ann.slash("wingboots", "map", "1 6-8 9.1")
	best := func(end seen) string { return strings.Split(end.Text, "\n")[1] }
	atOnce, game := ann.press(ann.press(answer, "Play it"), "Give up"), bob.press(answer, "Play it")
	if later := bob.press(bob.types(game, string(w.peek(game).best[0])), "Give up"); best(later) != best(atOnce) {
		t.Errorf("at once %q, but after a move %q", best(atOnce), best(later))
	}
}

func TestASecondTapOnHintIsNotCharged(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	game := ann.pressAll(ann.warmUp(), "R2", "Hint")
	w.pass(280*time.Millisecond - betweenAsks)
	game = ann.press(game, "Hint").says("1 hint").omits("Next:")
	if game = ann.press(game, "Hint"); game.Embed == nil || !strings.Contains(game.Embed.Description, "Next: **R2**") {
		t.Errorf("the hint is not on the card between the picture and the buttons: %+v", game.Embed)
	}
}

func TestARouteInNumberedGroupsIsReadBack(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for _, route := range []string{"1) R2×2 2) W×2 3) R2×2", "**1\\) R2×2**\n**2\\) W W (push)**\n**3\\) R2×2 (2 pushes)**"} {
		ann.types(ann.warmUp(), route).says("Par!")
	}
	answer := ann.slash("pokemon", mahoganyGym...)
	var route string
	for line := range strings.Lines(answer.Text) {
		if strings.HasPrefix(line, "**") && strings.ContainsAny(line, "←→↑↓") {
			route += line
		}
	}
	ann.slash("pokemon", append(slices.Clip(mahoganyGym), "check", route)...).says("Your moves").omits("can't", "lost")
	ann.types(ann.press(answer, "Play it"), route).appears(inPlace).omits("can't", "you are at 0")
}

func TestATypedRouteWithASlipIsKept(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	game := ann.types(ann.press(ann.warmUp(), "R2"), "R2 W R2 R2").says("You fell", "kept what you typed")
	w.restart()
	for _, want := range []string{"R2×2", "W R2×2"} {
		game = ann.press(game, "Undo")
		if got := ann.press(game, "Type").field("moves").Value; got != want {
			t.Errorf("the form holds %q, want %q", got, want)
		}
	}
	if got := ann.press(ann.types(game, "W"), "Type").field("moves").Value; got != "" {
		t.Errorf("after a correction the form holds %q", got)
	}
}

func TestAForbiddenMoveIsNotCalledUnreadable(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for _, reply := range []seen{ann.types(ann.warmUp(), "L2"), ann.slash("megaman", "map", "x.x", "check", "L1"), ann.slash("megaman", "map", "x.x", "moves", "L1")} {
		reply.says("That move can't be made").omits("can't read")
	}
	ann.types(ann.warmUp(), "Q").says("can't read")
}
