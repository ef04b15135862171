package bot

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/internal/testkit/dbtest"
	"hintline/storage"
)

var pin = flag.String("pin", "", "make testdata/`NAME`.db, with what this version stores")

// What each game's puzzle was given as. Its hash is stored, so its canonical text must not change.
var pinnedPuzzles = map[string]string{
	"megaman": "x.2.x", "icemaze": "breaks: 1 S.B. ##.# ##F#", "zombies": "1... .S.. 0 0 9 1 1 2",
	"wingboots": "1 6-8 9.1", "heatmap": "reksio", "spire": "seed:AGCK93XT ascension:0 charges:3",
}

// An onScreen is the IDs of the buttons that were left in Discord, by what they do.
type onScreen map[string]string

func TestPinThisVersion(t *testing.T) {
	if *pin == "" {
		t.Skip("runs only with -pin NAME")
	}
	w := newWorld(t)
	ann, bob, cat, mod := w.person("Ann", "server"), w.person("Bob", "server"), w.person("Cat", "server"), w.moderator("server")
	buttons := onScreen{}
	for game, puzzle := range pinnedPuzzles {
		if reply := ann.slash(game, "map", puzzle); game == "heatmap" {
			buttons["page"] = reply.button("Next").ID
		}
	}
	bob.slash("megaman", "map", "x.1.x.2.x", "private", "true")
	cat.slash("megaman", "map", "x.x.x.x.x.x")
	buttons["move"] = bob.pressAll(bob.warmUp(), "R2", "R2", "Hint").button("W").ID
	buttons["share"] = ann.win(ann.press(ann.slash("daily"), "Hint")).button("Share").ID
	buttons["daily puzzle"] = w.peek(bob.slash("daily")).Puzzle
	mod.slash("settings", "daily-channel", "42", "daily-hour", "7", "private-replies", "true", "remove", cat.user.ID)
	w.expectPosts(1, nil)
	w.pinContestsAndRoutes(buttons)
	_, err := w.store.TakeTurn(t.Context(), "identify-0", time.Second)
	w.check(err)

	file := filepath.Join("testdata", *pin)
	w.check(storage.Backup(t.Context(), w.path, file+".db"))
	encoded, err := json.MarshalIndent(buttons, "", "  ")
	w.check(err)
	w.check(os.WriteFile(file+".json", append(encoded, '\n'), 0o644))
}

// pinContestsAndRoutes stores what the first release had not, in a server of its own.
func (w *world) pinContestsAndRoutes(buttons onScreen) {
	dan, eve := w.person("Dan", "arena"), w.person("Eve", "arena")
	challenge := w.publish(dan.challenge("map", "x.1.x.3.x"))
	eve.win(eve.press(challenge(), "Play"))
	buttons["standings"] = challenge().button("Standings").ID
	duel := w.duel(dan, eve)
	dan.win(dan.press(duel(), "Open"))
	eve.pressAll(duel(), "Open", "Give up", "Yes")
	buttons["rematch"] = duel().button("Rematch").ID
	buttons["stage"] = dan.press(dan.slash("pokemon", "place", "ice path soul silver"), "I've only just come in").button("Next").ID
	buttons["plan"] = dan.slash("spire", "seed", "AGCK93XT", "ascension", "0", "shops", "1").button("Next floor").ID
	buttons["card"] = dan.slash("voltorb", "map", w.catalog.Find("voltorb").Example, "flipped", "C2=1").button("1").ID
	w.moderator("arena").slash("settings", "mentions", "false")
}

