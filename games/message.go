package games

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"hintline/games/internal/scan"
	"hintline/solvers"
)

// A Message is what someone sent: words, and perhaps a file.
type Message struct {
	Game *Game  // nil unless a command or a form names it
	Text string // a puzzle, a preset's name, a sentence or a typed command; beside a file, its caption
	File []byte // nil if there is none

	// Options were given apart from the text, and override it. They may hold a "preset".
	Options Options

	// Extras are the caller's own options, which the text may give too.
	Extras []Option
}

// ErrNoPuzzle is the *InputError for a message that names a game and brings no puzzle.
var ErrNoPuzzle = solvers.Invalid("there is no puzzle here")

// ReadMessage turns a message into a request. Its errors are of type *InputError.
func (c Catalog) ReadMessage(m Message) (Request, error) {
	catalog := c
	if m.Game != nil {
		catalog = Catalog{m.Game}
	}
	words, err := clean(m.Text, catalog...)
	if err != nil {
		return Request{}, err
	}
	r := reader{catalog: c, options: m.Options, extras: m.Extras, chat: true}
	if m.File != nil {
		r.caption, r.chat = words, false
		if words, err = clean(string(m.File), catalog...); err != nil {
			return Request{}, err
		}
	}
	game := cmp.Or(m.Game, c.commanded(r.caption))
	if game == nil {
		return r.readAny(words)
	}
	req, err := r.read(game, words)
	if _, isName := errors.AsType[*PresetError](err); err != nil && !errors.Is(err, ErrNoPuzzle) {
		if other, otherErr := r.readAny(words); otherErr == nil && other.Game != game && (!isName || other.Game.Extends == game.Name || !looksLikeName(words)) {
			err = withAdvice(err, "it does read as a puzzle of "+other.Game.Name)
		}
	}
	return req, err
}

// withAdvice adds a clause to an *InputError.
func withAdvice(err error, advice string) error {
	if unmatched, ok := errors.AsType[*PresetError](err); ok {
		return newPresetError(strings.Replace(unmatched.Reason, ";", ", but "+advice+"; or", 1), unmatched.Candidates)
	}
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok {
		return solvers.InvalidAt(mistake.Line, mistake.Column, "%s (%s)", mistake.Message, advice)
	}
	return err
}

// A reader holds what came with a puzzle's text.
type reader struct {
	catalog Catalog
	options Options
	extras  []Option
	caption string
	chat    bool // the text was typed, so a word that looks like a flag is meant as one
}

// commanded returns the game that text begins by naming, or nil.
func (c Catalog) commanded(cleaned string) *Game { return c.Find(scan.Command(cleaned)) }

// readAny tells the game: by a command, then by the text's shape, then by what its words name.
func (r reader) readAny(cleaned string) (Request, error) {
	if name := r.options[presetOption]; name != "" {
		return r.catalog.ReadPreset(name, r.options)
	}
	cleaned, _ = scan.CutCommand(cleaned, "solve")
	if game := r.catalog.commanded(cleaned); game != nil {
		// Without a slash, the name may only begin the title of a puzzle of the game that it extends.
		if base := r.catalog.Find(game.Extends); base != nil && !strings.HasPrefix(strings.TrimSpace(cleaned), "/") {
			if req, err := r.read(base, cleaned); err == nil {
				return req, nil
			}
		}
		return r.read(game, cleaned)
	}
	candidates := r.catalog.filter(func(g *Game) bool { return g.hasShape(r.cutOptions(g, cleaned, inPuzzle).rest) })
	var named []Preset
	if len(cleaned) <= longestSentence {
		for _, game := range r.catalog {
			if name := r.cutOptions(game, cleaned, inCaption); looksLikeName(name.rest) || name.preset != "" {
				named = append(named, Catalog{game}.namedPresets(cmp.Or(name.preset, name.rest))...)
			}
		}
	}
	if len(named) == 1 {
		return r.read(r.catalog.owner(named[0]), cleaned)
	}
	if len(candidates) == 0 && len(cleaned) <= longestSentence {
		candidates = r.catalog.filter(func(g *Game) bool { return g.MatchesSentence != nil && g.MatchesSentence(cleaned) })
	}
	switch len(candidates) {
	case 0:
		if len(named) > 1 {
			return Request{}, ambiguousPreset(cleaned, named)
		}
		if mentioned := r.catalog.mentionedPresets(cleaned[:min(len(cleaned), longestSentence)]); len(mentioned) > 0 && len(cleaned) <= longestSentence {
			return Request{}, newPresetError("if you mean one of these, choose it:", mentioned)
		}
	case 1:
		req, err := r.read(candidates[0], cleaned)
		notes := strings.Join(req.SetAside, "\n")
		if others := r.catalog.filter(func(g *Game) bool { return notes != "" && g != req.Game && g.hasShape(notes) }); len(others) > 0 {
			return Request{}, r.catalog.unknownGame(cleaned, append(candidates, others...))
		}
		return req, err
	case 2:
		for i, game := range candidates {
			if base := candidates[1-i]; game.Extends == base.Name {
				if req, err := r.read(base, cleaned); err == nil {
					return req, nil
				}
				return r.read(game, cleaned)
			}
		}
	}
	return Request{}, r.catalog.unknownGame(cleaned, candidates)
}

const longestSentence = 500

