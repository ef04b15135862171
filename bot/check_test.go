package bot

import (
	"testing"

	"hintline/games/text"
)

func TestMovesAreCheckedAgainstPar(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	ann.slash("megaman", "map", "x.2.x", "check", "W W W W R2 R2").appears(inPublic).shows(aPNG).
		says("win, 3 seconds over par", "Yours: 6 seconds. Par: 3 seconds", "at move 2: you played W, and R2 keeps it")
	ann.dm("/megaman x.2.x check: W R2 R2").says("win at par")
	ann.slash("megaman", "map", "x.2.x", "check", "R2").says("lose on move 1")
	ann.slash("megaman", "map", "x.2.x", "check", "W L2").appears(inPrivate).says("ove 2", "L2")

	form := ann.slash("icemaze", "check", "R")
	ann.submit(form, "map", "S..# .... ..F#", "check", form.field("check").Value).says("do not win yet")
	ann.slash("stats").says("No puzzles yet")
}

func TestACheckedPuzzleIsKnownAndTheDailyIsNotChecked(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	ann.slash("megaman", "map", "x.1.x.2.x", "check", "R2 R2")
	ann.win(ann.warmUp()).says("earns nothing")
	daily := w.peek(ann.slash("daily"))
	ann.slash(daily.Game, "map", daily.Puzzle, "check", text.Runs(daily.best)).appears(inPrivate).says("today's daily")
}

func TestALawnIsAnimatedWhetherItHoldsOrFalls(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for _, lawn := range []string{"1... .... 0 0 2", "1... .... 0 0 9"} {
		ann.press(ann.dm(lawn), "Animate").shows(aGIF)
	}
}
