package spire

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/spire"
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

func read(cleaned string, options games.Options) (puzzle, *games.Question, error) {
	p, err := parse(cleaned, options)
	return p, nil, err
}

func parse(cleaned string, options games.Options) (p puzzle, err error) {
	body, err := splitNotes(cleaned)
	if err != nil {
		return p, err
	}
	values, err := readValues(body.Text)
	if err == nil && values[seedOption] == "" && len(body.Notes) > 0 && !strings.Contains(strings.TrimSpace(cleaned), "\n") {
		values, err = readValues(cleaned) // the seed is among the words, so say what is wrong with them
	}
	if err != nil {
		return p, err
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

func parsePuzzle(values games.Options) (p puzzle, err error) {
	if err := checkValues(values); err != nil {
		return p, err
	}
	if values[bootsLabel] != "" || values[modeLabel] != "" {
		return p, solvers.Invalid("%s and %s belong to a run file; to plan a route, leave them out", bootsLabel, modeLabel)
	}
	run := spire.Run{Charges: defaultCharges, WholeRun: values[wholeRunOption] == "true"}
	for name, value := range values {
		run.Wishes.Set(name, value)
	}
	if run.Seed, err = readSeed(values[seedOption]); err != nil {
		return p, err
	}
	run.Ascension, _ = values.Number(ascensionOption)
	if charges, given := values.Number(chargesOption); given {
		run.Charges = charges
	}
	p.run, err = placed(run, values)
	return p, err
}

// parseReview lets an option choose the act. One that would change the run is refused, not dropped.
func parseReview(values, options games.Options) (p puzzle, err error) {
	if err := checkValues(values); err != nil {
		return p, err
	}
	p.played = &played{walked: splitActs(strings.ToUpper(values[walkedLabel])), mode: values[modeLabel]}
	if strings.Trim(values[walkedLabel], "MERT$?*/mert") != "" {
		return p, solvers.Invalid("%s holds the room letters M, E, R, $, ? and T, with / after each act, not %s", walkedLabel, solvers.Quote(values[walkedLabel]))
	}
	if p.run.Seed, err = readSeed(values[seedOption]); err != nil {
		return p, err
	}
	p.run.Ascension, _ = values.Number(ascensionOption)
	p.played.bootsFloor, p.played.hadBoots = values.Number(bootsLabel)
	maps.Copy(values, options)
	for _, option := range gameOptions {
		value, agrees := values[option.Name], false
		switch option.Name {
		case actOption:
			continue
		case seedOption:
			given, err := readSeed(value)
			agrees = err == nil && given == p.run.Seed
		case ascensionOption:
			given, _ := values.Number(ascensionOption)
			agrees = given == p.run.Ascension
		default:
			if value != "" && value != "false" {
				return p, solvers.Invalid("a run file is reviewed as it was played, so leave out %s; to plan its maps, give seed:%s ascension:%d and no file", option.Name, p.run.Seed, p.run.Ascension)
			}
			continue
		}
		if !agrees {
			return p, solvers.Invalid("the run file has seed %s and ascension %d, not %s %s; leave out one or the other", p.run.Seed, p.run.Ascension, option.Name, solvers.Quote(value))
		}
	}
	p.run.Act, _ = values.Number(actOption)
	if p.run.Act = max(p.run.Act, 1); p.run.Act > len(p.played.walked) {
		return p, solvers.Invalid("the run ended in act %d, so it has no act %d to draw", len(p.played.walked), p.run.Act)
	}
	return p, nil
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
