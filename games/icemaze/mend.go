package icemaze

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

// tileWords name the tiles in the forms, in their order.
var tileWords = []string{"ice", "wall", "land", "hole", "boulder"}

// otherTileWords are what else people call them.
var otherTileWords = map[string]tile{"rock": wall, "stone": wall, "floor": land, "ground": land, "snow": land, ".": ice, "#": wall, "~": land, "h": hole, "b": boulder}

// links offers to solve a guess, or to correct it first.
func (g *guess) links() games.Links {
	links := games.Links{Buttons: []games.Link{g.solveLink(), g.cellsLink()}}
	if g.Start != nil && g.Finish != nil {
		swapped := g.clone()
		swapped.Start, swapped.Finish = g.Finish, g.Start
		links.Buttons = append(links.Buttons, games.LinkTo("swap", "Swap start and finish", swapped.query(false)))
	}
	links.Buttons = append(links.Buttons, g.textLink())
	menu := games.LinkMenu{Prompt: "Change all cells with one number"}
	for look, cells := range g.cellsOf() {
		if len(cells) > 0 {
			menu.Links = append(menu.Links, g.lookLink(look, cells))
		}
	}
	if len(menu.Links) > 0 {
		links.Menus = []games.LinkMenu{menu}
	}
	return links
}

func (g *guess) clone() *guess {
	copied := *g
	copied.Rows = slices.Clone(g.Rows)
	return &copied
}

func (g *guess) endFields() []games.Field {
	fields := []games.Field{
		{Name: fromOption, Label: "Start", Description: "The cell where you stand, such as C7"},
		{Name: toOption, Label: "Finish", Description: "The cell to get to, such as F2"},
	}
	for i, end := range []*image.Point{g.Start, g.Finish} {
		if end != nil {
			fields[i].Value = cellOf(*end).String()
		}
	}
	return fields
}

func (g *guess) moveEnds(entered games.Options) error {
	return cmp.Or(g.move(&g.Start, "the start", entered[fromOption]), g.move(&g.Finish, "the finish", entered[toOption]))
}

// solveLink asks first for a start or a finish that was not seen.
func (g *guess) solveLink() games.Link {
	link := games.Link{Key: "solve", Label: "Solve", Primary: true, Follow: func(entered games.Options) (games.Query, error) {
		mended := g.clone()
		if err := mended.moveEnds(entered); err != nil {
			return games.Query{}, err
		}
		if mended.Start == nil || mended.Finish == nil {
			return games.Query{}, errNoEnds
		}
		return mended.query(true), nil
	}}
	if g.Start == nil || g.Finish == nil {
		link.Prompt, link.Fields = "From where to where?", g.endFields()
	}
	return link
}

func (g *guess) cellsLink() games.Link {
	const cellsField = "cells"
	fields := slices.Concat(
		[]games.Field{{Name: cellsField, Label: "Cells to change", Description: "Such as: C7 wall, D2 D3 ice. Or land, hole, boulder"}},
		g.endFields(),
		[]games.Field{{Name: breaksName, Label: "Breaks", Description: "How many boulders may be broken", Value: strconv.Itoa(g.Breaks)}},
	)
	return games.Link{Key: "cells", Label: "Mend cells", Prompt: "Mend cells", Fields: fields, Follow: func(entered games.Options) (games.Query, error) {
		mended := g.clone()
		if err := cmp.Or(mended.moveEnds(entered), mended.mend(entered[cellsField])); err != nil {
			return games.Query{}, err
		}
		query := mended.query(false)
		query.Options = games.Options{breaksName: entered[breaksName]}
		return query, nil
	}}
}

func (g *guess) textLink() games.Link {
	field := games.Field{Name: "rows", Label: "The maze", Description: ". ice, # wall, ~ land, H hole, B boulder, S start, F finish", Value: g.letters(), Multiline: true}
	return games.Link{Key: "text", Label: "Edit as text", Prompt: "Correct it, and I will solve it", Fields: []games.Field{field},
		Follow: func(entered games.Options) (games.Query, error) {
			return games.Query{Game: gameName, Text: text.Clean(entered[field.Name])}, nil
		},
	}
}

