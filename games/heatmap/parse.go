package heatmap

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/heatmap"
)

const (
	centreKey = "at"
	countKey  = "numberofverteces" // as the original program spells it
	entryHint = "write a region's number, a colon and the regions that it warms, such as 2: 1 3"
)

var position = input.Matching(`"?\d+(?:[ \t,;"]+\d+){0,2}`)

var form = &input.Form{
	Alphabet: "0123456789:[]",
	Numeric:  true,
	Settings: []input.Setting{
		{Names: []string{countKey, "numberofvertices"}, Value: input.Count},
		{Names: []string{centreKey}, Value: position},
		{Names: []string{"region"}},
	},
	Advice: "write a region as 2: 1 3",
}

// A paper begins with a key, which a list, a number or its line's end follows.
var startsPaper = input.Matcher(`^[\s,;"'\\{(]*\d+[ \t"'\\]*:[ \t,;"'\\]*(?:[\[\d\n]|$)`)

var startsEntry = input.Matcher(`^\d+ *:`)

var hasShape = form.Shape(func(doc *input.Document) bool {
	body := doc.Body()
	return startsPaper(body) && (strings.Count(body, ":") > 1 || len(doc.Notes) == 0 && !strings.Contains(body, "-")) // but not "Run 1: 3 5-7"
})

// tokens yields the words of some lines, their colons and square brackets, and an empty span for each line's end.
func tokens(lines []input.Span) iter.Seq[input.Span] {
	return func(yield func(input.Span) bool) {
		for _, rest := range lines {
			for rest.Text != "" {
				length := strings.IndexAny(rest.Text, input.Separators+":")
				if length < 0 {
					length = len(rest.Text)
				}
				if (length > 0 || strings.ContainsAny(rest.Text[:1], ":[]")) && !yield(rest.Slice(0, max(length, 1))) {
					return
				}
				rest = rest.Slice(max(length, 1), len(rest.Text))
			}
			if !yield(rest) {
				return
			}
		}
	}
}

// readEntries returns each region's number, followed by those on its list. A list ends with its line, or else with its bracket.
func readEntries(lines []input.Span) (entries [][]input.Span, err error) {
	const mostTokens = heatmap.MaxRegions * (2*heatmap.MaxRegions + 5)
	var all []input.Span
	for token := range tokens(lines) {
		if all = append(all, token); len(all) > mostTokens {
			return nil, token.Errorf("the paper is too long: it can have at most %d regions", heatmap.MaxRegions)
		}
	}
	inEntry, bracket := false, input.Span{}
	for i := 0; i < len(all)-1; i++ {
		switch token, next := all[i], all[i+1].Text; {
		case next == ":" && bracket.Text != "":
			return nil, bracket.Errorf("this list has no closing ]")
		case next == ":" && input.IsDigits(token.Text):
			entries, inEntry = append(entries, []input.Span{token}), true
			i++
		case token.Text == "":
			inEntry = inEntry && (bracket.Text != "" || next == "[")
		case token.Text == "[" && inEntry:
			bracket = token
		case token.Text == "]":
			inEntry, bracket = false, input.Span{}
		case !inEntry || next == ":":
			return nil, token.Errorf("%s does not begin a region; %s", token.Quote(), entryHint)
		case !input.IsDigits(token.Text):
			return nil, token.Errorf("%s is not a whole number without a sign; %s", token.Quote(), entryHint)
		case len(entries[len(entries)-1]) > heatmap.MaxRegions:
			return nil, token.Errorf("this list is too long: a paper can have at most %d regions", heatmap.MaxRegions)
		default:
			entries[len(entries)-1] = append(entries[len(entries)-1], token)
		}
	}
	return entries, nil
}

func read(doc *input.Document, _ games.Options) (*heatmap.Paper, *games.Question, error) {
	paper, err := readPaper(doc)
	if err == nil && paper.String() == reksioBorders {
		paper, err = heatmap.Parse(reksioBorders + reksioCentres)
	}
	return paper, nil, err
}

