package games

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
)

// doubts are the questions to ask before a puzzle is solved, because a note that came with it may change it.
// They hold nothing of the note but a cell's label or a move, because a question's state is stored.
type doubts struct {
	topics      []string // each an option's name, or noteTopic
	cell, moves string   // that a note had
	job         Options  // the flags and moves that were given, which the answer must keep
}

const (
	noteTopic    = input.Unnamed
	doubtsPrefix = "?ask="
)

var cellInNote = input.Pattern(`(?:^|[^\pL\d]|[\p{Lo}])([A-Za-z]{1,2}[1-9]\d{0,2})\b`)

// doubtsAbout returns what a document's notes leave in doubt, and the first note that raises a doubt.
func (g *Game) doubtsAbout(doc *input.Document, options Options) (d doubts, cause input.Note) {
	namesCells := slices.ContainsFunc(g.Options, func(o Option) bool { return o.Cell })
	takesMoves := namesCells || slices.ContainsFunc(g.Options, func(o Option) bool { return o.Kind == Moves && o.Here })
	mayGive, mayChange := false, false
	for _, note := range slices.Backward(doc.Notes) {
		if strings.EqualFold(note.Gist, g.Title) {
			continue
		}
		changes := doc.MayChange(note)
		if match := cellInNote().FindStringSubmatch(note.Gist); match != nil && namesCells && len(doc.Lines) > 0 {
			d.cell, changes = strings.ToUpper(match[1]), true
		}
		if moves := g.movesIn(note.Gist); moves != nil && takesMoves && len(doc.Lines) > 0 {
			d.moves, changes = text.Runs(moves), true
		}
		gives := len(doc.Assumed) > 0 && note.Says()
		if gives || changes {
			cause = note
		}
		mayGive, mayChange = mayGive || gives, mayChange || changes
	}
	if mayGive {
		d.topics = slices.Clone(doc.Assumed)
	}
	if mayChange && !slices.Contains(d.topics, noteTopic) {
		d.topics = append(d.topics, noteTopic)
	}
	d.job = g.jobOptions(options)
	return d, cause
}

// movesIn returns the moves among a note's words. A word that only happens to spell several, as "dull" does, is none.
func (g *Game) movesIn(note string) (moves []Move) {
	const mostWords = 200
	if g.Notation.Read == nil {
		return nil
	}
	words := strings.FieldsFunc(note, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Lo, r) }) // some scripts have no spaces
	for _, word := range words[:min(len(words), mostWords)] {
		word = strings.Trim(word, ".,;:!?()")
		if read, err := g.ReadMoves(word); err == nil && len(read) < mostWords && (len(read) == 1 || word == strings.ToUpper(word) || strings.ContainsAny(word, "12")) {
			moves = append(moves, read...)
		}
	}
	return moves[:min(len(moves), mostWords)]
}

// jobOptions returns the options that are no part of the puzzle's canonical text.
func (g *Game) jobOptions(given Options) (job Options) {
	for _, option := range g.Options {
		if option.Kind == Moves || option.Kind == Flag && !option.InPuzzle {
			job = merge(job, Options{option.Name: given[option.Name]})
		}
	}
	return job
}

// state returns the text of the question, or the puzzle's own once nothing is left to ask.
func (d doubts) state(puzzle string) string {
	if len(d.topics) == 0 {
		return puzzle
	}
	values := url.Values{"seen": {d.cell, d.moves}}
	for name, value := range d.job {
		values.Set(name, value)
	}
	return doubtsPrefix + strings.Join(d.topics, ",") + "&" + values.Encode() + "\n" + puzzle
}

// readDoubts reads what state wrote. Any other text has no doubts.
func (g *Game) readDoubts(state string) (d doubts, puzzle string) {
	header, puzzle, _ := strings.Cut(state, "\n")
	if !strings.HasPrefix(header, doubtsPrefix) {
		return doubts{}, state
	}
	values, _ := url.ParseQuery(header[1:]) // what cannot be read is left out
	given := Options{}
	for name := range values {
		given[name] = values.Get(name)
	}
	if seen := values["seen"]; len(seen) == 2 {
		d.cell, d.moves = seen[0], seen[1]
	}
	for topic := range strings.SplitSeq(given["ask"], ",") {
		if topic == noteTopic || slices.ContainsFunc(g.Options, func(o Option) bool { return o.Name == topic && o.Ask != "" }) {
			d.topics = append(d.topics, topic)
		}
	}
	d.job = g.jobOptions(given)
	return d, puzzle
}

// ask returns the question about the first of the doubts. Each answer leads to the next, and the last to the puzzle.
func (g *Game) ask(d doubts, req Request) *Question {
	canonical, about, rest := req.Text(), req.about(), d
	rest.topics = d.topics[1:]
	answered := func(entered Options) Query {
		return Query{Game: g.Name, Text: rest.state(canonical), Options: merge(d.job, entered)}
	}
	q := &Question{State: d.state(canonical), Title: about.Title, Summary: cmp.Or(about.Size.Label, about.Summary)}
	tap := func(key, label string, entered Options) {
		q.View.Links.Buttons = append(q.View.Links.Buttons, LinkTo(key, label, answered(entered)))
	}
	form := Link{Key: "other", Label: "Other…", Prompt: g.Title, Follow: func(entered Options) (Query, error) { return answered(entered), nil }}
	addField := func(o Option) {
		form.Fields = append(form.Fields, Field{Name: o.Name, Label: text.Capitalised(o.Name), Description: o.Description})
	}

	if i := slices.IndexFunc(g.Options, func(o Option) bool { return o.Name == d.topics[0] }); i >= 0 {
		option := g.Options[i]
		q.View.Headline, q.View.Figures = option.Ask, "I can't tell that from your note."
		q.Refusal = fmt.Sprintf(`may give the %s. Add a line such as "%[1]s: 1", or give --%[1]s`, option.Name)
		for n := option.Min; n <= min(option.Min+3, option.Max); n++ {
			tap(strconv.Itoa(n), text.Count(n, strings.TrimSuffix(option.Name, "s")), Options{option.Name: strconv.Itoa(n)})
		}
		addField(option)
		form.Follow = func(entered Options) (Query, error) {
			if strings.TrimSpace(entered[option.Name]) == "" {
				return Query{}, solvers.Invalid("%s needs a number", option.Name)
			}
			return answered(entered), nil
		}
	} else {
		q.View.Headline = "Does your note change the puzzle?"
		q.View.Figures = "I can't tell what it means. If it adds to the puzzle, write that into the puzzle and send it again."
		var flags []string
		for _, option := range g.Options {
			switch {
			case option.Cell && d.cell != "":
				tap(option.Name, text.Capitalised(option.Name)+" "+d.cell, Options{option.Name: d.cell})
			case option.Choices != "" && option.Ask != "":
				tap(option.Name, option.Ask, Options{option.Name: strings.Fields(option.Choices)[0]})
			case option.Kind == Moves && option.Here && d.moves != "" && len(d.moves) < 40:
				tap(option.Name, "After "+d.moves, Options{option.Name: d.moves})
			}
			if option.Cell || option.Here || option.Ask != "" {
				addField(option)
				flags = append(flags, "--"+option.Name)
			}
		}
		tap(noteTopic, "No, solve without it", nil)
		q.Refusal = "could be a note or part of the puzzle. If it is a note, leave it out; if not, write it into the puzzle"
		if flags != nil {
			q.Refusal += ", or give " + text.Join(flags, "or")
		}
	}
	if form.Fields != nil {
		q.View.Links.Buttons = append(q.View.Links.Buttons, form)
	}
	return q
}
