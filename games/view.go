package games

import (
	"encoding/json"

	"hintline/games/text"
	"hintline/solvers"
)

// A View is an answer or a question as a reply shows it. The bot lays it out.
type View struct {
	Description
	Links Links

	// Asks marks the view of an answer that rests on something not yet known. It asks
	// that, as a [Question] would, and nothing that shows the answer may be offered.
	Asks bool
}

// An Understanding is what a game took a player's words to mean, as "hintline ask" reports it. What they did not tell is "".
type Understanding struct {
	Reply          ReplyKind // if "", a route or a question, as the view is
	Place, Version string
	From, To       string
	Hint           string // an ID
}

// A ReplyKind is how a reply meets what was asked.
type ReplyKind string

// The kinds of reply.
const (
	RouteReply    ReplyKind = "route" // or any other puzzle's answer
	HintReply     ReplyKind = "hint"
	QuestionReply ReplyKind = "question"
	LackingReply  ReplyKind = "lacking" // it was understood, and the game has no answer to it
	UnknownReply  ReplyKind = "unknown"
)

// These are the reply to words that ask for nothing that Hintline does.
const (
	Purpose  = "Stuck in a game? Ask me."
	HowToAsk = "Say where you are and in which game, or send a screenshot, a save or a puzzle."
)

// A Description is words, as plain text with no markup.
type Description struct {
	Intro    []string // optional: lines above the headline, such as which question it answers
	Headline string   // the best solution, runs shortened, or what there is instead; it may have lines
	Figures  string   // one line, which says "proven best" or "impossible"
	Details  []string // optional: further lines
	Diagram  string   // optional: a few lines for a fixed-width font, at most 32 wide
	Footnote string   // optional: a line of small print
}

// A Question is what a game reads where the input lacks something that changes
// the answer, such as which version of a place is meant. It counts on no board.
type Question struct {
	// State is text that reads back as this question. The buttons under it refer to it.
	State string

	Title      string // as in [About]; both may be empty
	Summary    string
	Understood Understanding // optional
	View       View
	Draw       func(title string) (Picture, error) // optional

	// The command line cannot ask. It prints the Listing, or the JSON as a Spec's;
	// with no Listing, it refuses the input with the Refusal, which names what to give.
	Listing string
	JSON    any
	Refusal string

	// Default, if there is one, is the answer that the command line takes as given.
	Default *Query
}

// OrDefault returns what the defaults of a question, and of any that follow it, lead to. Any other request is returned as it is.
func (r Request) OrDefault() (_ Request, err error) {
	for setAside := r.SetAside; err == nil && r.Question != nil && r.Question.Default != nil; r.SetAside = setAside {
		r, err = Catalog{r.Game}.ReadQuery(*r.Question.Default)
	}
	return r, err
}

func (q *Question) refusal() error { return &solvers.InputError{Message: q.Refusal} }

// View returns a request's question, or else the view of its answer.
func (r Request) View(answer Answer) View {
	if r.Question != nil {
		return r.Question.View
	}
	return r.Game.spec.View(r.answered(answer))
}

// Notes returns the further findings of an answer, if it has any.
func (r Request) Notes(answer Answer) []string {
	if r.Question != nil || r.Game.spec.Notes == nil {
		return nil
	}
	return r.Game.spec.Notes(r.answered(answer))
}

// Print returns what the command line prints for an answer. Where the game
// has a list, it is only the text above the solutions.
func (r Request) Print(answer Answer) string { return r.Game.spec.Print(r.answered(answer)) }

// JSON returns an object of the members that the game adds to an answer's JSON.
func (r Request) JSON(answer Answer) ([]byte, error) {
	return json.Marshal(r.Game.spec.JSON(r.answered(answer)))
}

// PrintSolution appends the command line's form of a listed solution, numbered from 1.
func (r Request) PrintSolution(out []byte, number int, solution Solution) []byte {
	return r.Game.spec.List.Print(out, r.Puzzle, r.Job, number, solution)
}

// DescribeSolution gives a listed solution as one line for a phone.
func (r Request) DescribeSolution(solution Solution) string {
	return r.Game.spec.List.Describe(r.Puzzle, r.Job, solution)
}

// Spell writes legal moves that follow those made, for a player to read.
func (r Request) Spell(made, moves []Move) string {
	if r.Game.spec.Spell == nil {
		return text.Runs(moves)
	}
	return r.Game.spec.Spell(r.Puzzle, made, moves)
}