func readPaper(doc *input.Document) (*heatmap.Paper, error) {
	if err := doc.Split(form); err != nil {
		return nil, err
	}
	for _, note := range doc.Notes {
		if startsEntry(note.Gist) && len(doc.Lines) > 0 && note.Line > doc.Lines[0].Line {
			return nil, doc.Refusal(note)
		}
	}
	entries, err := readEntries(doc.Lines)
	if err != nil {
		return nil, err
	}
	count, err := countRegions(doc, entries)
	if err != nil {
		return nil, err
	}
	warms, err := readLists(entries, count)
	if err != nil {
		return nil, err
	}
	centres, err := readCentres(doc.Settings, count)
	if err != nil {
		return nil, err
	}
	if hasOneWayBorder(warms) { // a note may say that all are mutual
		doc.Assumed = append(doc.Assumed, input.Unnamed)
	}
	return heatmap.New(warms, centres)
}

// countRegions returns the count that was given, or else the highest region that has a list.
func countRegions(doc *input.Document, entries [][]input.Span) (count int, err error) {
	if given, err := doc.Setting(countKey); err != nil {
		return 0, err
	} else if given.Text != "" {
		return given.Int("the number of regions", 1, heatmap.MaxRegions)
	}
	for _, entry := range entries {
		n, err := entry[0].Int("a region's number", 1, heatmap.MaxRegions)
		if count = max(count, n); err != nil {
			return 0, err
		}
	}
	if count == 0 {
		return 0, solvers.Invalid("the paper has no regions; %s", entryHint)
	}
	return count, nil
}

// readRegion returns a region's index.
func readRegion(word input.Span, count int) (int, error) {
	n, err := word.Int("a region's number", 1, heatmap.MaxRegions)
	if n > count {
		err = word.Errorf("there is no region %d: the paper's regions are 1 to %d", n, count)
	}
	return n - 1, err
}

func readLists(entries [][]input.Span, count int) ([][]int, error) {
	warms := make([][]int, count)
	for _, entry := range entries {
		region, err := readRegion(entry[0], count)
		if err != nil {
			return nil, err
		} else if warms[region] != nil {
			return nil, entry[0].Errorf("region %d already has a list; put all that it warms in one", region+1)
		}
		warms[region] = []int{}
		for _, word := range entry[1:] {
			warmed, err := readRegion(word, count)
			switch place, listed := slices.BinarySearch(warms[region], warmed); {
			case err != nil:
				return nil, err
			case warmed == region:
				return nil, word.Errorf("region %d is listed as its own neighbour; list only other regions", region+1)
			case listed:
				return nil, word.Errorf("region %d lists %d twice; list each neighbour once", region+1, warmed+1)
			default:
				warms[region] = slices.Insert(warms[region], place, warmed)
			}
		}
	}
	if region := slices.IndexFunc(warms, func(list []int) bool { return list == nil }); region >= 0 {
		return nil, solvers.Invalid("region %d of %d has no list; if it warms nothing, write %[1]d: []", region+1, count)
	}
	return warms, nil
}

func readCentres(settings []input.Value, count int) (map[int]heatmap.Point, error) {
	centres := map[int]heatmap.Point{}
	for _, setting := range settings {
		if setting.Name != centreKey {
			continue
		}
		words := setting.FirstWords(3)
		if len(words) != 3 {
			return nil, setting.Errorf("a position is a region, x and y, such as at: 2 81 29")
		}
		region, regionErr := readRegion(words[0], count)
		x, xErr := words[1].Int("x", 0, heatmap.MaxCoordinate)
		y, yErr := words[2].Int("y", 0, heatmap.MaxCoordinate)
		if err := cmp.Or(regionErr, xErr, yErr); err != nil {
			return nil, err
		} else if _, given := centres[region]; given {
			return nil, setting.Errorf("region %d already has a position; give it only one", region+1)
		}
		centres[region] = heatmap.Point{X: x, Y: y}
	}
	return centres, nil
}

func hasOneWayBorder(warms [][]int) bool {
	for region, list := range warms {
		if slices.ContainsFunc(list, func(other int) bool { return isOneWay(warms, region, other) }) {
			return true
		}
	}
	return false
}

// isOneWay reports whether a warmed region does not warm the other in turn. Each list must be sorted.
func isOneWay(warms [][]int, from, to int) bool {
	_, mutual := slices.BinarySearch(warms[to], from)
	return !mutual
}
