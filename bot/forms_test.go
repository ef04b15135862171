package bot

import (
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/games/text"
)

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	refusal := ann.submit(ann.slash("icemaze"), "map", "S.?\n..F", "breaks", "2").appears(inPrivate).says("Line 1")
	again := ann.press(refusal, "Edit")
	if again.field("map").Value != "S.?\n..F" || again.field("breaks").Value != "2" {
		t.Errorf("the form came back as %+v", again.Form)
	}
	if others := bob.press(refusal, "Edit"); others.field("map").Value != "" {
		t.Errorf("Bob was shown %+v", others.Form)
	}
	ann.submit(again, "map", "S..\n..F").appears(inPublic).says("Proven")
	if after := ann.press(refusal, "Edit"); after.field("map").Value != "" {
		t.Errorf("a form that was taken came back as %+v", after.Form)
	}

	refusal = ann.submit(ann.press(ann.slash("icemaze", "preset", "mahogany gym"), "From here"), "from", "A1")
	if got := ann.press(refusal, "Edit").field("from").Value; got != "A1" {
		t.Errorf("From here came back with %q", got)
	}
	w.pass(time.Hour)
	if got := ann.press(refusal, "Edit").field("from").Value; got == "A1" {
		t.Error("what was typed is kept past an hour")
	}
}

func TestEveryFormFitsAPhoneAndTakesAFile(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	for _, game := range w.catalog {
		form := ann.ask(chat.Request{Kind: chat.Press, Name: "form:" + game.Name + "::0:"})
		if len(form.Form.Fields) > 5 || !form.field("file").Upload {
			t.Errorf("%s has the fields %+v", game.Name, form.Form.Fields)
		}
		for _, field := range form.Form.Fields {
			if length := text.Length(field.Description); length == 0 || length > 100 {
				t.Errorf("%s: %s has the description %q", game.Name, field.Name, field.Description)
			}
		}
	}
	form := ann.slash("icemaze").Form
	ann.ask(chat.Request{Kind: chat.FormSubmit, Name: form.ID, Values: pairs([]string{"map", ""}), Files: []chat.File{attached("maze.txt", smallMaze)}}).says("→ ↓×2 →")
}

func TestAnOlderHelpsFormFollowsTheServersPrivacy(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	help := ann.slash("help", "game", "icemaze")
	w.moderator("server").slash("settings", "private-replies", "true")
	ann.submit(ann.press(help, "Enter a puzzle"), "map", smallMaze).appears(inPrivate)
	ann.slash("leaderboard").omits("Hardest")
	ann.submit(ann.slash("icemaze", "private", "false"), "map", smallMaze).appears(inPublic)
}

func TestWhatWasTypedIsForgottenWithItsAuthor(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	anns, bobs := ann.submit(ann.slash("icemaze"), "map", "S.?"), bob.submit(bob.slash("icemaze"), "map", "S.?")
	ann.press(ann.slash("forget-me"), "Delete")
	if got := ann.press(anns, "Edit").field("map").Value; got != "" {
		t.Errorf("Ann's form came back with %q", got)
	}
	if bob.press(bobs, "Edit").field("map").Value == "" {
		t.Error("Bob's form was forgotten too")
	}
}
