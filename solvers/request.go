package solvers

import (
	"errors"
	"strings"

	"hintline/internal/text"
)

// MaxInput is the size of the largest input, in bytes.
const MaxInput = 8 << 20

// A Request is a puzzle and what is asked about it.
type Request struct {
	Game   *Game
	Puzzle Puzzle
	Job    Job

	hashes *hashCache // shared by the request's copies; nil in a literal
}

// NewRequest returns a request that hashes its puzzle only once, however often it is asked.
func NewRequest(game *Game, puzzle Puzzle, job Job) Request {
	return Request{Game: game, Puzzle: puzzle, Job: job, hashes: new(hashCache)}
}

// Read turns a puzzle as someone typed, pasted or saved it, or a preset's
// name, into a request. Its errors are of type *InputError.
func (g *Game) Read(input string, options Options) (Request, error) {
	cleaned, err := clean(input)
	if err != nil {
		return Request{}, err
	}
	return g.read(cleaned, options)
}

func (g *Game) read(cleaned string, options Options) (Request, error) {
	cleaned, _ = text.CutCommand(cleaned, g.Name)
	if g.Input != OnlyOptions && strings.TrimSpace(cleaned) == "" {
		return Request{}, Invalid("the puzzle is empty. %s", strings.TrimSuffix(g.Format, "."))
	}
	req, err := g.parse(cleaned, options)
	if err != nil && len(g.Presets) > 0 && looksLikeName(cleaned) && (len(g.FindPresets(cleaned)) > 0 || !g.fits(cleaned)) {
		return g.ReadPreset(cleaned, options)
	}
	return req, err
}

func (g *Game) fits(cleaned string) bool { return g.Fits != nil && g.Fits(cleaned) }

func (g *Game) parse(cleaned string, options Options) (Request, error) {
	values, job, err := g.checkOptions(options)
	if err != nil {
		return Request{}, err
	}
	puzzle, err := g.Parse(cleaned, values)
	if err != nil {
		return Request{}, err
	}
	return NewRequest(g, puzzle, job), nil
}

// clean is the one step that all input goes through, whatever brought it.
func clean(input string) (string, error) {
	if len(input) > MaxInput {
		return "", Invalid("the input is larger than the limit of %d MiB", MaxInput>>20)
	}
	decoded, err := text.Decode(input)
	if errors.Is(err, text.ErrPicture) {
		return "", ErrPicture
	} else if err != nil {
		return "", Invalid("%v", err)
	}
	return text.Clean(decoded), nil
}
