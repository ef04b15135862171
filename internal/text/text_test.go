package text

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDecode(t *testing.T) {
	longTitle := "BMX " + strings.Repeat("🧊", 126) + ".🧊" // a character lies across byte 512
	for raw, want := range map[string]string{
		"":                              "",
		"x":                             "x",
		"\ufeffx.x":                     "x.x",
		"\xff\xfex\x00.\x00":            "x.",
		"\xfe\xff\x00x\x00.":            "x.",
		"x\x00.\x00":                    "x.",
		"\x00x\x00.":                    "x.",
		"\xff\xfe\x3e\xd8\xca\xddx\x00": "🧊x",
		"x\x85x \x93a\x94":              "x…x “a”",
		"BMX track":                     "BMX track",
		"BMX caf\xe9":                   "BMX café",
		longTitle:                       longTitle,
	} {
		if got, err := Decode(raw); got != want || err != nil {
			t.Errorf("Decode(%q) = %q, %v, want %q", raw, got, err, want)
		}
	}
	for raw, want := range map[string]error{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": ErrPicture,
		"\xff\xd8\xff\xe0\x00\x10JFIF":        ErrPicture,
		"BM6\x10\x00\x00\x00\x00":             ErrPicture,
		"\x00\x00\x00\x18ftypheic":            ErrPicture,
		"PK\x03\x04\x14\x00\x00\x00":          ErrBinary,
		"%PDF-1.7\n":                          ErrBinary,
		`{\rtf1\ansi x.1.x}`:                  ErrBinary,
	} {
		if _, err := Decode(raw); !errors.Is(err, want) {
			t.Errorf("Decode(%q) failed with %v, want %v", raw, err, want)
		}
	}
}

func TestClean(t *testing.T) {
	for input, want := range map[string]string{
		"a\r\nb\rc\r\r\nd\u2028e":    "a\nb\nc\nd\ne",
		"x…x":                        "x...x",
		"12345678…":                  "12345678...",
		"“2\u00a0\u00a0S ” ‘a’":      `"2  S " 'a'`,
		"2–5—6−7":                    "2-5-6-7",
		"\u200bx\u200e🕳\ufe0f":       "x🕳",
		"ｘ．１，２":                      "x.1,2",
		"`x.x`":                      "x.x\n",
		"```json\n{}\n```":           "\n{}\n\n",
		"```xx\n```":                 "xx\n\n",
		"```...\n.S.```":             "...\n.S.\n",
		"try `x.x`.":                 "try \nx.x\n",
		"try `x.x` please":           "try \nx.x\n please\n",
		"[]string{`2  S`, `    `}":   `[]string{"2  S", "    "}`,
		"```go\n[]string{`1 `}\n```": "\n[]string{\"1 \"}\n",
	} {
		if got := Clean(input); got != want {
			t.Errorf("Clean(%q) = %q, want %q", input, got, want)
		}
	}
}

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

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Runs([]string{"W", "R2", "R2", "W"}), "W R2×2 W"},
		{Runs([]string{}), ""},
		{Count(0, "move"), "0 moves"},
		{Count(1, "move"), "1 move"},
		{Count(1200, "move"), "1,200 moves"},
		{Thousands("999"), "999"},
		{Thousands("123456789"), "123,456,789"},
		{Join(nil, "or"), ""},
		{Join([]string{"a"}, "or"), "a"},
		{Join([]string{"a", "b", "c"}, "or"), "a, b or c"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