func (w *world) findContestsAndRoutes(buttons onScreen) {
	dan := w.person("Dan", "arena")
	press := func(name string) seen { return dan.ask(chat.Request{Kind: chat.Press, Name: buttons[name]}) }
	press("standings").says("🥇 Eve")
	dan.slash("leaderboard", "board", "duels").inOrder("Dan", "1516", "Eve", "1484")
	press("rematch").says("offers you")
	press("stage").says("Stage 2 of", "SoulSilver").shows(aPNG)
	press("plan").says("for your wishes", "floor 1").shows(aPNG)
	if buttons["card"] != "" {
		press("card").says("Safe to flip: E2, C4, D4 and D5")
		w.moderator("arena").slash("settings").says("Mentions: off")
	}
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func TestWhatAReleaseStoredOpensWhole(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.db")
	if len(files) == 0 {
		t.Fatal("no database is pinned")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			w := openPinned(t, file)
			var buttons onScreen
			encoded, err := os.ReadFile(strings.TrimSuffix(file, ".db") + ".json")
			w.check(err)
			w.check(json.Unmarshal(encoded, &buttons))
			w.findEverything(buttons)
		})
	}
}

// openPinned starts the bot on a copy of a release's database.
func openPinned(t *testing.T, file string) *world {
	w := newWorld(t)
	stored, err := os.ReadFile(file)
	w.check(err)
	w.path = filepath.Join(t.TempDir(), "old.db")
	w.check(os.WriteFile(w.path, stored, 0o600))
	if old := w.path; dbtest.OnPostgres() {
		w.path = dbtest.URL(t)
		_, err = storage.Copy(t.Context(), old, w.path)
		w.check(err)
	}
	w.restart()
	return w
}

func (w *world) findEverything(buttons onScreen) {
	if taken, err := w.store.TakeTurn(w.t.Context(), "identify-0", time.Hour); taken || err != nil {
		w.t.Errorf("the turn was forgotten: %v", err)
	}
	w.pass(time.Hour)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	for game, puzzle := range pinnedPuzzles {
		if reply := ann.slash(game, "map", puzzle).appears(inPrivate); w.catalog.Find(game).Version == 1 {
			reply.says("from the cache")
		}
	}
	_, hasContests := buttons["standings"]
	solved := "6"
	if hasContests { // since that release, a win in play counts too
		solved = "7"
	}
	board := ann.slash("leaderboard").says("🥇 Ann · "+solved+" puzzles **← you**\n🥈 Bob · 1 puzzle", "🥇 Ann · 900 points", "5 squares, from Ann").omits("Cat")
	for game := range pinnedPuzzles {
		ann.press(board, w.catalog.Find(game).Title).shows(aPNG)
	}
	ann.slash("stats").says("900 points", "streak 1")
	ann.dm(buttons["daily puzzle"]).says("today's daily")
	ann.ask(chat.Request{Kind: chat.Press, Name: buttons["page"]}).says("Solutions 6–10")
	ann.ask(chat.Request{Kind: chat.Press, Name: buttons["share"]}).says("Daily 2026-03-04", "Par, with 1 hint")
	bob.win(bob.ask(chat.Request{Kind: chat.Press, Name: buttons["move"]}).says("R2×2 W", "1 hint")).says("earns nothing")
	bob.win(bob.slash("daily")).says("1,000 points")
	w.moderator("server").slash("settings").says("<#42> at 07:00", "Replies: private", "Off the boards: Cat")
	if hasContests {
		w.findContestsAndRoutes(buttons)
	}
	w.expectPosts(0, nil)
	w.nextDay()
	w.expectPosts(1, nil)[0].inOrder("🥇 Bob · 1,000 points", "🥈 Ann · 900 points")
}

func TestAPuzzleThatAReleaseCountedDoesNotCountAgain(t *testing.T) {
	ann := openPinned(t, "testdata/v1.db").person("Ann", "server")
	ann.slash("icemaze", "map", "S.B. ##.# ##F#", "breaks", "2", "from", "B1").says("Proven")
	ann.slash("wingboots", "map", pinnedPuzzles["wingboots"], "charges", "1")
	ann.slash("spire", "map", pinnedPuzzles["spire"], "ascension", "15")
	ann.slash("leaderboard").says("Ann · 6 puzzles")
}
