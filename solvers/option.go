package solvers

import (
	"slices"
	"strconv"
	"strings"
)

// An Option is a game's own setting: a flag on the command line, and an
// option of its slash command.
type Option struct {
	Name        string
	Description string // at most 100 characters
	Kind        OptionKind
	Min, Max    int // the range of a Number
}

// OptionKind is the type of an option's value.
type OptionKind int

// A Flag changes what is asked about a puzzle. A Number or a Word changes the
// puzzle itself, and so ends up in its canonical text.
const (
	Flag OptionKind = iota
	Number
	Word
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
// splits it into the puzzle's values and the sorted names of the flags.
func (g *Game) checkOptions(given Options) (values Options, flags []string, err error) {
	values = Options{}
	for _, option := range g.Options {
		value := strings.TrimSpace(given[option.Name])
		if value == "" {
			continue
		}
		switch option.Kind {
		case Flag:
			on, err := strconv.ParseBool(value)
			if err != nil {
				return nil, nil, Invalid("%s must be true or false, not %s", option.Name, Quote(value))
			}
			if on {
				flags = append(flags, option.Name)
			}
		case Number:
			if n, err := strconv.Atoi(value); err != nil || n < option.Min || n > option.Max {
				return nil, nil, Invalid("%s must be a whole number from %d to %d, not %s",
					option.Name, option.Min, option.Max, Quote(value))
			}
			values[option.Name] = value
		case Word:
			values[option.Name] = value
		}
	}
	slices.Sort(flags)
	return values, flags, nil
}
