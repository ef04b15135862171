package spire

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"hintline/games"
	"hintline/solvers"
)

// A draft is what has been said of a puzzle, and what must be asked before it is one.
type draft struct {
	run    string // canonical text, which the values change; may be empty
	values games.Options
	topics []topic
}

type topic string

const noteTopic topic = "note"

// draftPrefix begins a question's state. That holds nothing of a note, since it is stored.
const draftPrefix = "draft?"

func (d draft) String() string {
	query := url.Values{"run": {d.run}}
	for name, value := range d.values {
		query.Set(name, value)
	}
	for _, t := range d.topics {
		query.Add("ask", string(t))
	}
	return draftPrefix + query.Encode()
}

func parseDraft(state string) draft {
	query, _ := url.ParseQuery(strings.TrimSpace(strings.TrimPrefix(state, draftPrefix))) // what cannot be read is left out
	d := draft{run: query.Get("run"), values: games.Options{}}
	for _, option := range slices.Concat(settings, gameOptions) {
		if value := query.Get(option.Name); value != "" {
			d.values[option.Name] = value
		}
	}
	for _, t := range []topic{noteTopic} {
		if slices.Contains(query["ask"], string(t)) {
			d.topics = append(d.topics, t)
		}
	}
	return d
}

// answered leads to the next question, or after the last to the puzzle.
func (d draft) answered(answer games.Options) games.Query {
	d.values, d.topics = maps.Clone(d.values), d.topics[1:]
	maps.Copy(d.values, answer)
	return games.Query{Game: gameName, Text: d.String(), Options: games.Options{movesOption: d.values[movesOption]}}
}

// ask returns the question about the first topic.
func (d draft) ask(note string) *games.Question {
	q := &games.Question{State: d.String()}
	tap := func(key, label string, answer games.Options) {
		q.View.Links.Buttons = append(q.View.Links.Buttons, games.LinkTo(key, label, d.answered(answer)))
	}
	q.View.Headline, q.View.Figures = "Does your note change the plan?", "I read settings such as A20, 2 charges or floor 8 room 2, but not sentences."
	q.Refusal = fmt.Sprintf("%s is no setting, and may change the plan; leave it out, or write it like ascension:20, charges:2 or burning:take. The settings are %s",
		solvers.Quote(note), optionNames())
	tap(string(noteTopic), "No, plan without it", nil)
	tap("key", "I want the emerald key", games.Options{burningOption: "take"})
	q.View.Links.Buttons = append(q.View.Links.Buttons, d.settingsLink())
	return q
}

// settingsLink lets the player say again what a note said, as settings.
func (d draft) settingsLink() games.Link {
	field := games.Field{Name: "settings", Label: "Settings", Description: "Such as A20, 2 charges, act 2, floor 22 room 2, shops 1, prefer safety"}
	return games.Link{Key: "settings", Label: "Add settings…", Prompt: "What does your note say?", Fields: []games.Field{field},
		Follow: func(entered games.Options) (games.Query, error) {
			w, err := readWords(entered[field.Name], true)
			if err == nil && len(w.notes) > 0 {
				err = solvers.Invalid("%s is no setting; they are %s", solvers.Quote(w.notes[0]), optionNames())
			}
			return d.answered(w.values), err
		}}
}
