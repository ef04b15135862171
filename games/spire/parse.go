package spire

import (
	"cmp"
	"maps"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/spire"
)

func read(doc *input.Document, options games.Options) (p puzzle, _ *games.Question, err error) {
	cleaned := doc.Text
	var d draft
	var note string
	if strings.HasPrefix(cleaned, draftPrefix) {
		d = parseDraft(cleaned)
	} else {
		w, err := readWords(cleaned, options[seedOption] != "" && !strings.Contains(cleaned, walkedLabel))
		if err != nil {
			return p, nil, err
		}
		for _, note := range w.notes {
			doc.SetAside(note)
		}
		if w.values[walkedLabel] != "" { // no note can change what was played
			p, err = parseReview(w.values, options)
			return p, nil, err
		}
		if d, note, err = newDraft(w, options); err != nil {
			return p, nil, err
		}
	}
	if err := d.check(); err != nil {
		return p, nil, err
	}
	if len(d.topics) > 0 {
		return p, d.ask(note), nil
	}
	p.run, err = d.toRun()
	return p, nil, err
}

// newDraft lets options override a text, and returns the note that must be asked about, if any.
func newDraft(w words, options games.Options) (d draft, note string, err error) {
	d, note = draft{run: w.run, values: w.values}, w.doubt
	if options[floorOption] != "" { // the player has moved on from where the text has them
		delete(d.values, actOption)
		delete(d.values, roomOption)
	}
	if typed := options[seedOption]; strings.Contains(typed, " ") { // Discord puts all that follows "seed:" into the option
		more, err := readWords(typed, false)
		if err != nil {
			return d, "", err
		}
		options = maps.Clone(options)
		delete(options, seedOption)
		maps.Copy(d.values, more.values)
		d.run, note, w.notes = cmp.Or(more.run, d.run), cmp.Or(note, more.doubt), append(w.notes, more.notes...)
	}
	maps.Copy(d.values, options)
	if note != "" {
		d.topics = append(d.topics, noteTopic)
	}
	if d.run == "" && d.values[seedOption] == "" && d.values[gameLabel] != "2" && len(w.notes) > 0 {
		err = solvers.Invalid("no word here is plainly the seed; write it like seed:AGCK93XT, and give other values their names, such as ascension:20")
	}
	return d, note, err
}

// check finds the mistakes that no answer to a question would mend.
func (d draft) check() error {
	switch err := checkValues(d.values); {
	case err != nil:
		return err
	case d.values[bootsLabel] != "" || d.values[modeLabel] != "":
		return solvers.Invalid("%s and %s belong to a run file; to plan a route, leave them out", bootsLabel, modeLabel)
	case d.values[gameLabel] == "2":
		return solvers.Invalid("this names the sequel, Slay the Spire 2, whose maps cannot be rebuilt from a seed")
	case d.run == "":
		_, err = readSeed(d.values[seedOption])
		return err
	}
	return nil
}

func (d draft) toRun() (run spire.Run, err error) {
	run = spire.Run{Act: 1, Charges: defaultCharges}
	if d.run != "" {
		if run, err = spire.Parse(d.run); err != nil {
			return run, err
		}
	}
	for name, value := range d.values {
		switch number, _ := d.values.Number(name); name {
		case seedOption:
			run.Seed, err = readSeed(value)
		case ascensionOption:
			run.Ascension = number
		case chargesOption:
			run.Charges = number
		case wholeRunOption:
			run.WholeRun = value == "true"
		default:
			run.Wishes.Set(name, value)
		}
	}
	if err == nil {
		run, err = moved(run, d.values)
	}
	if err == nil {
		_, err = run.Now()
	}
	return run, err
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
		case actOption, movesOption:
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

// checkValues holds the values that came as text to what the options allow.
func checkValues(values games.Options) (err error) {
	for _, label := range settings {
		if value := values[label.Name]; value != "" {
			if values[label.Name], err = label.Read(value); err != nil {
				return err
			}
		}
	}
	return nil
}
