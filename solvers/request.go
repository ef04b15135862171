package solvers

import (
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"hintline/internal/text"
	"hintline/solvers/internal/scan"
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
	cleaned, err := clean(input, g)
	if err != nil {
		return Request{}, err
	}
	return g.read(cleaned, options)
}

func (g *Game) read(cleaned string, options Options) (Request, error) {
	cleaned, _ = scan.CutCommand(cleaned, g.Name)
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
func clean(input string, games ...*Game) (string, error) {
	if len(input) > MaxInput {
		return "", Invalid("the input is larger than the limit of %d MiB", MaxInput>>20)
	}
	decoded := input
	if !text.IsASCII(input) { // the decoder takes longer over a large maze than its parser does
		decoded = text.Decode(input)
	}
	// Other text is not asked about: a seed or a title can begin like a program or a bitmap.
	if strings.Contains(decoded, "\x00") || strings.HasPrefix(decoded, "%PDF") || strings.HasPrefix(decoded, `{\rtf`) {
		if kind, _ := mimetype.DetectReader(strings.NewReader(input)); strings.HasPrefix(kind.String(), "image/") {
			return "", ErrPicture
		}
		return "", Invalid("this is not plain text; save it as a .txt, .csv or .json file, in UTF-8")
	}
	for _, game := range games {
		if game.Import != nil {
			if imported, mine, err := game.Import(decoded); mine {
				return text.Clean(imported), err
			}
		}
	}
	return text.Clean(decoded), nil
}
