package scan

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCutCommand(t *testing.T) {
	for _, command := range []string{
		"megaman", "/megaman", "!MegaMan", "megaman:", "hintline megaman", "./hintline megaman", "go run . megaman",
		"$ python3 megaman.py", "./megaman", "~/games/megaman.exe",
	} {
		// "xx" is a level, though it reads as a word.
		for _, puzzle := range []string{" x.1.x", "\nx.1.x", " xx"} {
			want := strings.Repeat(" ", len(command)) + puzzle
			if got, found := CutCommand(command+puzzle, "megaman"); got != want || !found {
				t.Errorf("%q: got %q, %v", command+puzzle, got, found)
			}
		}
	}
	for _, c := range []struct {
		input, want string
		found       bool
	}{
		{"/megaman xx\nthanks", "         xx\nthanks", true},
		{"Megaman level 3\nx.x", "Megaman level 3\nx.x", true},
		{"/icemaze S.F", "/icemaze S.F", false},
		{"megamania x.x", "megamania x.x", false},
		{"", "", false},
	} {
		if got, found := CutCommand(c.input, "megaman"); got != c.want || found != c.found {
			t.Errorf("%q: got %q, %v", c.input, got, found)
		}
	}
}

func TestLinesAndWordsKeepTheirPlaces(t *testing.T) {
	var got []Word
	for line := range Lines("\n1, 22\n,,;\n🧊\t\"b\";c") {
		got = slices.AppendSeq(got, line.Words())
	}
	want := []Word{{2, 1, "1"}, {2, 4, "22"}, {4, 1, "🧊"}, {4, 4, "b"}, {4, 7, "c"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if line, column := Place("a\n🧊b", len("a\n🧊")); line != 2 || column != 2 {
		t.Errorf("Place gave %d:%d, want 2:2", line, column)
	}
}

func TestIsProse(t *testing.T) {
	for line, want := range map[string]bool{
		"My ice cave": true, "Level 3": true, "**Title**": true, "Thanks.": true, "Лёд": true, "(hard)": true,
		"": false, "1 0 o 2": false, "S..#q": false, "x.1.y": false, "--": false, "xx..": false,
	} {
		if IsProse(line) != want {
			t.Errorf("IsProse(%q) is not %v", line, want)
		}
	}
}

func TestTrimProse(t *testing.T) {
	claims := func(line string) bool { return strings.HasPrefix(line, "breaks") }
	for input, want := range map[string]string{
		"1 2":                     "1 2",
		"Title\n\n1 2\n\nNote\n":  "\n\n1 2",
		"Title\nbreaks: 2\n1 2":   "\nbreaks: 2\n1 2",
		"1 2\nin between\n3 4":    "1 2\nin between\n3 4",
		"only words\nand no more": "\n",
		"":                        "",
	} {
		if got := TrimProse(input, claims); got != want {
			t.Errorf("TrimProse(%q) = %q, want %q", input, got, want)
		}
	}
}

func TestUnwrap(t *testing.T) {
	for input, want := range map[string]string{
		`echo -e "1\n2" | ./a.out`: "        \"1\n2\" ",
		`f(g("1 2"));`:             `    "1 2"`,
		"cat <<EOF\n1\nEOF":        "         \n1",
		"Level(3)\n1 2":            "Level(3)\n1 2",
		"./B.\nS..F":               "./B.\nS..F",
	} {
		if got := Unwrap(input); got != want {
			t.Errorf("Unwrap(%q) = %q, want %q", input, got, want)
		}
	}
}
