package all

import (
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

// placings returns the messages that bring a puzzle with a note above it, below it, and beside its file.
func placings(puzzle, note string) []games.Message {
	return []games.Message{{Text: note + "\n" + puzzle}, {Text: puzzle + "\n" + note}, {Text: note, File: []byte(puzzle)}}
}

// The notes are model-written.
var changingNotes = map[string][]string{
	boulderMaze: {
		"you may break a boulder", "I have rock smash", "puedo romper dos rocas", "Mogę rozbić jeden głaz", "Ich darf einen Felsen zertrümmern",
		"いわくだきが使えます", "岩を2つ壊せる", "можно разбить камень", "hammers: 1", "Braeks 1", "1 break allowed", "not 2 breaks",
		"바위깨기 있어요", "我可以打碎一块石头", "يمكنني كسر صخرة", "मैं एक चट्टान तोड़ सकता हूँ", "ฉันทุบหินได้", "🔨",
	},
	"S...\n.#..\n...F": {
		"I am at B1", "Stoję na C3", "Ich stehe auf b1", "estoy en la fila 0, columna 1", "今B1にいます", "there is a rock on C1", "I went → ↓", "already did R D",
		"At B1", "B1에 있어요", "أنا في B1",
	},
	"breaks: 0\n" + boulderMaze: {"sorry, two breaks really", "I meant 2"},
	"x.2.x":                     {"I did W already", "zrobiłem już W R2", "ich bin auf Feld 3", "Did W", "Wを押した", "已经W了"},
	"1: 2\n2: 1 3\n3: 2":        {"clicked 2", "kliknąłem 2 raz", "ya pulsé el 1 y el 3", "2をクリックした", "areas 4: 1", "ضغطت على ٢"},
	"1: 2\n2: 3\n3:":            {"all borders are mutual", "alle Grenzen gelten beidseitig"},
	"1: 2\n2: 1 3\n3:":          {"todas las fronteras son mutuas"},
	"6-8 9.1": {
		"out of flights", "Out of flights", "no tengo cargas", "No tengo cargas", "Nie mam już ładunków", "keine Ladungen mehr", "ブーツはもう使えない", "No charges",
		"sin botas:", "no boots:", "Cargas 0",
	},
	"1 6-8 9.1":         {"and one on floor 12", "außerdem 11-13", "también hay uno en el 12"},
	"1...\n.S..\n0 0 9": {"noch einer: Zug 1, Reihe 1, 2 Leben", "also 1 1 2"},
	"S~PH\n~~~F":        {"you must fill the hole first", "jestem na B2"},
}

func TestANoteThatMayChangeThePuzzleIsAskedAbout(t *testing.T) {
	for puzzle, notes := range changingNotes {
		for _, note := range notes {
			for _, message := range placings(strings.TrimSpace(puzzle), note) {
				req, err := Games.ReadMessage(message)
				if conformance.Refusal(req, err) == nil {
					t.Errorf("%q was read as %q", message.Text, req.Text())
				} else if err == nil {
					checkQuestion(t, req, note)
				}
			}
		}
	}
}

// Many languages end a sentence with its verb, and not with the number.
func TestANumberAmidANoteBelowThePuzzleIsAskedAbout(t *testing.T) {
	for _, text := range []string{"x.2.x\nIch bin auf Feld 3 gelandet", "x.2.x\n2番目のマスにいます", "1...\n0 0 9\nanother comes at move 3 in that row"} {
		if req, err := Games.Read(text, nil); conformance.Refusal(req, err) == nil {
			t.Errorf("%q was read as %q", text, req.Text())
		}
	}
}

// checkQuestion holds a question to its state, which is stored.
func checkQuestion(t *testing.T, req games.Request, note string) {
	t.Helper()
	labels := func(q *games.Question) (all []string) {
		for _, link := range q.View.Links.Buttons {
			all = append(all, link.Key+" "+link.Label)
		}
		return append(all, q.State, q.View.Headline)
	}
	again, err := req.Game.ReadCanonical(req.Text())
	if err != nil || again.Question == nil || !slices.Equal(labels(again.Question), labels(req.Question)) {
		t.Errorf("%q reads back as %+v, %v", req.Text(), again.Question, err)
	}
	for word := range strings.FieldsSeq(note) {
		if len(word) > 3 && !slices.Contains([]string{"break", "breaks", "charges", "fill"}, word) && strings.Contains(req.Text(), word) {
			t.Errorf("%q keeps the word %q", req.Text(), word)
		}
	}
}

func TestHarmlessNotesAreSetAside(t *testing.T) {
	notes := []string{
		"Thanks a lot!", "Dzięki za pomoc", "Pozdrawiam, Kasia", "Vielen Dank im Voraus", "Schöne Grüße", "¿Alguien me ayuda?", "Gracias, saludos",
		"助けてください", "よろしくお願いします", "Спасибо", "ugh this one is killing me lol", "Sent from my phone", "🙏", "2024-05-03", "3 maja 2024", "https://example.com/a/1-2",
	}
	for _, puzzle := range []string{"x.2.x", "S...#\n.#...\n....F", "breaks: 1\nS.B..\n###.#\n###.F", "1....\n.S...\n0 0 9", "1 6-8 9.1", "1: 2\n2: 1 3\n3: 2", "S~P~H\n~~~~F"} {
		want, err := Games.Read(puzzle, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, note := range notes {
			for _, message := range placings(puzzle, note) {
				if got, err := Games.ReadMessage(message); err != nil || got.Hash() != want.Hash() {
					t.Errorf("%q with %q: got %+v, %v", puzzle, message.Text, got.Question, err)
				}
			}
		}
	}
}

func TestAShortTitleAsksNothing(t *testing.T) {
	for _, puzzle := range []string{boulderMaze, "6-8 9.1", "1: 2\n2: 1"} {
		for _, title := range []string{"Puzzle 3", "Level 3", "My cave", "Poziom 12", "Rätsel 4", "## Nivel 2", "My cave:", "Ice Path B1F", "ステージ3"} {
			if req, err := Games.Read(title+"\n"+puzzle, nil); conformance.Refusal(req, err) != nil {
				t.Errorf("%q above %q: %v", title, puzzle, conformance.Refusal(req, err))
			}
		}
	}
}

func TestTapsAnswerAQuestion(t *testing.T) {
	for _, c := range []struct{ text, taps, want string }{
		{boulderMaze + "puedo romper dos rocas", "2 breaks", "from A1 to D3, 2 breaks"},
		{boulderMaze + "I am at B1 with a hammer", "1 break|From B1", "from B1 to D3, 1 break"},
		{"S...\n...F\nget me near C1", "To C1", "from A1 to C1"},
		{"S...\n...F\nthis is level B2", "No, solve without it", "from A1 to D2"},
		{"6-8 9.1\nout of flights", "0 charges", "0 charges"},
		{"x.2.x --seconds\nI did W", "After W", "after 1 move, with seconds"},
		{"1: 2\n2: 1\nclicked 2", "After 2", "after 1 move"},
	} {
		req, err := Games.Read(c.text, nil)
		for label := range strings.SplitSeq(c.taps, "|") {
			if err != nil || req.Question == nil {
				t.Fatalf("%q asks nothing before %q: %v", c.text, label, err)
			}
			stored, _ := req.Game.ReadCanonical(req.Text())
			buttons := stored.Question.View.Links.Buttons
			i := slices.IndexFunc(buttons, func(link games.Link) bool { return link.Label == label })
			if i < 0 {
				t.Fatalf("%q does not offer %q", c.text, label)
			}
			query, _ := buttons[i].Follow(nil)
			req, err = Games.ReadQuery(query)
		}
		if err != nil || req.Question != nil || !strings.HasSuffix(req.Summary(), c.want) {
			t.Errorf("%q: got %s, %v", c.text, req.Summary(), err)
		}
	}
}

func TestOrdinaryInputIsRead(t *testing.T) {
	for want, messages := range map[string][]games.Message{
		"S..#\n.#..\n...F": {
			{Text: "S..#\n.#..\n...F\nID : "},
			{Text: "S..# // top\n.#..\n...F // a comment"},
			{Text: "3 4\n0 0\n2 3\ns..#\n.#..\n...g"},
			{Text: "here are 3 puzzles", File: []byte("S..#\n.#..\n...F")},
			{Text: `{"level": ["S..#", ".#..", "...F"]}`},
		},
		"S.#\n...\n#.F": {
			{Text: "[\n  \"S #\",\n  \"   \",\n  \"# F\"\n]"},
			{Text: "[\n['S', ' ', '#'],\n[' ', ' ', ' '],\n['#', ' ', 'F']\n]"},
			{Text: strings.NewReplacer("[", "[\n", ",", ",\n", "]", "\n]").Replace(`[["S",".","#"],[".",".","."],["#",".","F"]]`)},
		},
		".S\n.F":               {{Text: `[" S", " F"]`}},
		"1..\n...\n2..\n0 1 9": {{Text: "lawn = [\n'1  ',\n'   ',\n'2  '\n]\nzombies = [[0, 1, 9]]"}},
		"0 5.1-1900.0 1900.0":  {{Text: "0 5.1-1900"}},
		"x.2.x moves: W":       {{Text: "x.2.x moves W"}},
		"x.2.x":                {{Text: "here are 3 puzzles", File: []byte("x.2.x")}},
		"1...\n1 0 9":          {{Text: "{\n  \"lawn\": [\n    \"1   \"\n  ],\n  \"zombies\": [\n    [\n      1,\n      0,\n      9\n    ]\n  ]\n}\n"}},
		"1...\n0 0 9":          {{Text: "# lawn = ['2   ']\n# zombies = [[0, 0, 3]]\nlawn = ['1   ']\nzombies = [[0, 0, 9]]"}},
	} {
		clean, _ := Games.Read(want, nil)
		for _, message := range messages {
			if got, err := Games.ReadMessage(message); err != nil || got.Hash() != clean.Hash() {
				t.Errorf("%q: got %+v, %v", message.Text, got.Question, err)
			}
		}
	}
}

func TestAZombieIsNeverTakenForALawnOfSpaces(t *testing.T) {
	for _, input := range []string{"    \n    \n0 1 5", "\t\t\t\n\t\t\t\n0\t1\t4\n1\t0\t2"} {
		if req, err := Games.Find("zombies").Read(input, nil); err == nil {
			t.Errorf("%q was read as %s", input, req.Text())
		}
	}
}

func TestEveryPresetIsFoundByItsNameAlone(t *testing.T) {
	for _, name := range []string{"gsc-mahogany-gym", "firered-victory-road-1f"} {
		if _, err := Games.Read(name, nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, game := range Games {
		for _, preset := range game.Presets {
			if req, err := Games.Read(preset.Name, nil); err != nil || req.Game != game {
				t.Errorf("%s: %v", preset.Name, err)
			}
		}
	}
}

func TestAnErrorBlamesTheRightForm(t *testing.T) {
	for _, input := range []string{"3 4\nSwww\nwxww\nwwwF", "2 4\nP--W\nW--T", `{"name": "cave", "tiles": [[0, 1, 0], [2, 0]]}`, `{"grid": ["  # ", "P  X"], "start": [0, 0]}`} {
		for _, read := range []func(string, games.Options) (games.Request, error){Games.Find("icemaze").Read, Games.Read} {
			if _, err := read(input, nil); err == nil || strings.Contains(err.Error(), "not a zombie") || strings.Contains(err.Error(), "digit form") {
				t.Errorf("%q: got %v", input, err)
			}
		}
	}
}

// BenchmarkJunk times the refusal of the largest inputs that are no puzzle.
func BenchmarkJunk(b *testing.B) {
	for _, piece := range []string{"hello there\n", "word ", "1\n", "1 ", "[", "S.\n", "é", "to: ", "\n", "`a", "1: 2 ", ",,\n"} {
		junk := strings.Repeat(piece, (games.MaxInput-1)/len(piece))
		b.Run(piece, func(b *testing.B) {
			for b.Loop() {
				if _, err := Games.Read(junk, nil); err == nil {
					b.Fatal("it was read")
				}
			}
		})
	}
}
