package games

import (
	"cmp"
	"strings"

	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
)

// MaxInput is the size of the largest input, in bytes.
const MaxInput = 8 << 20

// A Request is a puzzle and what is asked about it, or else a question that comes first.
// A [Game] makes it. A caller may change its job, but not its puzzle.
type Request struct {
	Game     *Game
	Puzzle   Puzzle    // nil if there is a Question
	Question *Question // nil if there is a Puzzle
	Job      Job

	// SetAside holds the titles and notes that came with the puzzle, and are no part of it.
	SetAside []string

	// Extras holds the values that a [Message] typed for its Extras.
	Extras Options

	canonical *canonical // shared by the request's copies
}

func (g *Game) newRequest(puzzle Puzzle, question *Question, job Job) Request {
	req := Request{Game: g, Question: question, Job: job}
	if question == nil {
		req.Puzzle = puzzle
	}
	req.canonical = req.newCanonical()
	return req
}

// Read turns a puzzle as someone typed, pasted or saved it, or a preset's
// name, into a request. Its errors are of type *InputError.
func (g *Game) Read(raw string, options Options) (Request, error) {
	cleaned, err := clean(raw, g)
	if err != nil {
		return Request{}, err
	}
	return reader{options: options}.read(g, cleaned)
}

// ReadCanonical reads what [Request.Text] returned, with none of the steps that people's input needs.
func (g *Game) ReadCanonical(text string) (Request, error) { return g.parse(text, nil) }

func (r Request) about() About {
	if r.Question != nil {
		return About{Title: r.Question.Title, Summary: r.Question.Summary, Understood: r.Question.Understood}
	}
	return r.Game.spec.About(r.Puzzle)
}

// Understood says what a sentence was taken to mean.
func (r Request) Understood() Understanding { return r.about().Understood }

// Size measures the puzzle against others of its game.
func (r Request) Size() Size { return r.about().Size }

// Summary says what the request was taken to be, in one line of plain text.
func (r Request) Summary() string {
	about := r.about()
	parts := []string{cmp.Or(about.Summary, about.Size.Label)}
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

func (g *Game) hasShape(cleaned string) bool { return g.HasShape != nil && g.HasShape(cleaned) }

func (g *Game) parse(cleaned string, options Options) (Request, error) {
	return g.parseWithCaption(cleaned, "", options)
}

// parseWithCaption lets the game read its text, and asks first where a note or the caption may change the puzzle.
func (g *Game) parseWithCaption(cleaned, caption string, options Options) (Request, error) {
	doubts, cleaned := g.readDoubts(cleaned)
	options = merge(doubts.job, options)
	values, job, err := g.checkOptions(options)
	if err != nil {
		return Request{}, err
	}
	doc := &input.Document{Text: cleaned, Caption: caption}
	puzzle, question, err := g.spec.Read(doc, values)
	if err != nil {
		return Request{}, err
	}
	if !doc.CaptionRead {
		doc.SetAside(caption)
	}
	cause := "a note"
	if len(doc.Notes) > 0 {
		var note input.Note
		doubts, note = g.doubtsAbout(doc, options)
		if cause = note.Errorf("%s", note.Quote()).Error(); note.Line == 0 {
			cause = "beside the file, " + cause
		}
	}
	// A question that the command line would answer by itself waits for the one about a note.
	if (question == nil || question.Default != nil) && len(doubts.topics) > 0 {
		question = g.ask(doubts, g.newRequest(puzzle, question, job))
		question.Refusal = cause + " " + question.Refusal
	}
	req := g.newRequest(puzzle, question, job)
	for _, note := range doc.Notes {
		req.SetAside = append(req.SetAside, note.Text)
	}
	return req, nil
}

// clean is the one step that all input goes through, whatever brought it.
func clean(raw string, catalog ...*Game) (string, error) {
	if len(raw) > MaxInput {
		return "", solvers.Invalid("the input is larger than the limit of %d MiB", MaxInput>>20)
	}
	decoded := raw
	if !text.IsASCII(raw) { // the decoder takes longer over a large maze than its parser does
		decoded = text.Decode(raw)
	}
	// Other text is not asked about: a seed or a title can begin like a program or a bitmap.
	if strings.Contains(decoded, "\x00") || strings.HasPrefix(decoded, "%PDF") || strings.HasPrefix(decoded, `{\rtf`) {
		if IsPicture([]byte(raw)) {
			return "", ErrPicture
		}
		return "", solvers.Invalid("this is not plain text; save it as a .txt, .csv or .json file, in UTF-8")
	}
	for _, game := range catalog {
		if game.Import != nil {
			if imported, mine, err := game.Import(decoded); mine {
				return "/" + game.Name + "\n" + text.Clean(imported), err // no other game is to guess at it
			}
		}
	}
	return text.Clean(decoded), nil
}
