package games

import (
	"context"
	"encoding/json"
	"iter"
	"slices"

	"hintline/solvers"
)

// A Puzzle is one parsed, valid puzzle. It never changes, so it is safe for
// concurrent use.
type Puzzle interface {
	// Text is the canonical text: every spelling of a puzzle gives the same
	// text, and the text parses back to the same puzzle.
	Text() string

	// Size measures the puzzle against others of its game.
	Size() Size

	// Solve finds the proven best answer. It returns ctx's error within 50 ms
	// of its cancellation, and charges its large tables to job.Budget.
	Solve(ctx context.Context, job Job) (Answer, error)

	// Describe puts an answer to the job into words.
	Describe(job Job, answer Answer) Description

	// Print returns what the command line prints, with its final line end.
	// For a Lister, it is only the text above the solutions.
	Print(job Job, answer Answer) string
}

// A Lister is a puzzle with many solutions, in a fixed order.
type Lister interface {
	// List is Solve with the solutions left out of the answer and produced on
	// demand instead. The sequence does not watch ctx: each step is quick, and
	// it ends when its reader stops or with ErrOutOfMemory. It can be read again.
	List(ctx context.Context, job Job) (Answer, iter.Seq2[Solution, error], error)

	// PrintSolution appends the command line's form of a solution, numbered
	// from 1, with its final line end.
	PrintSolution(out []byte, job Job, number int, solution Solution) []byte

	// DescribeSolution gives a solution as one line for a list on a phone.
	DescribeSolution(job Job, solution Solution) string
}

// A Titled puzzle names itself, in place of its game.
type Titled interface {
	// Title may be "", to leave it to the game.
	Title() string
}

// An Exporter is a puzzle whose JSON answer has members of its own.
type Exporter interface {
	Export(answer Answer) (map[string]json.RawMessage, error)
}

// A JobExporter is an Exporter whose members depend on the moves already made.
type JobExporter interface {
	ExportJob(job Job, answer Answer) (map[string]json.RawMessage, error)
}

// Export returns the members that a request's JSON answer has of its own, if any.
func (r Request) Export(answer Answer) (map[string]json.RawMessage, error) {
	switch exporter := r.Puzzle.(type) {
	case JobExporter:
		return exporter.ExportJob(r.Job, answer)
	case Exporter:
		return exporter.Export(answer)
	}
	return nil, nil
}

// A Move is one step of a solution in the game's notation, such as "R2" or "→".
type Move string

// A Solution is the moves that win, from the job's position on.
type Solution []Move

// Size is a puzzle's difficulty, as its game declares it.
type Size struct {
	Value int64  // larger is harder
	Label string // such as "18 × 12 cells"
}

// KeptSolutions is how many solutions an answer holds unless a job says otherwise.
const KeptSolutions = 100

// A Job is what is asked about a puzzle.
type Job struct {
	Flags  []string        // the Flag options that are on, sorted
	Moves  []Move          // already made; the solver goes on from there
	Strict bool            // [Assess] refuses a forbidden move even if the game ends before it
	Keep   int             // solutions to put in the answer; 0 means KeptSolutions
	Budget *solvers.Budget // nil means no limit

	// Page says which part of a long answer to describe and draw, from 0. It
	// changes no answer, so it is not hashed. One past the end is the last.
	Page int
}

// Has reports whether a Flag option is on.
func (j Job) Has(flag string) bool { return slices.Contains(j.Flags, flag) }

// An Answer is the outcome of a job, proven unless it says otherwise. It is never "out of time": that
// is an error.
type Answer struct {
	Solved    bool              `json:"solved"`              // false: proven impossible
	Figures   map[string]int64  `json:"figures,omitempty"`   // such as "seconds"
	Counts    map[string]string `json:"counts,omitempty"`    // exact, as decimal text
	Total     string            `json:"total,omitempty"`     // how many solutions a Lister has
	Solutions []Solution        `json:"solutions,omitempty"` // best first
	Notes     []string          `json:"notes,omitempty"`     // readable lines that a flag asked for

	// Unproven marks solutions that work, but may not be the best: the proof
	// did not finish. Such an answer is never cached, and is no par.
	Unproven bool `json:"unproven,omitempty"`

	// Why is filled in by Runner.Explain, and is not cached.
	Why Explanation `json:"-"`
}

// Best returns the best solution, or none.
func (a Answer) Best() Solution {
	if len(a.Solutions) == 0 {
		return nil
	}
	return a.Solutions[0]
}

// A Description is an answer in words, as plain text with no markup.
type Description struct {
	Headline string   // the best solution, runs shortened, or what there is instead; it may have lines
	Figures  string   // one line, which says "proven best" or "impossible"
	Details  []string // optional: further lines
	Diagram  string   // optional: a few lines for a fixed-width font, at most 32 wide
	Footnote string   // optional: a line of small print
}

// SolveByListing is the Solve method of a Lister.
func SolveByListing(ctx context.Context, job Job, lister Lister) (Answer, error) {
	answer, solutions, err := lister.List(ctx, job)
	if err != nil {
		return Answer{}, err
	}
	keep := job.Keep
	if keep == 0 {
		keep = KeptSolutions
	}
	for solution, err := range solutions {
		if err != nil {
			return Answer{}, err
		}
		if err := ctx.Err(); err != nil {
			return Answer{}, err
		}
		answer.Solutions = append(answer.Solutions, solution)
		if len(answer.Solutions) == keep {
			break
		}
	}
	return answer, nil
}
