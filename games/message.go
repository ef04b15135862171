package games

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"hintline/games/internal/input"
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
func (c Catalog) commanded(cleaned string) *Game {
	name, _ := input.Command(cleaned)
	return c.Find(name)
}

const (
	longestSentence = 500
	shapeSample     = 300 << 10 // enough of a text to tell its game by
)

// readAny works out which game is meant: by a command, by a preset's name, by the text's shape, or else by what its words ask for.
func (r reader) readAny(cleaned string) (Request, error) {
	if name := r.options[presetOption]; name != "" {
		return r.catalog.ReadPreset(name, r.options)
	}
	cleaned = input.CutCommand(cleaned, "solve")
	if game := r.askedInWords(cleaned); game != nil {
		return r.read(game, cleaned)
	}
	if game := r.catalog.commanded(cleaned); game != nil {
		if strings.HasPrefix(strings.TrimSpace(cleaned), "/") {
			return r.read(game, cleaned)
		}
		return r.readBaseFirst(game, cleaned) // without a slash, the name may only begin a title
	}
	isShort := len(cleaned) <= longestSentence
	var named []Preset
	for _, game := range r.catalog.filter(func(*Game) bool { return isShort }) {
		if name, options, _ := r.cutOptions(game, cleaned, inName); looksLikeName(name) || options[presetOption] != "" {
			named = append(named, Catalog{game}.namedPresets(cmp.Or(options[presetOption], name))...)
		}
	}
	if len(named) == 1 {
		return r.read(r.catalog.owner(named[0]), cleaned)
	}
	candidates := r.catalog.filter(func(g *Game) bool {
		rest, _, _ := r.cutOptions(g, cleaned[:min(len(cleaned), shapeSample)], inPuzzle)
		return g.hasShape(rest)
	})
	if len(candidates) == 0 && isShort {
		candidates = r.catalog.matchingSentence(cleaned)
	}
	if len(candidates) == 2 {
		if i := slices.IndexFunc(candidates, func(g *Game) bool { return candidates.Find(g.Extends) != nil }); i >= 0 {
			return r.readBaseFirst(candidates[i], cleaned)
		}
	}
	switch {
	case len(candidates) == 1:
		req, err := r.read(candidates[0], cleaned)
		notes := strings.Join(req.SetAside, "\n")
		others := r.catalog.filter(func(g *Game) bool { return notes != "" && g != req.Game && g.hasShape(notes) })
		if len(others) == 0 {
			return req, err
		}
		candidates = append(candidates, others...)
	case len(candidates) == 0 && len(named) > 1:
		return Request{}, ambiguousPreset(cleaned, named)
	case len(candidates) == 0 && isShort:
		// The presets of a game that another extends are places, which that one has already looked for.
		others := r.catalog.filter(func(g *Game) bool {
			return !slices.ContainsFunc(r.catalog, func(other *Game) bool { return other.Extends == g.Name })
		})
		if mentioned := others.mentionedPresets(cleaned); len(mentioned) > 0 {
			return Request{}, newPresetError("if you mean one of these, choose it:", mentioned)
		}
	}
	return Request{}, r.catalog.unknownGame(cleaned, candidates)
}

// matchingSentence returns the games that a sentence could ask about, or of those the one that it calls by its title.
func (c Catalog) matchingSentence(sentence string) Catalog {
	matching := c.filter(func(g *Game) bool { return g.MatchesSentence != nil && g.MatchesSentence(sentence) })
	if titled := matching.filter(func(g *Game) bool { return strings.Contains(strings.ToLower(sentence), strings.ToLower(g.Title)) }); len(titled) == 1 {
		return titled
	}
	return matching
}

// askedInWords returns the game that a typed line asks about, if that game extends another and the line is no
// puzzle. It comes before the other's presets: "mahogany gym" differs between versions, and the game will ask which.
func (r reader) askedInWords(cleaned string) *Game {
	line := strings.TrimSpace(cleaned)
	if !r.chat || !looksLikeSentence(line) {
		return nil
	}
	asked := r.catalog.matchingSentence(line).filter(func(g *Game) bool { return g.Extends != "" })
	if len(asked) != 1 || cmp.Or(r.catalog.commanded(line), asked[0]) != asked[0] ||
		slices.ContainsFunc(r.catalog.Presets(), func(p Preset) bool { return strings.EqualFold(line, p.Name) || line == p.Title }) {
		return nil
	}
	for _, other := range r.catalog.filter(func(g *Game) bool { return g != asked[0] && g.hasShape(line) }) {
		if _, err := other.parse(line, nil); err == nil {
			return nil
		}
	}
	return asked[0]
}

