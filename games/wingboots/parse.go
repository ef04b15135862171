package wingboots

import (
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/solvers"
)

const (
	defaultCharges = 3
	maxCharges     = 1_000
	maxElites      = 5_000
	maxLinks       = 200_000
	maxNumber      = 1_000_000
)

// scanElite reads a leading floor[.node]. If it fails, length is where.
func scanElite(s string) (e elite, length int, ok bool) {
	floor, length := scan.Number(s, maxNumber)
	if length == 0 || length == len(s) || s[length] != '.' {
		return eliteAt(int(floor), 0), length, length > 0
	}
	node, digits := scan.Number(s[length+1:], maxNumber)
	return eliteAt(int(floor), int(node)), length + 1 + digits, digits > 0
}

// A parser gathers elites, numbered in the order in which they are met.
type parser struct {
	numbers map[elite]int32
	elites  []elite
	links   [][2]int32
	linked  map[[2]int32]bool // built only once the links as written pass the limit
}

func parse(cleaned string, options games.Options) (games.OldPuzzle, error) {
	body, err := format.Split(cleaned)
	if err != nil {
		return nil, err
	}
	r := parser{numbers: make(map[elite]int32, min(len(cleaned)/12, maxElites))}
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
				return nil, err
			}
		}
	}
	if words == 0 && (len(counts) == 0 || len(body.Notes) > 0) {
		return nil, solvers.Invalid("there are no charges or elites here; write them like 3 5-7 5.1-8")
	}
	charges, err := readCharges(counts)
	if err != nil {
		return nil, err
	}
	if n, given := options.Number(chargesName); given {
		charges = n
	} else if i := slices.IndexFunc(body.Notes, func(n syntax.Note) bool { return n.Numbered }); i >= 0 && counts == nil {
		return nil, format.Refusal(body.Notes[i].Word) // it may be the charges, by a name that we do not know
	}
	return r.act(charges), nil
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
	n, length := scan.Number(counts[0].Text, maxCharges)
	if length < len(counts[0].Text) || n > maxCharges {
		return 0, invalid(counts[0], 0, "the first number is the charges: a whole number, at most 1,000")
	}
	return int(n), nil
}

func invalid(word scan.Word, offset int, message string) error {
	return solvers.InvalidAt(word.Line, word.Column+offset, "in %s, %s", solvers.Quote(word.Text), message)
}

// read takes in one elite and its links.
func (r *parser) read(word scan.Word) error {
	var from int32
	for at := 0; at <= len(word.Text); {
		e, length, ok := scanElite(word.Text[at:])
		switch rest := word.Text[at+length:]; {
		case !ok || rest != "" && !strings.HasPrefix(rest, "-"):
			return invalid(word, at+length, "an elite must be floor or floor.node, with a dash before each link, such as 5.1-7-12")
		case e.floor() > maxNumber || e.node() > maxNumber:
			return invalid(word, at, "a floor or node may be at most 1,000,000")
		case at > 0 && e.floor() <= r.elites[from].floor():
			return invalid(word, at, "a link must go to a higher floor than the word's first")
		}
		number, known := r.numbers[e]
		if !known {
			if len(r.elites) == maxElites {
				return invalid(word, at, "the elites pass the limit of 5,000")
			}
			number = int32(len(r.elites))
			r.numbers[e], r.elites = number, append(r.elites, e)
		}
		if at == 0 {
			from = number
		} else if !r.link([2]int32{from, number}) {
			return invalid(word, at, "the links pass the limit of 200,000")
		}
		at += length + 1
	}
	return nil
}

// link adds a link, and reports whether the different links are within the limit.
func (r *parser) link(link [2]int32) bool {
	if len(r.links) >= maxLinks {
		if r.linked == nil {
			r.linked = map[[2]int32]bool{}
			for _, earlier := range r.links {
				r.linked[earlier] = true
			}
		}
		if r.linked[link] {
			return true
		}
		r.linked[link] = true
	}
	r.links = append(r.links, link)
	return len(r.linked) <= maxLinks
}

// act sorts and renumbers what was read.
func (r *parser) act(charges int) *act {
	a := &act{charges: charges, elites: r.elites, links: make([][]int32, len(r.elites))}
	a.text = a.lazyText()
	slices.Sort(a.elites)
	index := make([]int32, len(a.elites))
	for i, e := range a.elites {
		index[r.numbers[e]] = int32(i)
		if i == 0 || e.floor() != a.elites[i-1].floor() {
			a.floors = append(a.floors, i)
		}
	}
	a.floors = append(a.floors, len(a.elites))
	for _, link := range r.links {
		from := index[link[0]]
		a.links[from] = append(a.links[from], index[link[1]])
	}
	for i, links := range a.links {
		slices.Sort(links)
		a.links[i] = slices.Compact(links)
	}
	return a
}