// read reads text as one game's puzzle, or else as the name of one of its presets.
func (r reader) read(g *Game, cleaned string) (Request, error) {
	cleaned, place := cutCommand(cleaned, g)
	typed, caption := r.cutOptions(g, cleaned, place), r.cutCaption(g)
	if err := cmp.Or(caption.err, typed.err); err != nil {
		return Request{}, err
	}
	options := merge(typed.options, caption.options, r.options)
	preset := cmp.Or(r.options[presetOption], caption.preset, typed.preset)
	isEmpty := strings.TrimSpace(typed.rest) == ""
	canAsk := g.MatchesSentence != nil && (r.chat || len(options) > 0) // for what it lacks

	var req Request
	var err error
	switch {
	case preset != "" && !isEmpty:
		err = solvers.Invalid("give a puzzle or a preset, not both")
	case preset != "":
		req, err = g.ReadPreset(preset, options)
	case typed.wantsPreset && isEmpty && len(g.Presets) > 0:
		err = newPresetError("name a preset, or choose one of these:", g.Presets)
	case isEmpty && r.chat && g.DefaultPreset != "":
		req, err = g.ReadPreset(g.DefaultPreset, options)
	case isEmpty && g.Input != OnlyOptions && !canAsk:
		if err = ErrNoPuzzle; !r.chat {
			err = solvers.Invalid("the puzzle is empty. %s", strings.TrimSuffix(g.Format, "."))
		}
	default:
		req, err = g.parseWithCaption(typed.rest, caption.rest, options)
		if err != nil && len(g.Presets) > 0 && len(cleaned) <= longestSentence {
			name := r.cutOptions(g, cleaned, inCaption)
			if looksLikeName(name.rest) && (len(g.FindPresets(name.rest)) > 0 || !g.hasShape(typed.rest) && !hasGridWord(name.rest)) {
				options = merge(name.options, caption.options, r.options)
				req, err = g.readName(name.rest, options)
			}
		}
	}
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok && strings.ContainsRune(mistake.Message, utf8.RuneError) {
		err = withAdvice(err, "\ufffd is a byte that is not UTF-8; save the file as UTF-8")
	}
	if err == nil {
		req.Extras = r.extrasIn(options)
	}
	return req, err
}

// extrasIn returns the caller's own options among some.
func (r reader) extrasIn(options Options) (extras Options) {
	for _, extra := range r.extras {
		extras = merge(extras, Options{extra.Name: options[extra.Name]})
	}
	return extras
}

// cutCommand blanks a leading command, and says whether options may follow as they do in Discord.
func cutCommand(cleaned string, g *Game) (string, optionPlace) {
	rest, _ := scan.CutCommand(cleaned, g.Name)
	if first, _, _ := strings.Cut(strings.TrimSpace(cleaned), "\n"); rest == cleaned || strings.EqualFold(strings.TrimSpace(first), g.Name) {
		return rest, inPuzzle
	}
	return rest, inCommand
}

func (r reader) cutCaption(g *Game) typedOptions {
	if r.caption == "" {
		return typedOptions{}
	}
	caption, _ := scan.CutCommand(r.caption, "solve")
	caption, _ = scan.CutCommand(caption, g.Name)
	r.chat = true
	typed := r.cutOptions(g, caption, inCaption)
	if typed.rest = strings.TrimSpace(typed.rest); typed.err != nil {
		typed.err = inTheCaption(typed.err)
	}
	return typed
}

func inTheCaption(err error) error {
	mistake, _ := errors.AsType[*solvers.InputError](err)
	return solvers.Invalid("in the words beside the file, %s", mistake.Message)
}

// parseWithCaption parses a puzzle, and records what was set aside. A caption
// that may tell part of the puzzle is read as its last line.
func (g *Game) parseWithCaption(cleaned, caption string, options Options) (Request, error) {
	mayTell := strings.ContainsAny(caption, "0123456789") ||
		slices.ContainsFunc(g.Options, func(o Option) bool {
			return strings.Contains(strings.ToLower(caption), strings.TrimSuffix(o.Name, "s"))
		})
	lines := math.MaxInt
	if g.SetAside != nil && g.Import == nil && mayTell && (scan.IsProse(caption) || slices.ContainsFunc(strings.FieldsFunc(caption, scan.IsSeparator), scan.IsDigits)) {
		lines = strings.Count(cleaned, "\n") + 1
		cleaned, caption = cleaned+"\n"+caption, ""
	}
	req, err := g.parse(cleaned, options)
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok && mistake.Line > lines {
		return Request{}, inTheCaption(err)
	} else if err != nil {
		return Request{}, err
	}
	if g.SetAside != nil {
		req.SetAside = g.SetAside(cleaned)
	}
	if caption != "" {
		req.SetAside = append(req.SetAside, caption)
	}
	return req, nil
}

// readName is ReadPreset for words that may be a whole sentence.
func (g *Game) readName(words string, options Options) (Request, error) {
	if mentioned := (Catalog{g}).mentionedPresets(words); len(mentioned) > 0 && len(g.FindPresets(words)) == 0 {
		return Request{}, newPresetError("if you mean one of these, choose it:", mentioned)
	}
	return g.ReadPreset(words, options)
}

// merge lets later options override earlier ones.
func merge(all ...Options) (merged Options) {
	for _, options := range all {
		for name, value := range options {
			if strings.TrimSpace(value) == "" {
				continue
			}
			if merged == nil {
				merged = Options{}
			}
			merged[name] = value
		}
	}
	return merged
}