// hasCommandSyntax matches a leading slash, a flag, or an option's name with its colon.
var hasCommandSyntax = input.Matcher(`^/|\s--|(?:^|\s)[a-z]+:`)

// looksLikeSentence reports whether text is one line, with no row of a grid and nothing of a command.
func looksLikeSentence(cleaned string) bool {
	line := strings.TrimSpace(cleaned)
	return len(line) <= longestSentence && !strings.Contains(line, "\n") && !hasGridWord(line) && !hasCommandSyntax(line)
}

// readBaseFirst tries the game that g extends, if there is one, and then g.
func (r reader) readBaseFirst(g *Game, cleaned string) (Request, error) {
	if base := r.catalog.Find(g.Extends); base != nil {
		if req, err := r.read(base, cleaned); err == nil {
			return req, nil
		}
	}
	return r.read(g, cleaned)
}

// read reads text as one game's puzzle, or else as the name of one of its presets.
func (r reader) read(g *Game, cleaned string) (Request, error) {
	place, uncommanded := inPuzzle, input.CutCommand(cleaned, g.Name)
	if g.Extends != "" && g.MatchesSentence != nil && looksLikeSentence(cleaned) && strings.TrimSpace(uncommanded) != "" && !g.hasShape(uncommanded) {
		uncommanded = cleaned // the game's name may begin a place's
	} else if first, _, _ := strings.Cut(strings.TrimSpace(cleaned), "\n"); uncommanded != cleaned && !strings.EqualFold(strings.TrimSpace(first), g.Name) {
		place = inCommand
	}
	caption, captioned, err := r.cutCaption(g, inCaption)
	if err != nil {
		return Request{}, err
	}
	rest, typed, err := r.cutOptions(g, uncommanded, place)
	if err != nil {
		return Request{}, err
	}
	options := merge(typed, captioned, r.options)
	preset, isEmpty := options[presetOption], strings.TrimSpace(rest) == ""
	canAsk := g.MatchesSentence != nil && (r.chat || len(options) > 0) // for what it lacks

	var req Request
	switch {
	case preset != "" && !isEmpty:
		err = solvers.Invalid("give a puzzle or a preset, not both")
	case preset != "":
		req, err = g.ReadPreset(preset, options)
	case isEmpty && r.chat && g.DefaultPreset != "":
		req, err = g.ReadPreset(g.DefaultPreset, options)
	case isEmpty && g.Input != OnlyOptions && !canAsk:
		if err = ErrNoPuzzle; !r.chat {
			err = solvers.Invalid("the puzzle is empty. %s", strings.TrimSuffix(g.Format, "."))
		}
	default:
		req, err = g.parseWithCaption(rest, caption, options)
		if err != nil && len(g.Presets) > 0 && len(cleaned) <= longestSentence {
			name, typed, _ := r.cutOptions(g, uncommanded, inName)
			if looksLikeName(name) && (len(g.FindPresets(name)) > 0 || !g.hasShape(rest) && !hasGridWord(name)) {
				options = merge(typed, captioned, r.options)
				req, err = g.readName(name, options)
			}
		}
	}
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok && strings.ContainsRune(mistake.Message, utf8.RuneError) {
		err = withAdvice(err, "\ufffd is a byte that is not UTF-8; save the file as UTF-8")
	}
	req.Extras = r.extrasIn(options)
	return req, err
}

// extrasIn returns the caller's own options among some.
func (r reader) extrasIn(options Options) (extras Options) {
	for _, extra := range r.extras {
		extras = merge(extras, Options{extra.Name: options[extra.Name]})
	}
	return extras
}

// cutCaption returns the options in the words beside a file, and the other words.
func (r reader) cutCaption(g *Game, place optionPlace) (rest string, options Options, err error) {
	r.chat = true
	rest, options, err = r.cutOptions(g, input.CutCommand(input.CutCommand(r.caption, "solve"), g.Name), place)
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok {
		err = solvers.Invalid("in the words beside the file, %s", mistake.Message)
	}
	return strings.TrimSpace(rest), options, err
}

// readName is ReadPreset for words that may be a whole sentence.
func (g *Game) readName(words string, options Options) (Request, error) {
	if words = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(words), presetOption)); words == "" {
		return Request{}, newPresetError("name a preset, or choose one of these:", g.Presets)
	}
	if mentioned := (Catalog{g}).mentionedPresets(words); len(mentioned) > 0 && len(g.FindPresets(words)) == 0 {
		return Request{}, newPresetError("if you mean one of these, choose it:", mentioned)
	}
	return g.ReadPreset(words, options)
}
