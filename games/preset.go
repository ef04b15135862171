package games

import (
	"slices"
	"strings"
	"sync"

	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
)

// A Preset is a puzzle that can be asked for by name.
type Preset struct {
	Name  string // lower case, with hyphens, and unique among all games
	Title string // at most 100 characters
	Text  string // in any form that the game reads

	Keywords string // further words that find it

	// SameAs has a line for each [Twin] in the game that extends this one: that puzzle's Base.
	SameAs string
}

// A PresetError is the *InputError for a name that matches no preset, or several.
type PresetError struct {
	solvers.InputError
	Reason     string   // the message without its list
	Candidates []Preset // those that match, or else all
}

// Unwrap lets errors.As find the *InputError.
func (e *PresetError) Unwrap() error { return &e.InputError }

func newPresetError(reason string, candidates []Preset) error {
	message := reason
	for _, preset := range candidates {
		message += "\n  " + preset.Name + ": " + preset.Title
	}
	return &PresetError{solvers.InputError{Message: message}, reason, candidates}
}

// FindPresets returns the presets in which each word of a query is the start of a word, in
// any case or order: "mahogany gy" finds the Mahogany Gym. Those that their
// titles match come first. A grid finds none.
func (g *Game) FindPresets(query string) []Preset { return Catalog{g}.FindPresets(query) }

// FindPresets is [Game.FindPresets] over the presets of every game.
func (c Catalog) FindPresets(query string) []Preset {
	wanted := text.Keywords(query)
	if len(wanted) == 0 && strings.TrimSpace(query) != "" || hasGridWord(query) {
		return nil
	}
	var byTitle, others []Preset
	for _, game := range c {
		for _, preset := range game.Presets {
			title := text.Keywords(preset.Title)
			switch {
			case slices.Equal(wanted, text.Keywords(preset.Name)), slices.Equal(wanted, title):
				return []Preset{preset}
			case beginWords(wanted, title):
				byTitle = append(byTitle, preset)
			case beginWords(wanted, text.Keywords(game.Name+" "+game.Title+" "+preset.words())):
				others = append(others, preset)
			}
		}
	}
	return append(byTitle, others...)
}

// hasGridWord matches a row such as "S..#" or "x.2.x", whose letters are no words.
var hasGridWord = input.Matcher(`(?:^|[\s:])(?:[\pL\d]{0,2}[._#~]+)+(?:[\pL\d]{1,2}|[._#~])(?:\s|$)`)

func (p Preset) words() string { return p.Name + " " + p.Title + " " + p.Keywords }

// beginWords reports whether each wanted word is a prefix of one of the words. A single
// letter must match a whole word, unless it comes last, where it may still be being typed.
func beginWords(wanted, words []string) bool {
	for i, want := range wanted {
		whole := len(want) == 1 && i < len(wanted)-1 && !input.IsDigits(want)
		if !slices.ContainsFunc(words, func(word string) bool { return word == want || !whole && strings.HasPrefix(word, want) }) {
			return false
		}
	}
	return true
}

// ReadPreset returns the request for the one preset that a name matches.
// Otherwise the error is a *PresetError.
func (g *Game) ReadPreset(name string, options Options) (Request, error) {
	switch found := g.FindPresets(name); {
	case len(g.Presets) == 0:
		return Request{}, solvers.Invalid("%s has no presets", g.Name)
	case len(found) == 0:
		return Request{}, unknownPreset(name, g.Presets)
	case len(found) > 1:
		return Request{}, ambiguousPreset(name, found)
	default:
		return g.parse(text.Clean(found[0].Text), options)
	}
}

func unknownPreset(name string, all []Preset) error {
	return newPresetError("no preset matches "+solvers.Quote(strings.TrimSpace(name))+"; choose one of these:", all)
}

func ambiguousPreset(name string, found []Preset) error {
	return newPresetError(solvers.Quote(strings.TrimSpace(name))+" could be any of these:", found)
}

// ReadPreset is [Game.ReadPreset] over the presets of every game.
func (c Catalog) ReadPreset(name string, options Options) (Request, error) {
	switch found := c.namedPresets(name); len(found) {
	case 0:
		return Request{}, unknownPreset(name, c.Presets())
	case 1:
		return c.owner(found[0]).ReadPreset(found[0].Name, options)
	default:
		return Request{}, ambiguousPreset(name, found)
	}
}

func (c Catalog) owner(preset Preset) *Game {
	return c.filter(func(g *Game) bool { return slices.Contains(g.Presets, preset) })[0]
}

// Presets lists the presets of every game.
func (c Catalog) Presets() []Preset {
	var presets []Preset
	for _, game := range c {
		presets = append(presets, game.Presets...)
	}
	return presets
}

// namedPresets is FindPresets for text that may not be a name at all. It needs
// one whole word in common, so that "hi" does not find "High road".
func (c Catalog) namedPresets(name string) []Preset {
	return slices.DeleteFunc(c.FindPresets(name), func(preset Preset) bool { return sharedWords(name, preset.words(), 3) == 0 })
}

// mentionedPresets returns the presets whose titles share the most words with a sentence, if that is two or more.
func (c Catalog) mentionedPresets(sentence string) (best []Preset) {
	most := 2
	for _, preset := range c.Presets() {
		shared := sharedWords(preset.Title, sentence, 2)
		if shared > most {
			best, most = nil, shared
		}
		if shared == most {
			best = append(best, preset)
		}
	}
	return best
}

func sharedWords(a, b string, shortest int) int {
	words := text.Keywords(b)
	return len(slices.DeleteFunc(text.Keywords(a), func(word string) bool {
		return len(word) < shortest || word == "the" || !slices.Contains(words, word)
	}))
}

// looksLikeName reports whether text is a few words on one line.
func looksLikeName(cleaned string) bool {
	cleaned = strings.TrimSpace(cleaned)
	return len(cleaned) <= 200 && !strings.ContainsAny(cleaned, "\n[{=") && input.IsProse(strings.ReplaceAll(cleaned, "-", " "))
}

// A titledText is a preset's title, and its puzzle's canonical text.
type titledText struct{ title, text string }

// presetTitles holds each game's presets by BaseHash, made on first use.
var presetTitles sync.Map // *Game → map[string][]titledText

// Title is the puzzle's own, or that of the preset that the puzzle is, however
// it was entered, or else its game's. Of presets that share a grid, it is the
// one whose text has most lines in common with the puzzle's.
func (r Request) Title() string {
	if title := r.about().Title; title != "" {
		return title
	}
	titles, ok := presetTitles.Load(r.Game)
	if !ok {
		byHash := map[string][]titledText{}
		for _, preset := range r.Game.Presets {
			if req, err := r.Game.parse(text.Clean(preset.Text), nil); err == nil {
				byHash[req.BaseHash()] = append(byHash[req.BaseHash()], titledText{preset.Title, req.Text()})
			}
		}
		titles, _ = presetTitles.LoadOrStore(r.Game, byHash)
	}
	presets := titles.(map[string][]titledText)[r.BaseHash()]
	if len(presets) == 0 {
		return r.Game.Title
	}
	lines := strings.Split(r.Text(), "\n")
	differences := func(preset titledText) int {
		return len(slices.DeleteFunc(strings.Split(preset.text, "\n"), func(line string) bool { return slices.Contains(lines, line) }))
	}
	return slices.MinFunc(presets, func(a, b titledText) int { return differences(a) - differences(b) }).title
}
