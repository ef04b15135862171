package bot

import (
	"regexp"
	"strings"
	"testing"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/all"
)

const boulderMaze = "S.B.\n###.\n###F"

func TestAReplySaysWhatItReadAndSetAside(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	ann.dm("My *cave*\nBreaks 1\n"+boulderMaze).says("4 × 3 cells, from A1 to D3, 1 break", `Set aside: "My \*cave\*"`)
	ann.dm(boulderMaze).omits("Set aside")
}

func TestAFilesCaptionCounts(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	file := attached("maze.txt", boulderMaze)
	asked := ann.dm("help, I have a hammer", file).says("How many boulders may you break?", `Set aside: "help, I have a hammer"`)
	ann.press(asked, "1 break").says("Proven best", "1 break")
	ann.submit(ann.press(asked, "Other…"), "breaks", "7").says("Proven best", "7 breaks")
	ann.dm("from: B1", file).says("from B1 to D3")
	ann.dm("breaks 1", file).says("Proven best", "1 break")
	ann.dm("--breaks 1 --fast", file).appears(inPrivate).says(`"--fast" is no option`)
	ann.dm("/help", file).says("Playing together")
}

func TestSentencesAreUnderstoodEverywhere(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	for sentence, want := range map[string]string{
		"how do I beat x.2.x?":                "W R2×2",
		"x.2.x check: W W W W R2 R2":          "6 seconds",
		"how do I get the Long chasm crossed": "If you mean",
	} {
		ann.dm(sentence).says(want)
		ann.ask(chat.Request{Kind: chat.MessageCommand, Name: "Solve puzzle", Text: sentence}).says(want)
	}
	ann.dm(`{"cols": 3, "cells": [7, 5, 6]}`).says(`JSON with "cells" and "cols"`)
	for _, wish := range []string{"delete my data", "Please erase all my personal data.", "forget me"} {
		if got, want := ann.dm(wish).Text, ann.slash("forget-me").Text; got != want {
			t.Errorf("%q: got %q", wish, got)
		}
	}
}

func TestAskingToPlayNeverSolves(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	for _, typed := range []string{"play mahogany gym", "/play mahogany gym", "let me play x.2.x", "Can I play warm-up?", "/play preset:ice maze S..# #..F"} {
		ann.dm(typed).omits("Proven best")
	}
	ann.dm("play mahogany gym").button("Hint")
}

func TestHelpsExamplesWorkInAFormToo(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "")
	for _, game := range all.Games {
		if game.Input == games.OnlyOptions {
			continue
		}
		example := strings.Trim(view.Example(game), "`")
		for _, pasted := range []string{example, "`" + example + "`", strings.TrimPrefix(example, "/"+game.Name+" ")} {
			ann.submit(ann.press(ann.dm("/help "+game.Name), "Enter a puzzle"), "map", pasted).says("-# " + game.Title).omits("Set aside")
		}
	}
	// A bare word after a slash command belongs to no option, in a server.
	for _, match := range regexp.MustCompile("`(/[a-z-]+ ([^`]*))`").FindAllStringSubmatch(ann.helpOnEveryGame(), -1) {
		if first, _, _ := strings.Cut(match[2], " "); !strings.Contains(first, ":") {
			t.Errorf("%s does not name its option", match[1])
		}
		ann.dm(match[1]).appears(inPublic)
	}
}

func TestALongListOfPresetsSaysThatItIsCut(t *testing.T) {
	if list := view.PresetList(make([]games.Preset, 27)); !strings.Contains(list, "And 2 more") {
		t.Errorf("got %q", list)
	}
}
