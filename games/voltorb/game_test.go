package voltorb

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

const (
	rows, columns = "rows: 3/2 7/0 3/2 6/1 5/1", "columns: 3/2 4/1 5/1 5/2 7/0"
	clues         = rows + " " + columns
)

var catalog = games.Catalog{Game}

func viewOf(t *testing.T, req games.Request) games.View {
	t.Helper()
	if req.Question != nil {
		return req.Question.View
	}
	return req.View(conformance.Solve(t, req))
}

func press(t *testing.T, req games.Request, key string, entered games.Options) games.Request {
	t.Helper()
	link, found := viewOf(t, req).Links.Find(key)
	if !found {
		t.Fatalf("there is no %s under %q", key, viewOf(t, req).Headline)
	}
	query, err := link.Follow(entered)
	if err == nil {
		req, err = catalog.ReadQuery(query)
	}
	if err != nil {
		t.Fatal(err)
	}
	return req
}

func TestWaysToWriteABoard(t *testing.T) {
	for typed, want := range map[string]string{
		rows + "\n" + columns:                             clues,
		"Cols 3/2, 4/1, 5/1, 5/2, 7/0\n" + rows:           clues,
		"Rows\n03/2\n07/0\n03/2\n06/1\n05/1\n" + columns:  clues,
		"3/2 7/0 3/2 6/1 5/1\n3/2 4/1 5/1 5/2 7/0":        clues,
		"voltorb 3,2,7,0,3,2,6,1,5,1,3,2,4,1,5,1,5,2,7,0": clues,
		"Voltorb Flip\nlevel 3\n" + clues:                 clues + " level: 3",
		"voltorb 3.2 7.0 3.2 6.1 5.1 3.2 4.1 5.1 5.2 7.0": clues,
		"voltorb flip " + columns + " " + rows:            clues,
		"voltorb flip " + clues:                           clues,
		clues + " lvl 8":                                  clues + " level: 8",
	} {
		if req, err := catalog.ReadMessage(games.Message{Text: typed}); err != nil || req.Text() != want {
			t.Errorf("%q: got %v, %v", typed, req.Puzzle, err)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for typed, want := range map[string]string{
		"rows: 3/2 7/0 3/2 6/1 " + columns: "the rows have 8 numbers",
		rows:                               "the columns have 0 numbers",
		"3/2 4/1 5/1 5/2 7/0 cols\n3/2 7/0 3/2 6/1 5/1 rows": "before their clues",
		"my " + columns + "\n3/2 7/0 3/2 6/1 5/1":            "before their clues",
		columns + " 3/2 7/0 3/2 6/1 5/1":                     "the rows have 0 numbers",
		"1 3 2 7 0 3 2 6 1 5 1 3 2 4 1 5 1 5 2 7 0":          "not 21",
		strings.Replace(clues, "7/0", "0/7", 1):              "0/7 is no clue",
		clues + " level: 9":                                  "from 1 to 8",
		clues + "\nflipped: F1=2":                            "from A1 to E5",
		clues + "\nflipped: C2=2 C2=1":                       "C2 is flipped twice",
	} {
		req, err := Game.Read(typed, nil)
		if err == nil {
			_, err = req.Solve(t.Context())
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func TestANoteAboutAFlipIsAskedAbout(t *testing.T) {
	if req := conformance.Read(t, Game, clues+"\nI turned C2 and it was 2", nil); req.Question == nil {
		t.Error("the board was solved from the start")
	}
}

func TestWhereNoBoardFitsTheSlipIsNamed(t *testing.T) {
	for typed, want := range map[string]string{
		strings.Replace(clues, "6/1", "1/1", 1):                  "Row 4 cannot be 1/1",
		strings.Replace(clues, "4/1", "4/4", 1):                  "Column B cannot be 4/4",
		strings.Replace(clues, "6/1", "7/1", 1):                  "The rows have 25 points in all, but the columns have 24",
		strings.Replace(clues, "6/1", "6/0", 1):                  "The rows have 5 Voltorbs in all, but the columns have 6",
		clues + " level: 5":                                      "Check the level",
		clues + "\nflipped: C2=2 A1=3":                           "without A1=3",
		"rows: 5/0 5/0 5/0 5/0 5/0 columns: 5/0 5/0 5/0 5/0 5/0": "never deals such a board",
	} {
		if got := viewOf(t, conformance.Read(t, Game, typed, nil)); !strings.Contains(got.Figures, want) {
			t.Errorf("%q: got %q, want %q", typed, got.Figures, want)
		}
	}
}

func TestABoardIsClearedByItsButtons(t *testing.T) {
	board := [...]string{"V11V1", "11113", "1V1V1", "V1221", "11V21"}
	req, err := catalog.ReadMessage(games.Message{Text: "voltorb flip"})
	if err != nil {
		t.Fatal(err)
	}
	req = press(t, req, "clues", games.Options{rowsName: "3 2 7 0 3 2 6 1 6 1", columnsName: "3 2 4 1 5 1 5 2 7 0"})
	if got := viewOf(t, req).Headline; !strings.HasPrefix(got, "No board") {
		t.Fatalf("a mistyped clue gave %q", got)
	}
	req = press(t, req, "clues", games.Options{rowsName: "3 2 7 0 3 2 6 1 5 1", columnsName: "3 2 4 1 5 1 5 2 7 0", levelName: "1"})
	for details := viewOf(t, req).Details; len(details) > 0; details = viewOf(t, req).Details {
		cell := strings.TrimPrefix(details[len(details)-1], "What was ")
		if undone := press(t, press(t, req, "Voltorb", nil), "undo", nil); undone.Hash() != req.Hash() {
			t.Fatalf("Undo led from %v to %v", req.Job.Moves, undone.Job.Moves)
		}
		req = press(t, req, strings.Replace(string(board[cell[1]-'1'][cell[0]-'A']), "V", "Voltorb", 1), nil)
	}
	if got := viewOf(t, req).Headline; got != "Every 2 and 3 is found" {
		t.Errorf("after %v: %q", req.Job.Moves, got)
	}
	if next := press(t, req, "clues", games.Options{rowsName: rows[6:], columnsName: columns[9:]}); len(next.Job.Moves) > 0 {
		t.Errorf("the next board begins with the flips %v", next.Job.Moves)
	}
	if corrected := press(t, press(t, req, "undo", nil), "clues", games.Options{rowsName: rows[6:], columnsName: columns[9:]}); len(corrected.Job.Moves) != len(req.Job.Moves)-1 {
		t.Errorf("correcting the clues left the flips %v", corrected.Job.Moves)
	}
}

func TestACardCanBeTypedInAnswer(t *testing.T) {
	req := conformance.Read(t, Game, clues, nil)
	for _, words := range []string{"1", "D2 was 1", "e2=3, c4=2", "voltorb"} {
		link, heard := catalog.Hear(req, viewOf(t, req).Links, words)
		if !heard {
			t.Fatalf("%q is not heard", words)
		}
		query, err := link.Follow(nil)
		if err == nil {
			req, err = catalog.ReadQuery(query)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if got := fmt.Sprint(req.Job.Moves); got != "[C2=1 D2=1 E2=3 C4=2 D4=V]" {
		t.Errorf("the flips are %s", got)
	}
}

func TestTheFormRemembersALevel(t *testing.T) {
	for _, level := range []string{"", "3"} {
		req, err := catalog.ReadMessage(games.Message{Game: Game, Options: games.Options{levelName: level}})
		if err == nil {
			req, err = Game.ReadCanonical(req.Text())
		}
		if err != nil || viewOf(t, req).Links.Buttons[0].Fields[2].Value != level {
			t.Errorf("level %q: got %+v, %v", level, req.Question, err)
		}
	}
}

func TestTheFormTakesTheLevelOfASentence(t *testing.T) {
	req, err := catalog.ReadMessage(games.Message{Text: "stuck on voltorb flip level 5, please help"})
	if err != nil || viewOf(t, req).Links.Buttons[0].Fields[2].Value != "5" {
		t.Errorf("got %+v, %v", req.Question, err)
	}
}

func TestReferenceBoards(t *testing.T) {
	if os.Getenv("HINTLINE_SHARED") == "" {
		t.Skip("HINTLINE_SHARED is not set")
	}
	file, err := os.ReadFile(filepath.Join(os.Getenv("HINTLINE_SHARED"), "cases", "voltorb.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	type figures struct {
		Boards  int
		Voltorb [][]float64
	}
	for line := range strings.Lines(string(file)) {
		var c struct {
			Rows, Columns [5][2]int
			Level         json.Number
			Flipped       map[string]int
			figures
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		options := games.Options{levelName: string(c.Level)}
		for cell, card := range c.Flipped {
			options[flippedName] += fmt.Sprintf("%s=%d ", cell, card)
		}
		req := conformance.Read(t, Game, fmt.Sprint("rows: ", c.Rows, "\ncols: ", c.Columns), options)
		var got figures
		if members, err := req.JSON(conformance.Solve(t, req)); err != nil || json.Unmarshal(members, &got) != nil {
			t.Fatal(err)
		}
		same := got.Boards == c.Boards && len(got.Voltorb) == len(c.Voltorb)
		for cell := range 5 * len(c.Voltorb) {
			same = same && math.Abs(got.Voltorb[cell/5][cell%5]-c.Voltorb[cell/5][cell%5]) < 1e-6
		}
		if !same {
			t.Errorf("%s: got %v", line, got)
		}
	}
}
