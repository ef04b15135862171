package wingboots

import (
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/wingboots"
)

const defaultCharges = 3

var form = &input.Form{
	Alphabet:  "0123456789.-",
	IsTypical: hasLinkOrNode,
	Numeric:   true,
	Settings: []input.Setting{
		{Names: []string{chargesName, "charge", "wing boots", "boots", "flights", "jumps"}, Value: input.Count, Watched: true},
		{Names: []string{"elites", "elite", "floors"}},
	},
	Advice: `write an elite as 5.1-7, and the charges as "charges: 2"`,
}

func hasLinkOrNode(word string) bool {
	_, length := input.Number(word, 0)
	return length > 0 && length+1 < len(word) && (word[length] == '-' || word[length] == '.') && input.IsDigits(word[length+1:length+2])
}

var (
	namesGame = input.Matcher(`(?i)\bwing ?boots\b`)
	isElite   = input.Matcher(`^\d{1,7}(?:\.\d{1,7})?$`)
)

// hasShape wants the game's name, or words that are mostly elites, with a link or a node among them.
var hasShape = form.Shape(func(doc *input.Document) bool {
	if namesGame(doc.Text[:min(len(doc.Text), 200)]) {
		return true
	}
	var links, nodes, others int
	words := input.Span{Text: doc.Body()}.FirstWords(1000)
	for _, word := range words {
		switch {
		case hasLinkOrNode(word.Text) && strings.Contains(word.Text, "-"):
			links++
		case !isElite(word.Text):
			others++
		case strings.Contains(word.Text, "."):
			nodes++
		}
	}
	if len(words) == 1 && len(doc.Notes) > 0 && len(doc.Settings) == 0 && !strings.Contains(strings.TrimSpace(doc.Text), "\n") {
		return false // "we won 2-3"
	}
	// A row of a lawn can look like a node, so nodes alone excuse no other word.
	return !strings.ContainsAny(doc.Body(), "{:#") && (links > 0 && 2*others <= len(words) || nodes > 0 && others == 0)
})

func read(doc *input.Document, options games.Options) (*wingboots.Act, *games.Question, error) {
	if err := doc.Split(form); err != nil {
		return nil, nil, err
	}
	count, err := doc.Setting(chargesName)
	if err != nil {
		return nil, nil, err
	}
	if len(doc.Lines) == 0 && (count.Text == "" || len(doc.Notes) > 0) {
		return nil, nil, solvers.Invalid("there are no charges or elites here; write them like 3 5-7 5.1-8")
	}
	p := parser{map[wingboots.Elite][]wingboots.Elite{}, map[[2]wingboots.Elite]bool{}}
	isFirst := true
	for _, line := range doc.Lines {
		for word := range line.Words() {
			switch {
			case !isFirst || !countsCharges(word, doc.Settings):
				if err := p.read(word); err != nil {
					return nil, nil, err
				}
			case count.Text != "":
				return nil, nil, invalid(word, 0, "the charges are given a second time; keep one count, and write an elite on floor 5 as 5.0")
			default:
				count.Span = word
			}
			isFirst = false
		}
	}
	charges := defaultCharges
	if count.Text != "" {
		if charges, err = count.Int("", 0, wingboots.MaxCharges); err != nil {
			return nil, nil, invalid(count.Span, 0, "the first number is the charges: a whole number, at most 1,000")
		}
	}
	if n, given := options.Number(chargesName); given {
		charges = n
	} else if count.Text == "" {
		doc.Assumed = append(doc.Assumed, chargesName)
	}
	act, err := wingboots.New(charges, p.links)
	return act, nil, err
}

// countsCharges reports whether the first word is the charges. After "charges: 2"
// or "elites:" it is an elite. Below "Wing Boots 2", which may be a title, it may be either.
func countsCharges(first input.Span, settings []input.Value) bool {
	return input.IsDigits(first.Text) && !slices.ContainsFunc(settings, func(s input.Value) bool {
		return s.Compare(first) <= 0 && (s.Mark != input.NoMark || s.Name != chargesName || s.Line == first.Line)
	})
}

func invalid(word input.Span, offset int, message string) error {
	return word.Slice(offset, offset).Errorf("in %s, %s", word.Quote(), message)
}

// scanElite reads a leading floor[.node]. If it fails, length is where.
func scanElite(s string) (e wingboots.Elite, length int, ok bool) {
	floor, length := input.Number(s, wingboots.MaxNumber)
	if length == 0 || length == len(s) || s[length] != '.' {
		return wingboots.Elite{Floor: int(floor)}, length, length > 0
	}
	node, digits := input.Number(s[length+1:], wingboots.MaxNumber)
	return wingboots.Elite{Floor: int(floor), Node: int(node)}, length + 1 + digits, digits > 0
}

// A parser gathers the elites and their links.
type parser struct {
	links  map[wingboots.Elite][]wingboots.Elite
	linked map[[2]wingboots.Elite]bool
}

// read takes in one elite and its links.
func (p *parser) read(word input.Span) error {
	var from wingboots.Elite
	for at := 0; at <= len(word.Text); {
		e, length, ok := scanElite(word.Text[at:])
		switch rest := word.Text[at+length:]; {
		case !ok || rest != "" && !strings.HasPrefix(rest, "-"):
			return invalid(word, at+length, "an elite must be floor or floor.node, with a dash before each link, such as 5.1-7-12")
		case e.Floor > wingboots.MaxNumber || e.Node > wingboots.MaxNumber:
			return invalid(word, at, "a floor or node may be at most 1,000,000")
		case at > 0 && e.Floor <= from.Floor:
			return invalid(word, at, "a link must go to a higher floor than the word's first")
		}
		if _, known := p.links[e]; !known {
			p.links[e] = nil
		}
		if link := [2]wingboots.Elite{from, e}; at == 0 {
			from = e
		} else if !p.linked[link] {
			p.linked[link], p.links[from] = true, append(p.links[from], e)
		}
		if len(p.links) > wingboots.MaxElites {
			return invalid(word, at, "the elites pass the limit of 5,000")
		}
		if len(p.linked) > wingboots.MaxLinks {
			return invalid(word, at, "the links pass the limit of 200,000")
		}
		at += length + 1
	}
	return nil
}
