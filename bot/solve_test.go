package bot

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/games"
)

const smallMaze = "breaks: 1\nS..#.\n..B..\n.H..#\n#...F\n"

func TestAnAnswerLeadsWithItsSolution(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	reply := ann.slash("megaman", "map", "x.2.x").appears(inPublic).says("Proven best").omits("cache")
	if !strings.HasPrefix(reply.Text, "**W R2×2**\n") {
		t.Errorf("got:\n%s", reply.Text)
	}
	ann.slash("megaman", "map", "`X.2.X`", "private", "true").appears(inPrivate).says("W R2×2", "from the cache")
	ann.slash("megaman", "map", "x.x...x").appears(inPublic).says("Impossible")
	ann.slash("icemaze", "map", smallMaze).says("→ ↓×2 →", "```")
}

func TestEveryWayInGivesTheSameAnswer(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	file := attached("maze.txt", smallMaze)
	unbroken := strings.TrimPrefix(smallMaze, "breaks: 1\n")
	for _, reply := range []seen{
		ann.ask(chat.Request{Kind: chat.SlashCommand, Name: "icemaze", Files: []chat.File{file}}),
		ann.ask(chat.Request{Kind: chat.SlashCommand, Name: "solve", Files: []chat.File{file}}),
		ann.ask(chat.Request{Kind: chat.MessageCommand, Name: "Solve puzzle", Text: "help please\n```\n" + smallMaze + "```"}),
		ann.submit(ann.slash("icemaze"), "map", unbroken, "breaks", "1"),
		ann.submit(ann.press(ann.dm("/icemaze"), "Enter a puzzle"), "map", smallMaze),
		ann.dm(smallMaze),
		ann.dm("I'm stuck", file),
		ann.dm("/icemaze", file),
		ann.dm("icemaze --breaks 1", attached("maze.txt", unbroken)),
		ann.dm("/ICEMAZE map:" + strings.ReplaceAll(unbroken, "\n", " ") + "breaks:1"),
		ann.dm("/solve " + smallMaze),
	} {
		reply.appears(inPublic).says("→ ↓×2 →")
	}
	ann.slash("stats").says("1 puzzle solved")
}

func TestTypedCommands(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "")
	for typed, want := range map[string]string{
		"megaman x.2.x":                      "W R2×2",
		"hintline megaman --seconds x.2.x":   "3 seconds",
		"wingboots 1 2 3":                    "2 elites",
		"/heatmap analyse:true":              "43,046,721",
		"heatmap --preset reksio":            "10 acceptable",
		"help zombies":                       "/zombies map:",
		"/leaderboard week":                  "this week",
		"help me, I am lost":                 greeting,
		"hello":                              greeting,
		"/icemaze\nS.?\n..F":                 "Line 2, column 3",
		"zombies = [[0,0,9]]\nlawn = ['1 ']": "move 2",
	} {
		w.pass(time.Hour) // so that it answers no earlier reply
		ann.dm(typed).says(want)
	}
	ann.dm("/heatmap analyse:false").omits("43,046,721")
}

func TestEachFileGetsItsOwnReply(t *testing.T) {
	replies := newWorld(t).person("Ann", "").askAll(chat.Request{Kind: chat.DirectMessage, Files: []chat.File{
		attached("a_b.txt", "x.2.x"), attached("bad.txt", "x.6.x"), attached("maze.txt", smallMaze),
	}})
	if len(replies) != 3 {
		t.Fatalf("got %d replies", len(replies))
	}
	replies[0].says(`a\_b.txt`, "W R2×2")
	replies[1].says("bad.txt", "column 3")
	replies[2].says("maze.txt", "→ ↓×2 →")
}

func TestAFormKeepsPrivacyAndOptions(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	form := ann.slash("icemaze", "private", "true", "breaks", "1")
	if field := form.Form.Fields[3]; field.Name != "breaks" || field.Value != "1" {
		t.Errorf("got the field %+v", field)
	}
	ann.submit(form, "map", smallMaze).appears(inPrivate).says("→ ↓×2 →")
}

