package icemaze

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/games/internal/vision/mazes"
	"hintline/games/internal/vision/tiles"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

// A guess is a maze as it was read from a picture, which someone must confirm before it is
// solved. Cells that looked alike share a look. Stored requests hold its JSON, so that never changes.
type guess struct {
	Rows     []string     `json:"guess"`    // of each cell's look, or its tile's letter once that is known
	Meanings string       `json:"meanings"` // the tile's letter of each look
	Start    *image.Point `json:"from"`
	Finish   *image.Point `json:"to"`
	Breaks   int          `json:"may_break"`

	Confirmed bool `json:"confirmed,omitempty"`
}

const (
	guessPrefix = `{"guess":`
	firstLook   = 'a'
)

var errNoEnds = solvers.Invalid("give both a start and a finish, as the picture labels them, such as C7")

func readGuess(cleaned string, options games.Options) (maze, *games.Question, error) {
	g := new(guess)
	if json.Unmarshal([]byte(cleaned), g) != nil || !g.isValid() {
		return maze{}, nil, solvers.Invalid("this is not a maze as Hintline read it from a picture; send the picture again, or type the maze")
	}
	if breaks, given := options.Number(breaksName); given {
		g.Breaks = breaks
	}
	if err := g.moveEnds(options); err != nil {
		return maze{}, nil, err
	}
	if g.Confirmed && (g.Start == nil || g.Finish == nil) {
		return maze{}, nil, errNoEnds
	} else if g.Confirmed {
		return g.maze(), nil, nil
	}
	needed := "--from and --to"
	if g.hasBoulders() {
		needed = "--from, --to and --breaks"
	}
	return maze{}, &games.Question{
		State:   g.query(false).Text,
		Summary: g.maze().size(),
		View: games.View{Links: g.links(), Description: games.Description{
			Headline: "Is this your maze?",
			Figures:  "I read it from your picture, and guessed what each cell is. Check it, then press Solve.",
			Details:  []string{g.ends(), "Cells that looked alike have the same number, and can be changed together."},
		}},
		Draw: g.draw,
		Refusal: fmt.Sprintf("this maze is a guess from a picture, so it is not solved. %s\nCheck these rows and give them as text, or, if they are right, give the picture with %s:\n%s",
			g.ends(), needed, strings.TrimSuffix(g.letters(), "\n")),
	}, nil
}

func (g *guess) isValid() bool {
	if len(g.Rows) == 0 || g.Rows[0] == "" || max(len(g.Rows), len(g.Rows[0])) > 2*tiles.MaxCells || len(g.Meanings) > mazes.MaxLooks {
		return false
	}
	for _, row := range g.Rows {
		if len(row) != len(g.Rows[0]) || strings.ContainsFunc(row, func(r rune) bool {
			return !strings.ContainsRune(icemaze.Letters, r) && (r < firstLook || r >= firstLook+rune(len(g.Meanings)))
		}) {
			return false
		}
	}
	canStand := func(end *image.Point) bool {
		return end == nil || end.In(g.bounds()) && strings.IndexByte(".~", g.Rows[end.Y][end.X]) >= 0
	}
	return strings.Trim(g.Meanings, icemaze.Letters) == "" && canStand(g.Start) && canStand(g.Finish) && g.Breaks >= 0 && g.Breaks <= icemaze.MaxBreaks
}

func (g *guess) bounds() image.Rectangle { return image.Rect(0, 0, len(g.Rows[0]), len(g.Rows)) }

func (g *guess) isEnd(cell image.Point) bool {
	return g.Start != nil && *g.Start == cell || g.Finish != nil && *g.Finish == cell
}

// look returns a cell's look, or -1 if its tile is known.
func (g *guess) look(cell image.Point) int {
	if letter := g.Rows[cell.Y][cell.X]; strings.IndexByte(icemaze.Letters, letter) < 0 {
		return int(letter - firstLook)
	}
	return -1
}

func (g *guess) tile(cell image.Point) tile {
	letter := g.Rows[cell.Y][cell.X]
	if look := g.look(cell); look >= 0 {
		letter = g.Meanings[look]
	}
	return tile(strings.IndexByte(icemaze.Letters, letter))
}

