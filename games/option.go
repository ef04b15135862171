package games

import (
	"slices"
	"strconv"
	"strings"

	"hintline/games/text"
	"hintline/solvers"
)

// An Option is a game's own setting: a flag on the command line, and an
// option of its slash command.
type Option struct {
	Name        string
	Description string // at most 100 characters
	Kind        OptionKind
	Min, Max    int  // the range of a Number
	Here        bool // it says where the player is now, so "From here" asks for it

	// Ask is the question for a Number, where a note may give what the game assumed. The game says when it did.
	// For a Word with Choices, it labels a button that gives the first of them, under the question about a note.
	Ask string

	// Cell says that a Word may be a cell's label, so a note that has one is asked about.
	Cell bool

	// Choices are the only values of a Word, if it has any: lower case, with spaces between.
	Choices string

	// InPuzzle makes a Flag part of the puzzle, like a Number: Parse gets it, and the job does not.
	InPuzzle bool

	Suggests bool // the game's Suggest completes it
	Whole    bool // it names a whole puzzle, so the command line does not wait for standard input
}

// Read checks a value that is not empty, and returns its one spelling. Its error is an *InputError.
func (o Option) Read(value string) (string, error) {
	switch o.Kind {
	case Flag:
		on, err := strconv.ParseBool(value)
		if err != nil {
			return "", solvers.Invalid("%s must be true or false, not %s", o.Name, solvers.Quote(value))
		}
		return strconv.FormatBool(on), nil
	case Number:
		if n, err := strconv.Atoi(value); err != nil || n < o.Min || n > o.Max {
			return "", solvers.Invalid("%s must be a whole number from %d to %d, not %s", o.Name, o.Min, o.Max, solvers.Quote(value))
		}
	case Word:
		value = strings.TrimSpace(text.Clean(value))
		if choices := strings.Fields(o.Choices); len(choices) > 0 {
			if !slices.Contains(choices, strings.ToLower(value)) {
				return "", solvers.Invalid("%s must be %s, not %s", o.Name, text.Join(choices, "or"), solvers.Quote(value))
			}
			return strings.ToLower(value), nil
		}
	}
	return value, nil
}

// OptionKind is the type of an option's value.
type OptionKind int

// A Flag changes what is asked about a puzzle. A Number or a Word changes the
// puzzle itself, and so ends up in its canonical text. Moves are the moves
// already made, in the game's Notation.
const (
	Flag OptionKind = iota
	Number
	Word
	Moves
)

// Options holds the options that were given, by name. A Flag that is on has
// the value "true".
type Options map[string]string

// Number returns the value of a Number option, and whether it was given.
func (o Options) Number(name string) (int, bool) {
	n, err := strconv.Atoi(o[name])
	return n, err == nil
}

// checkOptions validates what was given against what the game declares, and
// splits it into the puzzle's values and the job.
func (g *Game) checkOptions(given Options) (values Options, job Job, err error) {
	values = Options{}
	for _, option := range g.Options {
		value := strings.TrimSpace(given[option.Name])
		if value == "" {
			continue
		}
		if value, err = option.Read(value); err != nil {
			return nil, Job{}, err
		}
		switch {
		case option.Kind == Moves:
			if job.Moves, err = g.ReadMoves(value); err != nil {
				return nil, Job{}, err
			}
			values[option.Name] = text.Runs(job.Moves) // for a question to carry to its answer
		case option.Kind != Flag || option.InPuzzle:
			values[option.Name] = value
		case value == "true":
			job.Flags = append(job.Flags, option.Name)
		}
	}
	slices.Sort(job.Flags)
	return values, job, nil
}
