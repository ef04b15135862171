package icemaze

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/vision/mazes"
	"hintline/games/internal/vision/tiles"
	"hintline/games/text"
	"hintline/solvers"
)

// A guess is a maze as it was read from a picture. It is a question, and has no
// answer until someone confirms it. Its JSON is its canonical text.
type guess struct {
	Rows     []string     `json:"guess"`    // of each cell's look, or its tile's letter once that is known
	Meanings string       `json:"meanings"` // the tile's letter of each look
	Start    *image.Point `json:"from"`
	Finish   *image.Point `json:"to"`
	Breaks   int          `json:"may_break"`

	Confirmed bool `json:"confirmed,omitempty"`
}

// A confirmedGuess is solved as a maze, and keeps the way back to mend its reading.
type confirmedGuess struct {
	*maze
	reading *guess
}

func (c confirmedGuess) Text() string { return c.reading.confirmed().Text }

func (c confirmedGuess) Links(job games.Job, answer games.OldAnswer) games.Links {
	links := c.maze.Links(job, answer)
	links.Buttons = append(links.Buttons, games.LinkTo("mend", "Not my maze?", c.reading.query()))
	return links
}

const (
	guessPrefix = `{"guess":`
	firstLook   = 'a'
)

func parseGuess(cleaned string, options games.Options) (games.OldPuzzle, error) {
	g := new(guess)
	if json.Unmarshal([]byte(cleaned), g) != nil || !g.isValid() {
		return nil, solvers.Invalid("this is not a maze as Hintline read it from a picture; send the picture again, or type the maze")
	}
	if breaks, given := options.Number(breaksName); given {
		g.Breaks = breaks
	}
	if err := g.moveEnds(options); err != nil || !g.Confirmed {
		return g, err
	}
	g.Confirmed = false
	m, err := parseMaze(g.letters(), nil)
	return confirmedGuess{m, g}, err
}

func (g *guess) isValid() bool {
	if len(g.Rows) == 0 || g.Rows[0] == "" || max(len(g.Rows), len(g.Rows[0])) > 2*tiles.MaxCells || len(g.Meanings) > mazes.MaxLooks {
		return false
	}
	for _, row := range g.Rows {
		if len(row) != len(g.Rows[0]) || strings.ContainsFunc(row, func(r rune) bool {
			return !strings.ContainsRune(tileLetters, r) && (r < firstLook || r >= firstLook+rune(len(g.Meanings)))
		}) {
			return false
		}
	}
	canStand := func(end *image.Point) bool {
		return end == nil || end.In(g.bounds()) && strings.IndexByte(".~", g.Rows[end.Y][end.X]) >= 0
	}
	return strings.Trim(g.Meanings, tileLetters) == "" && canStand(g.Start) && canStand(g.Finish) && g.Breaks >= 0 && g.Breaks <= maxBreaks
}

func (g *guess) bounds() image.Rectangle { return image.Rect(0, 0, len(g.Rows[0]), len(g.Rows)) }

func (g *guess) isEnd(cell image.Point) bool {
	return g.Start != nil && *g.Start == cell || g.Finish != nil && *g.Finish == cell
}

// look returns a cell's look, or -1 if its tile is known.
func (g *guess) look(cell image.Point) int {
	if letter := g.Rows[cell.Y][cell.X]; strings.IndexByte(tileLetters, letter) < 0 {
		return int(letter - firstLook)
	}
	return -1
}

func (g *guess) tile(cell image.Point) tile {
	letter := g.Rows[cell.Y][cell.X]
	if look := g.look(cell); look >= 0 {
		letter = g.Meanings[look]
	}
	return letters.read(rune(letter))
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
		rows.WriteByte(cmp.Or(marks[cell], tileLetters[g.tile(cell)]))
		if cell.X == g.bounds().Dx()-1 {
			rows.WriteByte('\n')
		}
	}
	return settings.String() + rows.String()
}

func (g *guess) query() games.Query { return games.Query{Game: gameName, Text: g.Text()} }

func (g *guess) confirmed() games.Query {
	confirmed := *g
	confirmed.Confirmed = true
	return confirmed.query()
}

func (g *guess) Asks() bool { return true }

func (g *guess) Text() string {
	encoded, _ := json.Marshal(g) // strings and numbers never fail
	return string(encoded)
}

func (g *guess) Size() games.Size {
	size := g.bounds().Size()
	return games.Size{Value: int64(size.X * size.Y), Label: fmt.Sprintf("%d × %d cells", size.X, size.Y)}
}

func (g *guess) Solve(context.Context, games.Job) (games.OldAnswer, error) {
	return games.OldAnswer{}, solvers.Invalid("this maze was read from a picture, and is not confirmed. %s Correct these rows, and give them as text:\n%s",
		g.ends(), strings.TrimSuffix(g.letters(), "\n"))
}

// Print is empty, so that the command line gives Solve's error.
func (g *guess) Print(games.Job, games.OldAnswer) string { return "" }

func (g *guess) Describe(games.Job, games.OldAnswer) games.Description {
	return games.Description{
		Headline: "Is this your maze?",
		Figures:  "I read it from your picture, and guessed what each cell is. Check it, then press Solve.",
		Details:  []string{g.ends(), "Cells that looked alike have the same number, and can be changed together."},
	}
}

func (g *guess) ends() string {
	say := func(name string, end *image.Point) string {
		if end == nil {
			return "I saw no " + name + "."
		}
		return fmt.Sprintf("The %s is %s, on %s.", name, labelOf(*end), tileNames[g.tile(*end)])
	}
	ends := say("start", g.Start) + " " + say("finish", g.Finish)
	if g.Breaks > 0 || strings.Contains(g.letters(), "B") {
		ends += " You have " + text.Count(g.Breaks, "break") + "."
	}
	return ends
}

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

func (g *guess) Draw(title string, _ games.Job, _ games.OldAnswer) (games.Picture, error) {
	size := g.bounds().Size()
	board := newGrid(size.X, size.Y)
	for cell := range tiles.Cells(g.bounds()) {
		board.tiles[board.cell(cell.Y, cell.X)] = g.tile(cell)
	}
	f := newFloor(&board, canvas.Key{playerKey("start"), finishKey})
	centre := func(cell image.Point) canvas.Point { return f.centre(board.cell(cell.Y, cell.X)) }
	f.Title(title, "as read, not confirmed")
	looks := g.cellsOf()
	commonest := 0
	if len(looks) > 0 {
		commonest = len(slices.MaxFunc(looks, func(a, b []image.Point) int { return len(a) - len(b) }))
	}
	for look, cells := range looks {
		if len(cells) == commonest || f.side < smallestShape {
			cells = cells[:min(len(cells), 1)] // numbers all over the ice would hide the rocks
		}
		for _, cell := range cells {
			style := canvas.Style{Size: min(max(f.side*0.6, 10), 15), Color: canvas.White, Bold: true}
			if t := g.tile(cell); t == ice || t == land {
				style.Color = canvas.DeepBlue
			}
			f.Text(centre(cell), style, strconv.Itoa(look+1))
		}
	}
	if g.Start != nil {
		drawPlayer(f.Canvas, centre(*g.Start), f.markSize(), "")
	}
	if g.Finish != nil {
		drawFinish(f.Canvas, centre(*g.Finish), f.markSize())
	}
	return f.Picture(fmt.Sprintf("A maze of %s as it was read from a picture, with its looks numbered. %s", g.Size().Label, g.ends()))
}