func (g *guess) lookLink(look int, cells []image.Point) games.Link {
	now, which := tileWords[g.tile(cells[0])], cellOf(cells[0]).String()
	if len(cells) > 1 {
		which = text.Count(len(cells), "cell") + ", such as " + which
	}
	field := games.Field{Name: "meaning", Label: "They are", Description: which, Value: now}
	for _, word := range tileWords {
		field.Choices = append(field.Choices, games.Suggestion{Label: text.Capitalised(word), Value: word})
	}
	return games.Link{
		Key: fmt.Sprint("look-", look), Label: fmt.Sprintf("%d: %s (%s)", look+1, now, which),
		Prompt: fmt.Sprintf("Cells numbered %d", look+1), Fields: []games.Field{field},
		Follow: func(entered games.Options) (games.Query, error) {
			t, known := tileCalled(entered[field.Name])
			if !known {
				return games.Query{}, solvers.Invalid("choose %s", text.Join(tileWords, "or"))
			}
			mended := g.clone()
			mended.Meanings = g.Meanings[:look] + icemaze.Letters[t:t+1] + g.Meanings[look+1:]
			return mended.query(false), nil
		},
	}
}

func tileCalled(word string) (t tile, known bool) {
	word = strings.TrimSuffix(strings.ToLower(word), "s")
	if i := slices.Index(tileWords, word); i >= 0 {
		return tile(i), true
	}
	t, known = otherTileWords[word]
	return t, known
}

// set gives one cell a tile of its own. A start or a finish that cannot be there is dropped.
func (g *guess) set(cell image.Point, t tile) {
	g.Rows[cell.Y] = g.Rows[cell.Y][:cell.X] + icemaze.Letters[t:t+1] + g.Rows[cell.Y][cell.X+1:]
	for _, end := range []**image.Point{&g.Start, &g.Finish} {
		if *end != nil && **end == cell && !t.CanStand() {
			*end = nil
		}
	}
}

func (g *guess) readCell(what, typed string) (image.Point, error) {
	cell, err := grid.Whole(len(g.Rows[0]), len(g.Rows)).Read(what, typed)
	return image.Pt(cell.Column, cell.Row), err
}

// move puts the start or the finish on a typed cell, if one is typed. If that
// was taken for a rock, it was the figure or the mark, on land.
func (g *guess) move(end **image.Point, name, typed string) error {
	if strings.TrimSpace(typed) == "" {
		return nil
	}
	cell, err := g.readCell(name, strings.TrimSpace(typed))
	if err != nil {
		return err
	}
	if *end = &cell; g.tile(cell) == ice {
		g.set(cell, ice)
	} else {
		g.set(cell, land)
	}
	return nil
}

// mend reads changes such as "C7 wall, D2 D3 ice".
func (g *guess) mend(typed string) error {
	const example = `write cells and then what they are, such as "C7 wall, D2 D3 ice"`
	var cells []image.Point
	for word := range strings.FieldsFuncSeq(text.Clean(typed), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;:=", r) }) {
		if len(word) > 1 {
			word = strings.TrimSuffix(word, ".")
		}
		t, isTile := tileCalled(word)
		_, isCell := grid.ReadLabel(word)
		switch {
		case slices.Contains([]string{"is", "are", "a", "and"}, strings.ToLower(word)):
		case isTile && len(cells) == 0:
			return solvers.Invalid("no cell comes before %s; %s", solvers.Quote(word), example)
		case isTile:
			for _, cell := range cells {
				g.set(cell, t)
			}
			cells = nil
		case !isCell:
			return solvers.Invalid("%s is not a cell, nor %s; %s", solvers.Quote(word), text.Join(tileWords, "or"), example)
		default:
			cell, err := g.readCell("a cell to change", word)
			if err != nil {
				return err
			}
			cells = append(cells, cell)
		}
	}
	if len(cells) > 0 {
		return solvers.Invalid("say what %s is; %s", cellOf(cells[len(cells)-1]), example)
	}
	return nil
}
