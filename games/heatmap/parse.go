package heatmap

import (
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/solvers"
	"hintline/solvers/heatmap"
)

const entryHint = "write a region's number, a colon and the regions that it warms, such as 2: 1 3"

type parser struct {
	input         string
	at            token
	count         int     // as declared, or 0
	warms         [][]int // nil for a region that has no entry yet
	centres       map[int]heatmap.Point
	highest       token   // where the highest region was first named
	highestNumber int     // and its number
	buffer        []token // reused for each entry's values
}

func read(cleaned string, _ games.Options) (*heatmap.Paper, *games.Question, error) {
	body, err := format.Split(cleaned)
	if err != nil {
		return nil, nil, err
	}
	p := parser{input: body.Text, at: tokenAt(body.Text, 0), centres: map[int]heatmap.Point{}}
	if err := p.entries(); err != nil {
		return nil, nil, err
	}
	paper, err := p.finish()
	return paper, nil, err
}

func (p *parser) advance() { p.at = tokenAt(p.input, p.at.end()) }

func (p *parser) atKey() bool { return tokenAt(p.input, p.at.end()).text == ":" }

func (p *parser) fail(at token, format string, args ...any) error {
	line, column := scan.Place(p.input, at.offset)
	return solvers.InvalidAt(line, column, format, args...)
}

func (p *parser) entries() error {
	braced := false
	for p.at.text != "" {
		switch p.at.text {
		case "\n", "{", "}", "(", ")", "|":
			braced = p.at.text == "{" || braced && p.at.text != "}"
			p.advance()
		default:
			if err := p.entry(); err != nil {
				return err
			}
		}
	}
	if braced {
		return p.fail(p.at, "the paper ends before its closing }, so part of it may be missing")
	}
	return nil
}

func (p *parser) entry() error {
	key := p.at
	isCentre := strings.EqualFold(key.text, centreKey)
	if !p.atKey() || !scan.IsDigits(key.text) && !isCentre && !isCountKey(key.text) {
		return p.fail(key, "%s does not begin a region; %s", solvers.Quote(key.text), entryHint)
	}
	p.advance()
	p.advance()
	values, err := p.values()
	p.buffer = values
	switch {
	case err != nil:
		return err
	case isCentre:
		return p.setCentre(key, values)
	case isCountKey(key.text):
		return p.setCount(key, values)
	}
	return p.setRegion(key, values)
}

// values reads a list in brackets, or else numbers up to the next key or line.
func (p *parser) values() ([]token, error) {
	opening, next := p.at, p.at
	for next.text == "\n" {
		next = tokenAt(p.input, next.end())
	}
	bracketed := next.text == "["
	if bracketed {
		opening, p.at = next, tokenAt(p.input, next.end())
	}
	values := p.buffer[:0]
	for ; ; p.advance() {
		switch {
		case bracketed && p.at.text == "\n":
		case bracketed && p.at.text == "]":
			p.advance()
			return values, nil
		case p.at.text == "" || strings.IndexByte("\n})|", p.at.text[0]) >= 0 || p.atKey():
			if bracketed {
				return nil, p.fail(opening, "this list has no closing ]")
			}
			return values, nil
		case !scan.IsDigits(p.at.text):
			return nil, p.fail(p.at, "%s is not a whole number without a sign; %s", solvers.Quote(p.at.text), entryHint)
		case len(values) == heatmap.MaxRegions:
			return nil, p.fail(p.at, "this list is too long: a paper can have at most %d regions", heatmap.MaxRegions)
		default:
			values = append(values, p.at)
		}
	}
}

func (p *parser) number(at token, what string, least, most int) (int, error) {
	n, err := strconv.Atoi(at.text)
	if err != nil || n < least || n > most {
		return 0, p.fail(at, "%s must be from %d to %d, not %s", what, least, most, solvers.Quote(at.text))
	}
	return n, nil
}

func (p *parser) region(at token) (int, error) {
	n, err := p.number(at, "a region's number", 1, heatmap.MaxRegions)
	if n > p.highestNumber {
		p.highestNumber, p.highest = n, at
	}
	return n - 1, err
}

func (p *parser) setCount(key token, values []token) (err error) {
	if len(values) != 1 || p.count != 0 {
		return p.fail(key, "give the number of regions once, as one number")
	}
	p.count, err = p.number(values[0], "the number of regions", 1, heatmap.MaxRegions)
	return err
}

func (p *parser) setCentre(key token, values []token) error {
	if len(values) != 3 {
		return p.fail(key, "a position is a region, x and y, such as at: 2 81 29")
	}
	region, err := p.region(values[0])
	if err != nil {
		return err
	}
	if _, given := p.centres[region]; given {
		return p.fail(key, "region %d already has a position; give it only one", region+1)
	}
	var centre heatmap.Point
	if centre.X, err = p.number(values[1], "x", 0, heatmap.MaxCoordinate); err != nil {
		return err
	}
	if centre.Y, err = p.number(values[2], "y", 0, heatmap.MaxCoordinate); err != nil {
		return err
	}
	p.centres[region] = centre
	return nil
}

func (p *parser) setRegion(key token, values []token) error {
	region, err := p.region(key)
	if err != nil {
		return err
	}
	for len(p.warms) <= region {
		p.warms = append(p.warms, nil)
	}
	if p.warms[region] != nil {
		return p.fail(key, "region %d already has a list; put all that it warms in one", region+1)
	}
	list := make([]int, 0, len(values))
	for _, value := range values {
		warmed, err := p.region(value)
		if err != nil {
			return err
		}
		if warmed == region {
			return p.fail(value, "region %d is listed as its own neighbour; list only other regions", region+1)
		}
		place, listed := slices.BinarySearch(list, warmed)
		if listed {
			return p.fail(value, "region %d lists %d twice; list each neighbour once", region+1, warmed+1)
		}
		list = slices.Insert(list, place, warmed)
	}
	p.warms[region] = list
	return nil
}

func (p *parser) finish() (*heatmap.Paper, error) {
	if len(p.warms) == 0 {
		return nil, solvers.Invalid("the paper has no regions; %s", entryHint)
	}
	count := p.count
	if count == 0 {
		count = len(p.warms)
	}
	if p.highestNumber > count {
		return nil, p.fail(p.highest, "there is no region %d: the paper's regions are 1 to %d", p.highestNumber, count)
	}
	for region := range count {
		if region >= len(p.warms) || p.warms[region] == nil {
			return nil, solvers.Invalid("region %d of %d has no list; if it warms nothing, write %[1]d: []", region+1, count)
		}
	}
	paper, err := heatmap.New(p.warms, p.centres)
	if err == nil && paper.String() == reksioBorders {
		return heatmap.Parse(reksioBorders + reksioCentres)
	}
	return paper, err
}
