package conformance

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
)

// Spellings returns, by name, what phones, editors and chat make of a puzzle.
func Spellings(puzzle string) map[string]string {
	puzzle = strings.TrimSuffix(puzzle, "\n")
	windows := strings.ReplaceAll(puzzle+"\n", "\n", "\r\n")
	spellings := map[string]string{
		"as it is":            puzzle,
		"Windows line ends":   windows,
		"old Mac line ends":   strings.ReplaceAll(puzzle+"\n", "\n", "\r"),
		"a byte-order mark":   "\ufeff" + windows,
		"UTF-16":              inUTF16(binary.LittleEndian, "\ufeff"+windows),
		"big-endian UTF-16":   inUTF16(binary.BigEndian, "\ufeff"+windows),
		"blank lines":         "\n\n" + strings.ReplaceAll(puzzle, "\n", "\n\n") + "\n \n",
		"a fence":             "```\n" + puzzle + "\n```",
		"a tight fence":       "```" + puzzle + "```",
		"a fence's language":  "```text\n" + puzzle + "\n```\n",
		"a title":             "My puzzle from last night\n" + puzzle,
		"a note":              puzzle + "\n\nThanks for any help!",
		"a fence amid words":  "Can you solve this?\n```\n" + puzzle + "\n```\nI am stuck.",
		"capitals":            strings.ToUpper(puzzle),
		"small letters":       strings.ToLower(puzzle),
		"no-break spaces":     strings.ReplaceAll(puzzle, " ", "\u00a0"),
		"a phone's keyboard":  strings.NewReplacer("...", "…", "-", "–", `"`, "”", "'", "’").Replace(puzzle),
		"invisible character": "\u200b" + puzzle + "\u200e",
	}
	if !strings.Contains(puzzle, "\n") {
		spellings["inline code"] = "`" + puzzle + "`"
	}
	return spellings
}

func inUTF16(order binary.AppendByteOrder, s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

// checkSpellings reads through a catalog, so the game must recognise each spelling too.
func checkSpellings(t *testing.T, want games.Request, original string) {
	checkCanonical(t, want)
	if size := want.Size(); size.Value <= 0 || size.Label == "" {
		t.Errorf("the size is %+v", size)
	}
	for _, puzzle := range slices.Compact([]string{original, want.Text()}) {
		spellings := Spellings(puzzle)
		spellings["a slash command"] = "/" + want.Game.Name + " " + puzzle
		spellings["its name above"] = want.Game.Name + "\n" + puzzle
		for name, spelling := range spellings {
			read := games.Catalog{want.Game}.Read
			if want.Game.HasShape == nil {
				read = want.Game.Read
			}
			got, err := PastNote(read(spelling, nil))
			if err != nil {
				t.Errorf("%s: %q: %v", name, spelling, err)
			} else if got.Hash() != want.Hash() {
				t.Errorf("%s: %q was read as %q, want %q", name, spelling, got.Text(), want.Text())
			}
		}
	}
}

// PastNote answers that a note changes nothing, where a game asks about one.
func PastNote(req games.Request, err error) (games.Request, error) {
	if err != nil || req.Question == nil {
		return req, err
	}
	link, found := req.Question.View.Links.Find("note")
	if !found {
		return req, nil
	}
	query, err := link.Follow(nil)
	if err != nil {
		return req, err
	}
	return games.Catalog{req.Game}.ReadQuery(query)
}

func checkCanonical(t *testing.T, req games.Request) {
	t.Helper()
	canonical := req.Text()
	if again := read(t, req.Game, canonical).Text(); again != canonical {
		t.Errorf("the canonical text %q reads back as %q", canonical, again)
	}
}

func checkBadInput(t *testing.T, game *games.Game) {
	for name, input := range map[string]string{
		"nothing":     "",
		"white space": " \n\t\n",
		"empty fence": "```\n```",
		"a question":  "how does this work?",
		"punctuation": "%$ @? ^&",
		"a picture":   "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"an archive":  "PK\x03\x04\x14\x00\x00\x00",
		"too large":   game.Example + strings.Repeat(" ", games.MaxInput),
	} {
		if _, err := game.Read(input, nil); !isInputError(err) {
			t.Errorf("%s: got %v, want an *InputError", name, err)
		}
	}
	for _, option := range game.Options {
		if option.Kind != games.Number {
			continue
		}
		for _, value := range []string{"many", strconv.Itoa(option.Min - 1), strconv.Itoa(option.Max + 1)} {
			if _, err := game.Read(game.Example, games.Options{option.Name: value}); !isInputError(err) {
				t.Errorf("%s = %s: got %v, want an *InputError", option.Name, value, err)
			}
		}
	}
}

// checkTypos damages the example at random. What comes of it is either a
// puzzle in good order or a readable error, and never a panic.
func checkTypos(t *testing.T, game *games.Game) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, puzzle := range []string{game.Example, read(t, game, game.Example).Text()} {
		for range 500 {
			input := puzzle
			for range 1 + random.IntN(3) {
				input = mistype(random, input)
			}
			checkTypo(t, game, input)
		}
	}
}

func checkTypo(t *testing.T, game *games.Game, input string) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%q: panic: %v", input, cause)
		}
	}()
	_, _ = games.Catalog{game}.Read(input, nil) // HasShape must not panic either
	req, err := game.Read(input, nil)
	if err == nil {
		checkCanonical(t, req)
		return
	}
	mistake, ok := errors.AsType[*solvers.InputError](err)
	if !ok {
		t.Fatalf("%q: got %v, want an *InputError", input, err)
	}
	_, listsPresets := errors.AsType[*games.PresetError](err)
	if m := mistake.Message; m == "" || !utf8.ValidString(m) || strings.Contains(m, "%!") && !strings.Contains(input, "%") || strings.Contains(m, "\n") && !listsPresets {
		t.Fatalf("%q: the message is %q", input, m)
	}
	lines := strings.Count(strings.ReplaceAll(text.Clean(text.Decode(input)), `\n`, "\n"), "\n") + 1
	if mistake.Line < 0 || mistake.Line > lines || mistake.Column < 0 || mistake.Column > 3*len(input)+1 {
		t.Fatalf("%q has no such place: %v", input, err)
	}
}

// Fuzz holds a game's parser to what checkTypos does, on the fuzzer's input.
func Fuzz(f *testing.F, game *games.Game) {
	for _, sample := range Samples(game) {
		f.Add(sample.Text)
	}
	for _, spelling := range Spellings(game.Example) {
		f.Add(spelling)
	}
	f.Fuzz(func(t *testing.T, input string) {
		checkTypo(t, game, input)
		for _, option := range game.Options {
			if _, err := game.Read(game.Example, games.Options{option.Name: input}); err != nil && !isInputError(err) {
				t.Errorf("%s = %q: got %v, want an *InputError", option.Name, input, err)
			}
		}
	})
}

var strays = append(strings.Split("0159xSF.#-:,;\"'[]{}()= \t\né🧊", ""), "99999999999999999999", "-1")

func mistype(random *rand.Rand, puzzle string) string {
	characters := strings.Split(puzzle, "")
	at := random.IntN(len(characters) + 1)
	next := min(at+1, len(characters))
	stray := strays[random.IntN(len(strays))]
	switch random.IntN(4) {
	case 0:
		characters = slices.Insert(characters, at, stray)
	case 1:
		characters = slices.Replace(characters, at, next, stray)
	case 2:
		characters = slices.Delete(characters, at, next)
	default:
		characters = characters[:at]
	}
	return strings.Join(characters, "")
}