func cellOf(p image.Point) grid.Cell { return grid.Cell{Row: p.Y, Column: p.X} }

// maze returns the maze as guessed. It can be solved only if the guess has both its ends.
func (g *guess) maze() maze {
	m := icemaze.Maze{Grid: icemaze.NewGrid(len(g.Rows[0]), len(g.Rows)), Breaks: g.Breaks}
	for cell := range tiles.Cells(g.bounds()) {
		m.Row(cell.Y)[cell.X] = g.tile(cell)
	}
	if g.Start != nil && g.Finish != nil {
		m.Start, m.Finish = cellOf(*g.Start), cellOf(*g.Finish)
	}
	return maze{m, g}
}

// letters writes the maze as a person would type it.
func (g *guess) letters() string {
	var settings, rows strings.Builder
	if g.Breaks > 0 {
		fmt.Fprintf(&settings, "breaks: %d\n", g.Breaks)
	}
	marks := map[image.Point]byte{}
	for i, end := range []*image.Point{g.Start, g.Finish} {
		if end != nil && g.tile(*end) == land && marks[*end] == 0 {
			marks[*end] = "SF"[i]
		} else if end != nil {
			fmt.Fprintf(&settings, "%s: %d %d\n", []string{"start", "finish"}[i], end.Y, end.X)
		}
	}
	for cell := range tiles.Cells(g.bounds()) {
		rows.WriteByte(cmp.Or(marks[cell], icemaze.Letters[g.tile(cell)]))
		if cell.X == g.bounds().Dx()-1 {
			rows.WriteByte('\n')
		}
	}
	return settings.String() + rows.String()
}

// query leads to the question, or once confirmed to the answer.
func (g *guess) query(confirmed bool) games.Query {
	state := *g
	state.Confirmed = confirmed
	encoded, _ := json.Marshal(state) // strings and numbers never fail
	return games.Query{Game: gameName, Text: string(encoded)}
}

func (g *guess) ends() string {
	say := func(name string, end *image.Point) string {
		if end == nil {
			return "I saw no " + name + "."
		}
		return fmt.Sprintf("The %s is %s, on %s.", name, cellOf(*end), tileNames[g.tile(*end)])
	}
	ends := say("start", g.Start) + " " + say("finish", g.Finish)
	if g.Breaks > 0 || g.hasBoulders() {
		ends += " You have " + text.Count(g.Breaks, "break") + "."
	}
	return ends
}

func (g *guess) hasBoulders() bool { return strings.Contains(g.letters(), "B") }

// cellsOf returns the cells of each look.
func (g *guess) cellsOf() [][]image.Point {
	cells := make([][]image.Point, len(g.Meanings))
	for cell := range tiles.Cells(g.bounds()) {
		if look := g.look(cell); look >= 0 {
			cells[look] = append(cells[look], cell)
		}
	}
	return cells
}

func (g *guess) draw(title string) (games.Picture, error) {
	m := g.maze()
	floor := m.newMap("start")
	floor.Title(title, "as read, not confirmed")
	looks := g.cellsOf()
	commonest := 0
	if len(looks) > 0 {
		commonest = len(slices.MaxFunc(looks, func(a, b []image.Point) int { return len(a) - len(b) }))
	}
	for look, cells := range looks {
		if len(cells) == commonest || !m.box().FitsPhone() {
			cells = cells[:min(len(cells), 1)] // numbers all over the ice would hide the rocks
		}
		for _, cell := range cells {
			style := canvas.Style{Size: min(max(floor.Side*0.6, 10), 15), Color: canvas.White, Bold: true}
			if t := g.tile(cell); t == ice || t == land {
				style.Color = canvas.DeepBlue
			}
			floor.Text(floor.Centre(cellOf(cell)), style, strconv.Itoa(look+1))
		}
	}
	if g.Start != nil {
		floor.Put(grid.Player(""), cellOf(*g.Start))
	}
	if g.Finish != nil {
		floor.Put(grid.Finish, cellOf(*g.Finish))
	}
	return floor.Picture(fmt.Sprintf("A maze of %s as it was read from a picture, with its looks numbered. %s", m.size(), g.ends()))
}
