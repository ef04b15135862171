package wingboots

import (
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/solvers"
	"hintline/solvers/wingboots"
)

const defaultCharges = 3

// scanElite reads a leading floor[.node]. If it fails, length is where.
func scanElite(s string) (e wingboots.Elite, length int, ok bool) {
	floor, length := scan.Number(s, wingboots.MaxNumber)
	if length == 0 || length == len(s) || s[length] != '.' {
		return wingboots.Elite{Floor: int(floor)}, length, length > 0
	}
	node, digits := scan.Number(s[length+1:], wingboots.MaxNumber)
	return wingboots.Elite{Floor: int(floor), Node: int(node)}, length + 1 + digits, digits > 0
}

// A parser gathers the elites and their links.
type parser struct {
	links  map[wingboots.Elite][]wingboots.Elite
	linked map[[2]wingboots.Elite]bool
}

func read(cleaned string, options games.Options) (*wingboots.Act, *games.Question, error) {
	body, err := format.Split(cleaned)
	if err != nil {
		return nil, nil, err
	}
	r := parser{map[wingboots.Elite][]wingboots.Elite{}, map[[2]wingboots.Elite]bool{}}
	var counts []scan.Word // of charges
	for _, setting := range body.Settings {
		counts = append(counts, setting.Words[0])
	}
	words := 0
	for line := range scan.Lines(unbracket(body.Text)) {
		for word := range line.Words() {
			if words++; words == 1 && countsCharges(word, body) {
				counts = append(counts, word)
			} else if err := r.read(word); err != nil {
				return nil, nil, err
			}
		}
	}
	if words == 0 && (len(counts) == 0 || len(body.Notes) > 0) {
		return nil, nil, solvers.Invalid("there are no charges or elites here; write them like 3 5-7 5.1-8")
	}
	charges, err := readCharges(counts)
	if err != nil {
		return nil, nil, err
	}
	if n, given := options.Number(chargesName); given {
		charges = n
	} else if i := slices.IndexFunc(body.Notes, func(n syntax.Note) bool { return n.Numbered }); i >= 0 && counts == nil {
		return nil, nil, format.Refusal(body.Notes[i].Word) // it may be the charges, by a name that we do not know
	}
	act, err := wingboots.New(charges, r.links)
	return act, nil, err
}

// countsCharges reports whether the first word is the charges. After "charges: 2"
// or "elites:" it is an elite. After "Wing Boots 2", which may be a title, it may be either.
func countsCharges(first scan.Word, body syntax.Body) bool {
	return scan.IsDigits(first.Text) &&
		!slices.ContainsFunc(body.Labels, func(label scan.Word) bool { return label.Compare(first) < 0 }) &&
		!slices.ContainsFunc(body.Settings, func(s syntax.Value) bool {
			return s.Name.Compare(first) < 0 && (s.Colon || s.Name.Line == first.Line)
		})
}

func readCharges(counts []scan.Word) (int, error) {
	if len(counts) == 0 {
		return defaultCharges, nil
	}
	if len(counts) > 1 {
		return 0, invalid(counts[1], 0, "the charges are given a second time; keep one count, and write an elite on floor 5 as 5.0")
	}
	n, length := scan.Number(counts[0].Text, wingboots.MaxCharges)
	if length < len(counts[0].Text) || n > wingboots.MaxCharges {
		return 0, invalid(counts[0], 0, "the first number is the charges: a whole number, at most 1,000")
	}
	return int(n), nil
}

func invalid(word scan.Word, offset int, message string) error {
	return solvers.InvalidAt(word.Line, word.Column+offset, "in %s, %s", solvers.Quote(word.Text), message)
}

// read takes in one elite and its links.
func (r *parser) read(word scan.Word) error {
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
		if _, known := r.links[e]; !known {
			r.links[e] = nil
		}
		if link := [2]wingboots.Elite{from, e}; at == 0 {
			from = e
		} else if !r.linked[link] {
			r.linked[link], r.links[from] = true, append(r.links[from], e)
		}
		if len(r.links) > wingboots.MaxElites {
			return invalid(word, at, "the elites pass the limit of 5,000")
		}
		if len(r.linked) > wingboots.MaxLinks {
			return invalid(word, at, "the links pass the limit of 200,000")
		}
		at += length + 1
	}
	return nil
}
