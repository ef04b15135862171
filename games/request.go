package games

import (
	"strings"

	"hintline/games/text"
	"hintline/solvers"
)

// MaxInput is the size of the largest input, in bytes.
const MaxInput = 8 << 20

// A Request is a puzzle and what is asked about it.
type Request struct {
	Game   *Game
	Puzzle Puzzle
	Job    Job

	// SetAside holds the titles and notes that came with the puzzle, and are no part of it.
	SetAside []string

	// Extras holds the values that a [Message] typed for its Extras.
	Extras Options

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
	return reader{options: options}.read(g, cleaned)
}

// A Restater is a puzzle that has more to confirm than its size.
type Restater interface {
	// Reading is the size and whatever else was read, such as "5 × 4 cells, from A1 to E4, 1 break".
	Reading() string
}

// Reading says what the question was taken to be, in one line of plain text.
func (r Request) Reading() string {
	parts := []string{r.Puzzle.Size().Label}
	if restater, ok := r.Puzzle.(Restater); ok {
		parts[0] = restater.Reading()
	}
	if len(r.Job.Moves) > 0 {
		parts = append(parts, "after "+text.Count(len(r.Job.Moves), "move"))
	}
	if len(r.Job.Flags) > 0 {
		parts = append(parts, "with "+text.Join(r.Job.Flags, "and"))
	}
	return strings.Join(parts, ", ")
}

// SetAsideNote names what was set aside, in one short line of plain text. It is "" if nothing was.
func (r Request) SetAsideNote() string {
	const shown = 3
	if len(r.SetAside) == 0 {
		return ""
	}
	var items []string
	for _, note := range r.SetAside[:min(len(r.SetAside), shown)] {
		items = append(items, solvers.Quote(note))
	}
	if more := len(r.SetAside) - shown; more > 0 {
		items = append(items, text.Number(more)+" more")
	}
	return "Set aside: " + text.Join(items, "and")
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
func clean(input string, catalog ...*Game) (string, error) {
	if len(input) > MaxInput {
		return "", solvers.Invalid("the input is larger than the limit of %d MiB", MaxInput>>20)
	}
	decoded := input
	if !text.IsASCII(input) { // the decoder takes longer over a large maze than its parser does
		decoded = text.Decode(input)
	}
	// Other text is not asked about: a seed or a title can begin like a program or a bitmap.
	if strings.Contains(decoded, "\x00") || strings.HasPrefix(decoded, "%PDF") || strings.HasPrefix(decoded, `{\rtf`) {
		if IsPicture([]byte(input)) {
			return "", ErrPicture
		}
		return "", solvers.Invalid("this is not plain text; save it as a .txt, .csv or .json file, in UTF-8")
	}
	for _, game := range catalog {
		if game.Import != nil {
			if imported, mine, err := game.Import(decoded); mine {
				return text.Clean(imported), err
			}
		}
	}
	return text.Clean(decoded), nil
}
