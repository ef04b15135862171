package bot

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/internal/testkit/screens"
)

func picture(data []byte) chat.File {
	file := attached("shot.png", string(data))
	file.ContentType = "image/png"
	return file
}

func TestAScreenshotIsReadWhereverAFileGoes(t *testing.T) {
	shot := picture(screens.PNG(screens.Load(t, "gsc-mahogany-gym").At(11, 2)))
	ann := newWorld(t).person("Ann", "1")
	form := ann.slash("icemaze")
	for _, req := range []chat.Request{
		{Kind: chat.DirectMessage, Text: "help, I'm stuck"},
		{Kind: chat.MessageCommand, Name: "Solve puzzle", Text: "anyone?"},
		{Kind: chat.SlashCommand, Name: "solve"},
		{Kind: chat.SlashCommand, Name: "pokemon"},
		{Kind: chat.SlashCommand, Name: "icemaze"},
		{Kind: chat.FormSubmit, Name: form.Form.ID, Values: pairs([]string{"map", "in crystal"})},
	} {
		req.Files = []chat.File{shot}
		ann.ask(req).says("Mahogany", "C12", "Proven best").button("I'm somewhere else")
	}
	ann.dm("", attached("notes.txt", string(screens.JPEG(screens.Load(t, "gsc-mahogany-gym").At(11, 2))))).says("C12")
	ann.ask(chat.Request{Kind: chat.SlashCommand, Name: "zombies", Files: []chat.File{shot}}).says("reads only text")
}

func TestLookAlikeFloorsAreAskedAboutUnlessTheWordsTell(t *testing.T) {
	shot := picture(screens.PNG(screens.Load(t, "ruby-shoal-cave-ice-room").At(6, 10)))
	ann := newWorld(t).person("Ann", "")
	ann.press(ann.dm("", shot).says("Which").omits("proven"), "Emerald").says("Emerald", "K7").omits("Ruby")
	ann.dm("sapphire, help!", shot).says("Sapphire", "K7").omits("Emerald")
	ann.dm("crystal", shot).says("does not look like Crystal").omits("proven")
}

func TestAMazeIsConfirmedBeforeItIsProven(t *testing.T) {
	const rows = "...#.... .S....#. ..#..... #....#.. ...#.F.. .#...... ....#..."
	file := screens.PNG(screens.Maze(strings.Fields(rows), 24))
	w := newWorld(t)
	ann := w.person("Ann", "")
	read := ann.dm("my secret level", picture(file)).says("Is this your maze?", "start is B2").omits("proven", "impossible")
	mended := ann.submit(ann.press(read, "Mend cells"), "cells", "G2 ice").omits("proven", "impossible")
	if got := ann.press(mended, "Edit as text").field("rows").Value; !strings.Contains(got, "\n.S......\n") {
		t.Errorf("the mended maze is\n%s", got)
	}
	typed, _, _ := strings.Cut(ann.dm(rows).Text, "\n")
	solved := ann.press(read, "Solve").says(typed, "Proven best")
	ann.press(solved, "Not my maze?").says("Is this your maze?")
	ann.types(ann.press(solved, "Play it"), strings.Trim(typed, "*")).says("6 moves")
	ann.submit(ann.pick(read, "2: wall"), "meaning", "land").says("Is this your maze?")

	stored, _ := filepath.Glob(w.path + "*") // SQLite's files
	for _, path := range stored {
		if data, _ := os.ReadFile(path); bytes.Contains(data, file[len(file)/2:][:32]) || bytes.Contains(data, []byte("secret level")) {
			t.Errorf("%s holds the picture or its words", path)
		}
	}
}

func TestAPictureThatCannotBeReadSaysWhy(t *testing.T) {
	photo := screens.JPEG(screens.Photo(200, 150))
	ann := newWorld(t).person("Ann", "")
	if nothing := ann.dm("", picture(photo)).says("Game Boy"); len(nothing.Menus) == 0 {
		t.Error("no places are offered")
	} else {
		nothing.button("Type a floor")
	}
	ann.dm("snowpoint gym in platinum", picture(photo)).says("Snowpoint Gym")
	ann.dm("", picture(photo[:len(photo)/2])).says("cut short or damaged")

	huge := picture(nil)
	huge.Size, huge.Download = games.MaxPicture+1, nil
	ann.dm("", huge).says("24 MiB")
}

func TestAPictureOfTheDailyIsNotSolved(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	daily := ann.dailyOf("icemaze")
	read := ann.dm("", picture(daily.Attachments[0].Data)).says("Is this your maze?")
	ann.press(read, "Solve").says("today's daily").omits("proven")
}

func TestAFileIsHeldToOurLimitAndNotToItsStatedSize(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	understated := attached("a.txt", "x.1.x")
	understated.Size = 1
	ann.dm("", understated).says("R2×2")
	understated = attached("a.txt", string(make([]byte, games.MaxInput+1)))
	understated.Size = 1
	ann.dm("", understated).says("larger than the limit of 8 MiB")
}
