package spire

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/scan"
)

func parse(cleaned string, options solvers.Options) (solvers.Puzzle, error) {
	values, err := readValues(trimProse(cleaned))
	if err != nil {
		return nil, err
	}
	if options[floorOption] != "" { // the player has moved on from where the text has them
		delete(values, actOption)
		delete(values, roomOption)
	}
	maps.Copy(values, options)
	if err := checkNumbers(values); err != nil {
		return nil, err
	}
	typed := strings.Trim(values[seedOption], scan.Separators+"\n\"'")
	if typed == "" {
		return nil, solvers.Invalid("the seed is missing; give it as the game shows it, such as seed:AGCK93XT")
	}

	p := &puzzle{charges: defaultCharges}
	if p.seed, err = readSeed(typed); err != nil {
		return nil, err
	}
	p.ascension, _ = values.Number(ascensionOption)
	if charges, given := values.Number(chargesOption); given {
		p.charges = charges
	}
	if p.act, err = chooseAct(values); err != nil {
		return nil, err
	}
	p.actMap = newActMap(p.seed, p.act, p.ascension)
	if p.start, err = p.locate(values); err != nil {
		return nil, err
	}
	return p, nil
}

var (
	seedLabel   = regexp.MustCompile(`(?i)\bseed[:=]|--seed\b`)
	numberLabel = regexp.MustCompile(`(?i)\b(?:ascension|act|charges|floor|room)(?:[:=]| +\d)`)
)

// trimProse drops a title or a note. A seed may be a plain word, so a line of
// one word stays unless the seed is labelled.
func trimProse(cleaned string) string {
	if !strings.Contains(strings.TrimSpace(cleaned), "\n") {
		return cleaned
	}
	labelled := seedLabel.MatchString(cleaned)
	return scan.TrimProse(cleaned, func(line string) bool {
		return seedLabel.MatchString(line) || numberLabel.MatchString(line) || !labelled && len(strings.Fields(line)) == 1
	})
}

// readValues reads "act:2", "act: 2", "act=2", "act 2" and "--act 2". A word with no name is the seed.
func readValues(cleaned string) (solvers.Options, error) {
	values := solvers.Options{}
	waiting := "" // a name whose value is the next word
	for line := range scan.Lines(cleaned) {
		for word := range line.Words() {
			name, value := waiting, word.Text
			if waiting == "" {
				name, value = splitLabel(word.Text)
			}
			switch {
			case !isOption(name):
				return nil, solvers.InvalidAt(word.Line, word.Column, "%s names no option; they are %s", solvers.Quote(word.Text), optionNames())
			case values[name] != "" && name == seedOption:
				return nil, solvers.InvalidAt(word.Line, word.Column,
					"%s would be a second seed; a seed is one word, and other values need their names, such as ascension:20", solvers.Quote(word.Text))
			case values[name] != "":
				return nil, solvers.InvalidAt(word.Line, word.Column, "%s is given twice; give it once", name)
			case value == "":
				waiting = name
			default:
				values[name], waiting = value, ""
			}
		}
	}
	if waiting != "" {
		return nil, solvers.Invalid("%s has no value after it; write values like seed:AGCK93XT act:2", waiting)
	}
	return values, nil
}

func splitLabel(word string) (name, value string) {
	label, value, labelled := strings.Cut(strings.Replace(word, "=", ":", 1), ":")
	name = strings.ToLower(strings.TrimLeft(label, "-"))
	if labelled || isOption(name) {
		return name, value
	}
	return seedOption, word
}

func isOption(name string) bool {
	return slices.ContainsFunc(gameOptions, func(o solvers.Option) bool { return o.Name == name })
}

func optionNames() string {
	names := make([]string, len(gameOptions))
	for i, option := range gameOptions {
		names[i] = option.Name
	}
	return text.Join(names, "and")
}

// checkNumbers holds the values that came as text to the ranges of the options.
func checkNumbers(values solvers.Options) error {
	for _, option := range gameOptions {
		value := values[option.Name]
		if option.Kind != solvers.Number || value == "" {
			continue
		}
		if n, err := strconv.Atoi(value); err != nil || n < option.Min || n > option.Max {
			return solvers.Invalid("%s must be a whole number from %d to %d, not %s", option.Name, option.Min, option.Max, solvers.Quote(value))
		}
	}
	return nil
}

// chooseAct returns the act to plan. From a boss or its chest, that is the next one.
func chooseAct(values solvers.Options) (int, error) {
	act, actGiven := values.Number(actOption)
	floor, floorGiven := values.Number(floorOption)
	if !floorGiven {
		return max(act, 1), nil
	}
	ahead := (floor+1)/floorsPerAct + 1
	if ahead > acts {
		return 0, solvers.Invalid("floor %d is past the last choice of route: act 3's map ends on floor 49, "+
			"and act 4 is always a rest site, a shop, an elite and the boss", floor)
	}
	if actGiven && act != ahead {
		first := (act-1)*floorsPerAct + 1
		return 0, solvers.Invalid("floor %d is not on the map of act %d, which has floors %d to %d; leave out the act to plan act %d from there",
			floor, act, first, first+topRow, ahead)
	}
	return ahead, nil
}

// locate finds the room that the player is in.
func (p *puzzle) locate(values solvers.Options) (place, error) {
	floor, floorGiven := values.Number(floorOption)
	room, roomGiven := values.Number(roomOption)
	if !floorGiven && roomGiven {
		return entrance, solvers.Invalid("a room needs its floor; add the floor that the game shows, or leave out the room to plan the whole act")
	}
	y := floor - p.floor(0)
	if y < 0 {
		if room > 1 {
			return entrance, solvers.Invalid("floor %d comes before the map of act %d and has only one room; leave out the room", floor, p.act)
		}
		return entrance, nil
	}
	rooms := p.row(y)
	switch {
	case !roomGiven && len(rooms) == 1:
		return rooms[0], nil
	case !roomGiven:
		return entrance, solvers.Invalid("add the room that you are in on floor %d. %s", floor, p.listRooms(rooms))
	case room > len(rooms):
		return entrance, solvers.Invalid("floor %d has no room %d. %s", floor, room, p.listRooms(rooms))
	}
	return rooms[room-1], nil
}

// listRooms names the ascension too: a forgotten one is why a floor would look wrong.
func (p *puzzle) listRooms(rooms []place) string {
	names := make([]string, len(rooms))
	for i, at := range rooms {
		names[i] = fmt.Sprintf("%d (%s)", i+1, roomNames[p.at(at).kind])
	}
	return fmt.Sprintf("From the left, at ascension %d, it can be %s", p.ascension, text.Join(names, "or"))
}