func TestMistakesArePrivateAndNameTheirPlace(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	huge, lost := attached("huge.txt", ""), attached("lost.txt", "")
	huge.Size = games.MaxInput + 1
	lost.Download = func(context.Context) ([]byte, error) { return nil, errors.New("secret detail") }

	ann.slash("megaman", "map", "x.6.x").appears(inPrivate).says("Line 1, column 3")
	ann.slash("megaman", "map", "x.*1*.x").appears(inPrivate).says(`"\*"`)
	ann.slash("icemaze", "map", smallMaze, "breaks", "1001").appears(inPrivate).says("0 to 1000")
	ann.slash("heatmap", "map", "1:", "preset", "reksio").appears(inPrivate).says("just one")
	ann.slash("frobnicate").appears(inPrivate).says("/help")
	ann.dm("", huge).appears(inPrivate).says("8 MiB")
	ann.dm("", lost).appears(inPrivate).says("download").omits("secret")
	ann.dm("", attached("essay.txt", "Dear diary")).says("can't tell which game")
	ann.slash("stats").says("No puzzles yet")
}

func TestOutOfTimeIsNeitherImpossibleNorCounted(t *testing.T) {
	w := newWorld(t)
	w.timeout = time.Nanosecond
	w.restart()
	ann := w.person("Ann", "server")
	ann.slash("megaman", "map", strings.Repeat("x1", 40_000)+"x").appears(inPrivate).says("Out of time", "a shorter level").omits("mpossible")
	ann.slash("stats").says("No puzzles yet")
}

func TestALongAnswerIsAttachedWhole(t *testing.T) {
	reply := newWorld(t).person("Ann", "server").slash("megaman", "map", strings.Repeat("x.2.", 500)+"x").says("answer.txt", "Proven best")
	whole := string(reply.Attachments[1].Data)
	if got := strings.Count(whole, "R2"); got < 500 || strings.Contains(whole, "…") {
		t.Errorf("the attachment has %d runs of jumps", got)
	}
}

func TestPagesTurnInPlaceOnlyForTheirOwner(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	first := ann.slash("heatmap").says("Solutions 1–5 of 10", "\n5) ").omits("\n6) ")
	if !first.button("Previous").Disabled || first.button("Next").Disabled {
		t.Errorf("got the buttons %v", first.Buttons)
	}
	w.restart()
	ann.press(first, "Next").appears(inPlace).says("Solutions 6–10 of 10", "\n10) ")
	copied := bob.press(first, "Next").appears(inPrivate).says("Solutions 6–10")
	bob.press(copied, "Previous").appears(inPlace).says("Solutions 1–5")
	bob.slash("stats").says("No puzzles yet")

	forged := strings.Replace(first.button("Next").ID, ":1:", ":999999999999:", 1)
	ann.ask(chat.Request{Kind: chat.Press, Name: forged}).says("Solutions 6–10")
	ann.ask(chat.Request{Kind: chat.Press, Name: "page:nothing::1:ida"}).appears(inPrivate).says("no longer have")
	ann.ask(chat.Request{Kind: chat.Press, Name: "page:-1"}).appears(inPrivate).says("/help")
}

func TestHelpsExamplesWorkAsPasted(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "")
	examples := regexp.MustCompile("(?m)^`(/.*)`$").FindAllStringSubmatch(ann.helpOnEveryGame(), -1)
	if len(examples) < len(w.catalog) {
		t.Fatalf("%d examples for %d games", len(examples), len(w.catalog))
	}
	for i, game := range w.catalog {
		ann.dm(examples[i][1]).appears(inPublic).says("-# " + game.Title)
	}
}

func TestAnAnswerArrivesWithoutTheDatabase(t *testing.T) {
	w := newWorld(t)
	_ = w.store.Close()
	w.person("Ann", "server").slash("megaman", "map", "x.2.x").appears(inPrivate).says("W R2×2", "not counted")
}
