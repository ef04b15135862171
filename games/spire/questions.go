package spire

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
)

const (
	// draftPrefix begins a question's state. That holds nothing of a note, since it is stored.
	draftPrefix = "draft?"

	// codeLabel is set once the player has said where a seed of digits comes from.
	codeLabel = "is-code"
)

func (d draft) String() string {
	query := url.Values{}
	for name, value := range d {
		query.Set(name, value)
	}
	return draftPrefix + query.Encode()
}

func parseDraft(state string) (d draft, found bool) {
	state, found = strings.CutPrefix(strings.TrimSpace(state), draftPrefix)
	query, _ := url.ParseQuery(state) // what cannot be read is left out
	d = draft{}
	for name := range query {
		d[name] = query.Get(name)
	}
	return d, found
}

// answered leads to the next question, or after the last to the puzzle.
func (d draft) answered(answer draft) games.Query {
	return games.Query{Game: gameName, Text: d.with(answer).String(), Options: games.Options{movesOption: d[movesOption]}}
}

// The sequel draws 10 or 12 characters, without I or O, and its highest level is 10.
var isSequelsShape = input.Matcher(`^(?i:[0-9A-HJ-NP-Z]{10}|[0-9A-HJ-NP-Z]{12})$`)

const maxSequelAscension = 10

// ask returns the first question that a seed leaves open, or nil. The command line takes each one's first answer.
func (d draft) ask() *games.Question {
	q := &games.Question{State: d.String(), Summary: d.summary()}
	tap := func(key, label string, answer draft) {
		q.View.Links.Buttons = append(q.View.Links.Buttons, games.LinkTo(key, label, d.answered(answer)))
		if q.Default == nil {
			q.Default = new(d.answered(answer))
		}
	}
	code, _ := readSeed(d[seedOption])
	number, err := readSeedNumber(d[seedOption])
	ascension, hasAscension := d.number(ascensionOption)
	couldBeSequel := isSequelsShape(d[seedOption]) && ascension <= maxSequelAscension && d[gameLabel]+d[burningOption]+d[keyOption] == ""
	switch {
	case d[runLabel] != "":
		return nil
	case err == nil && number != code && d[codeLabel] == "":
		q.View.Headline, q.View.Figures = "Where is this seed from?", "The same digits mean one map on the game's screen, and another in its files."
		tap("code", "Slay the Spire's screen", draft{gameLabel: "1", codeLabel: "true"})
		tap("number", "A file's number", draft{gameLabel: "1", codeLabel: "true", seedOption: number.String()})
	case couldBeSequel:
		q.View.Headline, q.View.Figures = "Which game is this seed from?", "It could be either's, and their maps differ."
		tap("first", "Slay the Spire 1", draft{gameLabel: "1"})
	case !hasAscension:
		q.View.Headline, q.View.Figures = "Is your ascension 0, or 1 and up?", "The two have different maps."
		q.View.Footnote = "Or send your save, which also has your room, charges and key. It is " + firstSavePlace + "."
		tap("0", "Ascension 0", draft{ascensionOption: "0"})
		tap("1", "1 and up", draft{ascensionOption: "1"})
	default:
		return nil
	}
	if couldBeSequel {
		tap("sequel", sequelTitle, draft{gameLabel: "2"})
	}
	q.View.Links.Hear = func(words string) (games.Query, bool) {
		if input.IsDigits(words) && !hasAscension {
			words = "ascension " + words
		}
		answer, heard := hearSettings(words)
		return d.answered(answer), heard
	}
	return q
}

// hearSettings reads a line that was typed under a reply, if it is only settings. Another seed is a new question.
func hearSettings(words string) (d draft, heard bool) {
	d, notes, err := readWords(words, true)
	return d, err == nil && len(d) > 0 && d[seedOption]+d[runLabel] == "" && !slices.ContainsFunc(notes, input.Note.Says)
}

// summary says what was read, for a player to check.
func (d draft) summary() string {
	var parts []string
	for _, option := range gameOptions {
		if value := d[option.Name]; value != "" {
			parts = append(parts, fmt.Sprintf("%s %.32s", option.Name, value))
		}
	}
	return strings.Join(parts, ", ")
}

// askForSeed answers settings that were typed without their seed.
func (d draft) askForSeed() *games.Question {
	q := &games.Question{State: d.String(), Summary: d.summary(), Refusal: seedMissing}
	q.View.Headline, q.View.Figures = "What is your seed?", "Type it as the game shows it, such as AGCK93XT, or send your save."
	q.View.Links.Hear = func(words string) (games.Query, bool) {
		return d.answered(draft{seedOption: words}), isLikelySeed(words)
	}
	q.View.Links.Buttons = []games.Link{{
		Key: seedOption, Label: "Enter the seed…", Prompt: "What is your seed?", Fields: []games.Field{{Name: seedOption, Label: "Seed"}},
		Follow: func(entered games.Options) (games.Query, error) {
			return d.answered(draft{seedOption: strings.TrimSpace(entered[seedOption])}), nil
		},
	}}
	return q
}

// askForSave answers a seed of the sequel.
func (d draft) askForSave() *games.Question {
	const cause = "maps cannot be rebuilt from a seed, but its save holds the map of your act"
	return &games.Question{
		State: d.String(), Title: sequelTitle,
		View: games.View{Description: games.Description{
			Headline: "Send me your save", Figures: "The sequel's " + cause + ".", Details: []string{"It is " + sequelSavePlace + "."},
			Footnote: "I keep only the map and your place on it, and no Steam ID.",
		}},
		Refusal: "this names the sequel, Slay the Spire 2, whose " + cause + "; give " + sequelSavePlace,
	}
}
