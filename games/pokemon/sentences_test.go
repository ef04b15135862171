package pokemon

import (
	"os"
	"strings"
	"testing"
)

// outcome says where a sentence leads: a floor and a target, a question, or nowhere.
func outcome(sentence string) string {
	if !matchesSentence(sentence) {
		return "-"
	}
	req, err := Game.Read(sentence, nil)
	if err != nil {
		return "error: " + err.Error()
	}
	puzzle, isTrip := req.Puzzle.(*trip)
	if !isTrip {
		return req.Question.Title + ": " + req.Question.View.Headline
	}
	return puzzle.shown.ID + " " + puzzle.aim()
}

// In testdata/sentences.txt, a line that begins with = gives what the outcome of the sentences below it begins with.
func TestSentences(t *testing.T) {
	file, err := os.ReadFile("testdata/sentences.txt")
	if err != nil {
		t.Fatal(err)
	}
	want, count := "", 0
	for line := range strings.Lines(string(file)) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "= ") {
			want = line[2:]
		} else if line != "" {
			count++
			if got := outcome(line); !strings.HasPrefix(got, want) {
				t.Errorf("%s\n\t got %s\n\twant %s", line, got, want)
			}
		}
	}
	if count < 300 {
		t.Errorf("only %d sentences were read", count)
	}
}
