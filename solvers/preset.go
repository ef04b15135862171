package solvers

import (
	"slices"
	"strings"
	"sync"

	"hintline/internal/text"
	"hintline/solvers/internal/scan"
)

// A Preset is a puzzle that can be asked for by name.
type Preset struct {
	Name  string // lower case, with hyphens, and unique among all games
	Title string // at most 100 characters
	Text  string // in any form that the game reads

	Keywords string // further words that find it
}

// A PresetError is the *InputError for a name that matches no preset, or several.
type PresetError struct {
	InputError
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
	return &PresetError{InputError{Message: message}, reason, candidates}
}

// FindPresets returns the presets that the words of a query begin words of,
// in any case or order: "mahogany gy" finds the Mahogany Gym.
func (g *Game) FindPresets(query string) []Preset {
	wanted := text.Keywords(query)
	var found []Preset
	for _, preset := range g.Presets {
		if slices.Equal(wanted, text.Keywords(preset.Name)) || slices.Equal(wanted, text.Keywords(preset.Title)) {
			return []Preset{preset}
		}
		words := text.Keywords(g.Name + " " + g.Title + " " + preset.Name + " " + preset.Title + " " + preset.Keywords)
		missing := func(want string) bool {
			return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, want) })
		}
		if !slices.ContainsFunc(wanted, missing) {
			found = append(found, preset)
		}
	}
	return found
}

// ReadPreset returns the request for the one preset that a name matches.
// Otherwise the error is a *PresetError.
func (g *Game) ReadPreset(name string, options Options) (Request, error) {
	switch found := g.FindPresets(name); {
	case len(g.Presets) == 0:
		return Request{}, Invalid("%s has no presets", g.Name)
	case len(found) == 0:
		return Request{}, unknownPreset(name, g.Presets)
	case len(found) > 1:
		return Request{}, ambiguousPreset(name, found)
	default:
		return g.parse(text.Clean(found[0].Text), options)
	}
}

func unknownPreset(name string, all []Preset) error {
	return newPresetError("no preset matches "+Quote(strings.TrimSpace(name))+"; these are all that there are:", all)
}

func ambiguousPreset(name string, found []Preset) error {
	return newPresetError(Quote(strings.TrimSpace(name))+" could be any of these:", found)
}

// ReadPreset is [Game.ReadPreset] over the presets of every game.
func (c Catalog) ReadPreset(name string, options Options) (Request, error) {
	if req, matched, err := c.readPreset(name, options); matched {
		return req, err
	}
	return Request{}, unknownPreset(name, c.Presets())
}

// Presets lists the presets of every game.
func (c Catalog) Presets() []Preset {
	var presets []Preset
	for _, game := range c {
		presets = append(presets, game.Presets...)
	}
	return presets
}

// readPreset reads text that nothing says is a name, so a mere "hi" must not
// find a "High road". It reports whether any preset matched.
func (c Catalog) readPreset(name string, options Options) (Request, bool, error) {
	var all []Preset
	var owner *Game
	for _, game := range c {
		for _, preset := range game.FindPresets(name) {
			words := text.Keywords(preset.Name + " " + preset.Title + " " + preset.Keywords)
			distinctive := func(word string) bool { return len(word) > 2 && word != "the" && slices.Contains(words, word) }
			if slices.ContainsFunc(text.Keywords(name), distinctive) {
				all, owner = append(all, preset), game
			}
		}
	}
	switch len(all) {
	case 0:
		return Request{}, false, nil
	case 1:
		req, err := owner.ReadPreset(all[0].Name, options)
		return req, true, err
	}
	return Request{}, true, ambiguousPreset(name, all)
}

// looksLikeName reports whether text is a few words on one line.
func looksLikeName(cleaned string) bool {
	cleaned = strings.TrimSpace(cleaned)
	return len(cleaned) <= 200 && !strings.ContainsAny(cleaned, "\n[{=") && scan.IsProse(strings.ReplaceAll(cleaned, "-", " "))
}

// presetTitles holds each game's titles by BaseHash, made on first use.
var presetTitles sync.Map // *Game → map[string]string

// Title is the title of the preset that the puzzle is, however it was
// entered, or else of its game.
func (r Request) Title() string {
	titles, ok := presetTitles.Load(r.Game)
	if !ok {
		byHash := map[string]string{}
		for _, preset := range r.Game.Presets {
			if req, err := r.Game.parse(text.Clean(preset.Text), nil); err == nil {
				byHash[req.BaseHash()] = preset.Title
			}
		}
		titles, _ = presetTitles.LoadOrStore(r.Game, byHash)
	}
	if title, ok := titles.(map[string]string)[r.BaseHash()]; ok {
		return title
	}
	return r.Game.Title
}
