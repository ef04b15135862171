package bot

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hintline/bot/chat"
	"hintline/internal/testkit/dbtest"
)

func TestFromHereInTheSpireCountsTheChargesSpent(t *testing.T) {
	ann := newWorld(t).person("Ann", "guild")
	run := ann.slash("spire", "seed", "AGCK93XT", "ascension", "1", "charges", "3")
	here := ann.submit(ann.press(run, "From here"), "floor", "8", "room", "2").says("1 charge, from floor 8, room 2", "fly to floor 10")
	if form := ann.press(here, "From here"); form.field("floor").Value != "8" || form.field("room").Value != "" {
		t.Errorf("the form must have the floor, and no room to leave standing: %+v", form.Form.Fields)
	}
	ann.submit(ann.press(run, "From here"), "floor", "8", "room", "3").says("how many charges")
}

func TestASpireActCountsOnce(t *testing.T) {
	ann := newWorld(t).person("Ann", "guild")
	ann.press(ann.slash("spire", "seed", "AGCK93XT").says("0, or 1 and up?"), "1 and up").says("Proven best")
	ann.slash("spire", "seed", "AGCK93XT", "ascension", "20", "charges", "1")
	ann.slash("spire", "seed", "AGCK93XT A0", "floor", "8", "room", "2")
	ann.slash("leaderboard").says("Ann · 1 puzzle")
}

func TestASpireActIsFinishedByButtons(t *testing.T) {
	ann := newWorld(t).person("Ann", "guild")
	run := ann.press(ann.press(ann.slash("spire", "seed", "STS00001", "ascension", "20").omits("charge"), "I have Wing Boots"), "For the key")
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

// The personal details of the saves below are made up.
const (
	steamID    = "76561190000000042"
	playerName = "Zebediah"

	firstSave = `{"name":"` + playerName + `","seed":673465884448,"ascension_level":20,"act_num":1,"path_x":[2],"path_y":[0],"relics":[],"steam":` + steamID + `}`

	sequelSave = `{"players":[{"net_id":` + steamID + `,"name":"` + playerName + `"}],"rng":{"seed":"7QW2M4XK9B"},"acts":[{"saved_map":{"points":[` +
		`{"coord":{"col":1,"row":1},"type":"elite","children":[{"col":2,"row":2}]},{"coord":{"col":2,"row":2},"type":"` + playerName + `"}]}}]}`
)

func encodedSave(plain string) string {
	content := []byte(plain)
	for i := range content {
		content[i] ^= "key"[i%3]
	}
	return base64.StdEncoding.EncodeToString(content)
}

// sendEverywhere sends a file's content in each way that there is, under names that say nothing of it.
func (p person) sendEverywhere(content string) []seen {
	files := []chat.File{attached("copy of my game (2).bak", content)}
	return []seen{
		p.dm("", files...),
		p.dm("", attached("noextension", content)),
		p.dm(content),
		p.ask(chat.Request{Kind: chat.SlashCommand, Name: "solve", Files: files}),
		p.ask(chat.Request{Kind: chat.SlashCommand, Name: "spire", Files: files}),
		p.ask(chat.Request{Kind: chat.FormSubmit, Name: p.slash("spire").Form.ID, Files: files}),
	}
}

func TestASaveIsPlannedWhereverItIsSentAndNothingPersonalIsKept(t *testing.T) {
	w := newWorld(t)
	var log bytes.Buffer
	w.log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	w.restart()
	ann, kept := w.person("Ann", ""), map[string]string{}
	for _, save := range []string{firstSave, encodedSave(firstSave), sequelSave} {
		for _, reply := range ann.sendEverywhere(save) {
			kept["the replies"] += fmt.Sprint(reply.says("Proven best").Reply, ann.press(reply, "Next floor").says("You are on floor").Reply)
		}
		for _, damaged := range []string{save[:len(save)-9], save[9:], save + save} {
			for _, reply := range ann.sendEverywhere(damaged) {
				kept["the replies"] += fmt.Sprint(reply.omits("Proven").Reply)
			}
		}
	}
	kept["the log"] = log.String()
	if !dbtest.OnPostgres() {
		paths, _ := filepath.Glob(filepath.Join(filepath.Dir(w.path), "*"))
		for _, path := range paths {
			content, err := os.ReadFile(path)
			w.check(err)
			kept["the database"] += string(content)
		}
		if !strings.Contains(kept["the database"], "seed:7QW2M4XK9B") {
			t.Error("the search cannot see what is stored")
		}
	}
	for place, content := range kept {
		for _, personal := range []string{steamID, playerName, encodedSave(firstSave)[12:28]} {
			if strings.Contains(content, personal) {
				t.Errorf("%s is in %s", personal, place)
			}
		}
	}
}

func TestSettingsWaitForTheirSeed(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	ann.dm("ascension 20 2 charges").says("What is your seed?")
	ann.dm("agck93xt").says("Seed AGCK93XT, act 1, ascension 20, 2 charges")
}

func TestANoteBesideASaveIsAskedAbout(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	file := attached("IRONCLAD.autosave", strings.Replace(firstSave, `"relics"`, `"is_final_act_on":true,"relics"`, 1))
	ann.press(ann.dm("necesito la esmeralda", file).omits("Proven"), "I want the emerald key").says("take the burning elite", "from floor 1")
	ann.dm("here is my save, 1 shop please", file).says("at least 1 shop")
	ann.dm("", attached("a", strings.Replace(firstSave, `"act_num":1`, `"act_num":4`, 1))).says("I can't solve that", "No map lies ahead")
}
