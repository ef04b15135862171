package all

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
	"hintline/solvers/megaman"
)

const boulderMaze = "S.B.\n###.\n###F\n"

var checkOption = []games.Option{{Name: "check", Kind: games.Moves}}

func TestAMessageSaysWhatWasReadAndSetAside(t *testing.T) {
	for _, c := range []struct {
		text, file, reading string
		setAside            []string
	}{
		{"My cave\nbreaks: 0\n" + boulderMaze + "Thanks!", "", "4 × 3 cells, from A1 to D3, 0 breaks", []string{"My cave", "Thanks!"}},
		{"help", "breaks: 0\n" + boulderMaze, "4 × 3 cells, from A1 to D3, 0 breaks", []string{"help"}},
		{"from: B1", boulderMaze, "4 × 3 cells, from B1 to D3, 0 breaks", nil},
		{"from B1 to D2", boulderMaze, "4 × 3 cells, from B1 to D2, 0 breaks", nil},
		{"breaks 1", "breaks: 0\n" + boulderMaze, "4 × 3 cells, from A1 to D3, 1 break", nil},
		{"2 breaks", boulderMaze, "4 × 3 cells, from A1 to D3, 2 breaks", nil},
		{"icemaze --breaks=3, thanks", boulderMaze, "4 × 3 cells, from A1 to D3, 3 breaks", []string{"thanks"}},
		{"seconds", "x.2.x", "5 squares, with seconds", nil},
		{"x.2.x moves: W R2", "", "5 squares, after 2 moves", nil},
		{"megaman —moves W R2 x.2.x —seconds", "", "5 squares, after 2 moves, with seconds", nil},
		{"how do I beat x.2.x?", "", "5 squares", []string{"how do I beat"}},
		{"/wingboots 1 5-7 charges:2", "", "2 elites, 1 link, 2 charges", nil},
		{"/heatmap analyse:true", "", "16 regions, with analyse", nil},
		{"mahogany gym from: E4", "", "from E4 to G4", nil},
		{"/icemaze from:E4 preset:Mahogany Gym", "", "from E4 to G4", nil},
		{"/icemaze preset mahogany gym", "", "to G4", nil},
	} {
		message := games.Message{Text: c.text}
		if c.file != "" {
			message.File = []byte(c.file)
		}
		if req, err := Games.ReadMessage(message); err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if !strings.HasSuffix(req.Summary(), c.reading) || !slices.Equal(req.SetAside, c.setAside) {
			t.Errorf("%q: read %s, and set aside %q", c.text, req.Summary(), req.SetAside)
		}
	}
}

func TestAMessagesMistakes(t *testing.T) {
	megaman := Games.Find("megaman")
	for _, c := range []struct {
		message games.Message
		want    string
	}{
		{games.Message{Text: "x.2.x --fast"}, `column 7: "--fast" is no option of megaman, which takes seconds`},
		{games.Message{Text: "/megaman x.2.x —fast"}, `"-fast" is no option`},
		{games.Message{Text: "--fast", File: []byte("x.2.x")}, `beside the file, "--fast" is no option`},
		{games.Message{Text: "you may smash two rocks or break one", File: []byte(boulderMaze)}, "beside the file"},
		{games.Message{Text: "/icemaze preset"}, "name a preset"},
		{games.Message{Text: "/icemaze S.F preset: shoal"}, "not both"},
		{games.Message{Text: "/icemaze"}, games.ErrNoPuzzle.Error()},
		{games.Message{Game: megaman, Text: boulderMaze}, "a puzzle of icemaze"},
		{games.Message{Game: megaman, File: []byte{}}, "the puzzle is empty"},
	} {
		if err := conformance.Refusal(Games.ReadMessage(c.message)); !errors.As(err, new(*solvers.InputError)) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.message.Text, err, c.want)
		}
	}
}

func TestAMessageMayTypeTheCallersOptions(t *testing.T) {
	for _, typed := range []string{"x.2.x check: W W R2", "/megaman check:W W R2 map:x.2.x", `megaman --check "W W R2" x.2.x`, "megaman --check W W R2 x.2.x"} {
		req, err := Games.ReadMessage(games.Message{Text: typed, Extras: checkOption})
		if err != nil || req.Extras["check"] != "W W R2" || req.Text() != "x.2.x" || len(req.SetAside) > 0 {
			t.Errorf("%q: got %+v, %v", typed, req, err)
		}
	}
}

// An extension gets the sentences that it recognises, and the puzzles that its base cannot read.
func TestAGameCanExtendAnother(t *testing.T) {
	base := Games.Find("icemaze")
	extension := games.New(games.Spec[megaman.Level, megaman.Run]{
		Info: games.Info{Name: "thinice"},
		Forms: games.Forms{
			Extends: base.Name, HasShape: base.HasShape,
			MatchesSentence: func(sentence string) bool { return strings.Contains(sentence, "gym") },
		},
		Read: func(*input.Document, games.Options) (megaman.Level, *games.Question, error) { return "xx", nil, nil },
	})
	for input, want := range map[string]*games.Game{"S..\n..F": base, "S.T\n..F": extension, "mahogany gym": base, "stuck in a gym": extension} {
		if req, err := (games.Catalog{extension, base}).Read(input, nil); err != nil || req.Game != want {
			t.Errorf("%q: got %v, %v", input, req.Game, err)
		}
	}
}

func TestASentenceThatNamesVoltorbFlipReachesItsForm(t *testing.T) {
	for _, sentence := range []string{"help with voltorb flip in heartgold", "stuck on voltorb flip level 5", "Pokémon SoulSilver Voltorb Flip", "I am stuck in the Voltorb Flip game corner"} {
		if req, err := Games.ReadMessage(games.Message{Text: sentence}); err != nil || req.Game.Name != "voltorb" || req.Question == nil {
			t.Errorf("%q: got %v", sentence, err)
		}
	}
}

func TestAReplysOwnGameHearsItsSettingsFirst(t *testing.T) {
	for name, answers := range map[string]map[string]bool{
		"spire":   {"floor 8 room 3 2 charges": true, "2 charges": true, "1 shop": true, "key held": true, "no boots": true, "A20": true, "ice path": false, "safe way through rock tunnel": false},
		"voltorb": {"E2=3": true, "e2=3, c4=2": true, "B2 was 1": true, "voltorb": true, "voltorb in new mauville": false},
	} {
		req := conformance.Read(t, Games.Find(name), Games.Find(name).Example, nil)
		links := req.View(conformance.Solve(t, req)).Links
		for words, want := range answers {
			if _, heard := Games.Hear(req, links, words); heard != want {
				t.Errorf("under %s, %q is heard: %t", name, words, heard)
			}
		}
	}
}
