package spire

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// A draft is the settings that have been given, by name. They may leave a question open.
type draft games.Options

// runLabel holds a run's canonical text, such as a save became. The other settings change that run.
const runLabel = "run"

func (d draft) number(name string) (int, bool) { return games.Options(d).Number(name) }

// with returns the draft with more settings, which override its own.
func (d draft) with(more map[string]string) draft {
	d = maps.Clone(d)
	if more[floorOption] != "" { // the player has moved on
		delete(d, actOption)
		delete(d, roomOption)
	}
	maps.Copy(d, more)
	return d
}

// check holds the settings to what the options allow, and gives each its one spelling.
func (d draft) check() (err error) {
	for _, s := range settings {
		if d[s.Name] != "" && err == nil {
			d[s.Name], err = s.Read(d[s.Name])
		}
	}
	return err
}

var isPlainSeed = input.Matcher(`^-?\w*$`)

func read(doc *input.Document, options games.Options) (p puzzle, _ *games.Question, err error) {
	given, isQuestion := parseDraft(doc.Text)
	doc.Text, doc.CaptionRead = doc.Text+"\n"+doc.Caption, true
	if typed := options[seedOption]; !isPlainSeed(typed) { // Discord puts all that follows "seed:" into the option
		doc.Text, options = doc.Text+"\n"+typed, maps.Clone(options)
		delete(options, seedOption)
	}
	if !isQuestion {
		if given, doc.Notes, err = readWords(doc.Text, options[seedOption] != ""); err != nil {
			return p, nil, err
		}
	}
	d := given.with(options)
	if err := d.check(); err != nil {
		return p, nil, err
	}
	switch {
	case d[walkedLabel] != "": // no note can change what was played
		p, err = d.toReview(given)
		return p, nil, err
	case d[bootsLabel]+d[modeLabel] != "":
		return p, nil, solvers.Invalid("%s and %s belong to a run file; to plan a route, leave them out", bootsLabel, modeLabel)
	case d[gameLabel] == "2" && !d.isSequelSave():
		return p, d.askForSave(), nil
	case d[runLabel]+d[seedOption] == "" && slices.ContainsFunc(doc.Notes, input.Note.Says):
		return p, nil, solvers.Invalid("no word here is plainly the seed; write it like seed:AGCK93XT, and give other values their names, such as ascension:20; or send a whole save")
	case d[runLabel]+d[seedOption] == "" && len(given) > 0:
		return p, d.askForSeed(), nil
	}
	doc.Assumed = []string{input.Unnamed} // any note could hold a wish
	if _, err := readSeed(d[seedOption]); d[runLabel] == "" && err != nil {
		return p, nil, err
	} else if question := d.ask(); question != nil {
		return p, question, nil
	}
	p.run, err = d.toRun()
	return p, nil, err
}

func (d draft) isSequelSave() bool {
	run, _ := spire.Parse(d[runLabel])
	return run.Sequel != nil
}

// checkFor refuses the settings that a run's game lacks.
func (d draft) checkFor(run spire.Run) error {
	if run.Sequel != nil && (d[seedOption]+d[burningOption]+d[keyOption] != "" || d[wholeRunOption] == "true") {
		return solvers.Invalid("the sequel's save has the map of one act, with no burning elite; leave out seed, whole-run, burning and key")
	}
	return nil
}

func (d draft) toRun() (run spire.Run, err error) {
	if run.Act = 1; d[runLabel] != "" {
		run, err = spire.Parse(d[runLabel])
	}
	if err = cmp.Or(err, d.checkFor(run)); err != nil {
		return run, err
	} else if d[runLabel] == "" || d[seedOption] != "" {
		run.Seed, err = readSeed(d[seedOption])
	}
	for name, value := range d {
		switch number, _ := d.number(name); name {
		case ascensionOption:
			run.Ascension = number
		case chargesOption:
			run.Charges, run.FreeFlight = number, false
		case keyOption:
			run.Key = readKey(value)
		case wholeRunOption:
			run.WholeRun = value == "true"
		default:
			run.Wishes.Set(name, value)
		}
	}
	if act, given := d.number(actOption); err == nil && (given && act != run.Act || d[floorOption]+d[roomOption] != "") {
		if d[floorOption] == "" && d[roomOption] != "" && run.Floor > 0 {
			d = d.with(draft{floorOption: strconv.Itoa(run.Floor), roomOption: d[roomOption]})
		}
		run, err = d.place(run)
	}
	_, invalid := run.Now()
	return run, cmp.Or(err, invalid)
}

// keyMissing is the option's word for spire.KeyMissing, which is empty.
const keyMissing = "missing"

func readKey(value string) spire.Key { return spire.Key(strings.TrimPrefix(value, keyMissing)) }

// toReview lets an option choose the act to draw. One that would change the run in the file is refused, not dropped.
func (d draft) toReview(file draft) (p puzzle, err error) {
	if strings.Trim(d[walkedLabel], "MERT$?*/mert") != "" {
		return p, solvers.Invalid("%s holds the room letters M, E, R, $, ? and T, with / after each act, not %s", walkedLabel, solvers.Quote(d[walkedLabel]))
	}
	p.played = &played{walked: splitActs(strings.ToUpper(d[walkedLabel])), mode: d[modeLabel]}
	p.played.bootsFloor, p.played.hadBoots = d.number(bootsLabel)
	if p.run, err = (draft{seedOption: cmp.Or(file[seedOption], d[seedOption]), ascensionOption: file[ascensionOption], actOption: cmp.Or(d[actOption], "1")}).toRun(); err != nil {
		return p, err
	}
	asked, err := d.toRun()
	for pair := range strings.FieldsSeq(asked.String()) {
		if err == nil && !slices.Contains(strings.Fields(p.run.String()), pair) {
			err = solvers.Invalid("a run file is reviewed as it was played, so leave out %s; to plan its maps, give seed:%s ascension:%d and no file", pair, p.run.Seed, p.run.Ascension)
		}
	}
	if p.run.Act > len(p.played.walked) {
		err = solvers.Invalid("the run ended in act %d, so it has no act %d to draw", len(p.played.walked), p.run.Act)
	}
	return p, err
}
