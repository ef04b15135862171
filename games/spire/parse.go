package spire

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers"
)

// The labels that only a review's text has.
const (
	walkedLabel = "walked"
	bootsLabel  = "boots-floor"
	modeLabel   = "mode"
)

// labels are the values that text can hold.
var labels = append(slices.DeleteFunc(slices.Clone(gameOptions), func(o games.Option) bool { return o.Kind == games.Moves }),
	games.Option{Name: walkedLabel, Kind: games.Word},
	games.Option{Name: bootsLabel, Kind: games.Number, Max: maxFloor},
	games.Option{Name: modeLabel, Kind: games.Word, Choices: strings.Join(slices.Sorted(maps.Keys(modeNames)), " ")},
)

func parse(cleaned string, options games.Options) (games.OldPuzzle, error) {
	body, err := splitNotes(cleaned)
	if err != nil {
		return nil, err
	}
	values, err := readValues(body.Text)
	if err == nil && values[seedOption] == "" && len(body.Notes) > 0 && !strings.Contains(strings.TrimSpace(cleaned), "\n") {
		values, err = readValues(cleaned) // the seed is among the words, so say what is wrong with them
	}
	if err != nil {
		return nil, err
	}
	if values[walkedLabel] != "" {
		return parseReview(values, options)
	}
	if options[floorOption] != "" { // the player has moved on from where the text has them
		delete(values, actOption)
		delete(values, roomOption)
	}
	maps.Copy(values, options)
	return parsePuzzle(values)
}

func parsePuzzle(values games.Options) (_ games.OldPuzzle, err error) {
	if err := checkValues(values); err != nil {
		return nil, err
	}
	if values[bootsLabel] != "" || values[modeLabel] != "" {
		return nil, solvers.Invalid("%s and %s belong to a run file; to plan a route, leave them out", bootsLabel, modeLabel)
	}
	p := &puzzle{wishes: readWishes(values), wholeRun: values[wholeRunOption] == "true"}
	if p.seed, err = readSeed(values[seedOption]); err != nil {
		return nil, err
	}
	p.ascension, _ = values.Number(ascensionOption)
	charges, given := values.Number(chargesOption)
	if !given {
		charges = defaultCharges
	}
	act, err := chooseAct(values)
	if err != nil {
		return nil, err
	}
	p = p.from(act, charges)
	if p.start, err = p.locate(values); err != nil {
		return nil, err
	}
	return p, nil
}

// parseReview lets an option choose the act. One that would change the run is refused, not dropped.
func parseReview(values, options games.Options) (_ games.OldPuzzle, err error) {
	if err := checkValues(values); err != nil {
		return nil, err
	}
	r := &review{walked: splitActs(strings.ToUpper(values[walkedLabel])), mode: values[modeLabel]}
	if strings.Trim(values[walkedLabel], "MERT$?*/mert") != "" {
		return nil, solvers.Invalid("%s holds the room letters M, E, R, $, ? and T, with / after each act, not %s", walkedLabel, solvers.Quote(values[walkedLabel]))
	}
	if r.seed, err = readSeed(values[seedOption]); err != nil {
		return nil, err
	}
	r.ascension, _ = values.Number(ascensionOption)
	r.bootsFloor, r.hadBoots = values.Number(bootsLabel)
	maps.Copy(values, options)
	for _, option := range gameOptions {
		value, agrees := values[option.Name], false
		switch option.Name {
		case actOption:
			continue
		case seedOption:
			given, err := readSeed(value)
			agrees = err == nil && given == r.seed
		case ascensionOption:
			given, _ := values.Number(ascensionOption)
			agrees = given == r.ascension
		default:
			if value != "" && value != "false" {
				return nil, solvers.Invalid("a run file is reviewed as it was played, so leave out %s; to plan its maps, give seed:%s ascension:%d and no file", option.Name, r.seed, r.ascension)
			}
			continue
		}
		if !agrees {
			return nil, solvers.Invalid("the run file has seed %s and ascension %d, not %s %s; leave out one or the other", r.seed, r.ascension, option.Name, solvers.Quote(value))
		}
	}
	r.act, _ = values.Number(actOption)
	if r.act = max(r.act, 1); r.act > len(r.walked) {
		return nil, solvers.Invalid("the run ended in act %d, so it has no act %d to draw", len(r.walked), r.act)
	}
	return r, nil
}

// readValues reads "act:2", "act: 2", "act=2", "act 2" and "--act 2", and a
// flag's name alone. A word with no name is the seed.
func readValues(cleaned string) (games.Options, error) {
	values := games.Options{}
	waiting := "" // a name whose value is the next word
	for line := range scan.Lines(cleaned) {
		for word := range line.Words() {
			name, value := waiting, word.Text
			if waiting == "" {
				name, value = splitLabel(word.Text)
			}
			if name != walkedLabel {
				value = cmp.Or(strings.TrimRight(value, "?!"), value)
			}
			switch _, known := findLabel(name); {
			case waiting == "" && values[seedOption] != "" && slices.Contains([]string{"at", "with", "and"}, word.Text):
			case !known:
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
	option, known := findLabel(name)
	switch {
	case !labelled && known && option.Kind == games.Flag:
		return name, "true"
	case labelled || known && name != walkedLabel && name != modeLabel:
		return name, value
	}
	return seedOption, word
}

func findLabel(name string) (games.Option, bool) {
	if i := slices.IndexFunc(labels, func(o games.Option) bool { return o.Name == name }); i >= 0 {
		return labels[i], true
	}
	return games.Option{}, false
}

func optionNames() string {
	names := make([]string, len(gameOptions))
	for i, option := range gameOptions {
		names[i] = option.Name
	}
	return text.Join(names, "and")
}

// checkValues holds the values that came as text to what the options allow.
func checkValues(values games.Options) (err error) {
	for _, label := range labels {
		if value := values[label.Name]; value != "" {
			if values[label.Name], err = label.Read(value); err != nil {
				return err
			}
		}
	}
	return nil
}

// chooseAct returns the act to plan. From a boss or its chest, that is the next one.
func chooseAct(values games.Options) (int, error) {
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
func (p *puzzle) locate(values games.Options) (place, error) {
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
	rooms := p.rooms[y]
	switch {
	case !roomGiven && len(rooms) == 1:
		return rooms[0], nil
	case !roomGiven:
		return entrance, solvers.Invalid("add the room that you are in on floor %d. %s", floor, p.describeRooms(rooms))
	case room > len(rooms):
		return entrance, solvers.Invalid("floor %d has no room %d. %s", floor, room, p.describeRooms(rooms))
	}
	return rooms[room-1], nil
}

// describeRooms names the ascension too: a forgotten one is why a floor would look wrong.
func (p *puzzle) describeRooms(rooms []place) string {
	names := make([]string, len(rooms))
	for i, at := range rooms {
		names[i] = fmt.Sprintf("%d (%s)", i+1, roomNames[p.at(at).kind])
	}
	return fmt.Sprintf("From the left, at ascension %d, it can be %s", p.ascension, text.Join(names, "or"))
}
