package bot

import (
	"strings"
	"testing"

	"hintline/bot/chat"
)

func TestFromHereInTheSpireCountsTheChargesSpent(t *testing.T) {
	ann := newWorld(t).person("Ann", "guild")
	run := ann.slash("spire", "seed", "AGCK93XT", "ascension", "1")
	here := ann.submit(ann.press(run, "From here"), "floor", "8", "room", "2").says("1 charge, from floor 8, room 2", "fly to floor 10")
	if form := ann.press(here, "From here"); form.field("floor").Value != "8" || form.field("room").Value != "2" {
		t.Errorf("the form has forgotten the place: %+v", form.Form.Fields)
	}
	ann.submit(ann.press(run, "From here"), "floor", "8", "room", "3").says("how many charges")
}

func TestASpireActCountsOnce(t *testing.T) {
	ann := newWorld(t).person("Ann", "guild")
	ann.slash("spire", "seed", "AGCK93XT")
	ann.slash("spire", "seed", "AGCK93XT", "ascension", "20", "charges", "1")
	ann.slash("spire", "seed", "AGCK93XT", "floor", "8", "room", "2")
	ann.slash("leaderboard").says("Ann · 1 puzzle")
}

func TestASpireActIsFinishedByButtons(t *testing.T) {
	ann := newWorld(t).person("Ann", "guild")
	run := ann.press(ann.slash("spire", "seed", "STS00001", "ascension", "20").says("assumes that you have Wing Boots"), "For the key")
	run = ann.submit(ann.press(run, "Wishes"), "burning", "take", "shops", "1").says("take the burning elite", "at least 1 shop")
	for floor := 1; floor <= 15; floor++ {
		if floor == 5 {
			run = ann.ask(chat.Request{Kind: chat.Press, Name: run.Menus[0].ID, Values: pairs([]string{chat.Chosen, "room-1"})}).says("floor 5, with 2 charges left")
		} else {
			run = ann.press(run, "Next floor")
		}
	}
	ann.press(run.says("Only the boss is left"), "Act 2").says("act 2, ascension 20", "at least 1 shop").omits("take the burning elite")
}

func TestARunFileIsReviewedWhereverItIsSent(t *testing.T) {
	file := attached("1.run", `{"seed_played":"673465884448","ascension_level":1,"relics":[],"path_taken":["M","M","$"],"mod":"`+strings.Repeat("“x” ", 9000)+`"}`)
	ann := newWorld(t).person("Ann", "")
	for _, reply := range []seen{
		ann.dm("", file),
		ann.dm("how did I do?", file),
		ann.ask(chat.Request{Kind: chat.SlashCommand, Name: "solve", Files: []chat.File{file}}),
		ann.ask(chat.Request{Kind: chat.SlashCommand, Name: "spire", Files: []chat.File{file}}),
	} {
		ann.press(reply.says("You met 0 elites", "AGCK93XT (673465884448)"), "Safe").says("the fewest fights")
	}
}

func TestARunFilesCaptionIsReadOrRefused(t *testing.T) {
	file := attached("1.run", `{"seed_played":"673465884448","ascension_level":1,"relics":[],"path_taken":["M"]}`)
	ann := newWorld(t).person("Ann", "")
	ann.dm("act 2", file).says("ended in act 1")
	ann.dm("burning: take", file).says("leave out burning")
}
