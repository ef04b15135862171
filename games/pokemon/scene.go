package pokemon

import (
	_ "embed"
	"slices"
	"strings"

	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/games/internal/input"
	"hintline/solvers/pokemon"
)

// A scene is a floor at one moment, as a picture shows it.
type scene struct {
	floor  *pokemon.Floor // under the facts of that moment
	first  *pokemon.Floor // on a first visit
	letter func(pokemon.Cell) byte
	arms   [][4]int              // of each turnstile
	marked map[pokemon.Cell]byte // what stands on a cell, or hides it
}

// newScene shows a floor as a player comes to it.
func newScene(floor *pokemon.Floor) scene {
	s := scene{floor: floor, first: floor, letter: floor.Letter, marked: map[pokemon.Cell]byte{}}
	if floor.ID != "" {
		s.first = pokemon.FindFloor(floor.ID)
	}
	for _, t := range floor.Turnstiles {
		s.arms = append(s.arms, t.Arms)
	}
	for _, g := range floor.Gates {
		s.mark(barrier, g.Cells...)
		s.mark(aSwitch, g.Boulders...)
	}
	for _, t := range floor.Triggers {
		if t.By == pokemon.ByBoulder {
			s.mark(aSwitch, t.At)
		}
	}
	if t := floor.Trainer; t != nil {
		s.mark(aPerson, t.At, t.WalksTo)
	}
	for _, l := range floor.Landmarks {
		s.mark(tileOf(l), l.At)
	}
	return s
}

func sceneAt(at pokemon.Position) scene {
	s := newScene(at.Floor().Under(at.Facts()))
	s.letter = at.Letter
	for i := range s.arms {
		s.arms[i] = at.Arms(i)
	}
	for _, g := range s.floor.Gates {
		// One that lies behind the player was passed.
		if at.IsOpen(g) || slices.Contains(g.Cells, at.At()) {
			for _, c := range g.Cells {
				delete(s.marked, c)
			}
		}
	}
	return s
}

func (s scene) mark(tile byte, cells ...pokemon.Cell) {
	for _, c := range cells {
		if tile != 0 {
			s.marked[c] = tile
		}
	}
}

// tileOf returns the tile of a landmark, or 0 for one that cannot be seen.
func tileOf(l pokemon.Landmark) byte {
	switch {
	case l.IsExit() && strings.Contains(l.Name, "stairs"):
		return aStaircase
	case strings.HasPrefix(l.Name, "hidden"), l.Kind == pokemon.Pad && l.Say != "":
		return 0
	}
	return map[pokemon.Kind]byte{
		pokemon.Door: aDoor, pokemon.Ladder: aLadder, pokemon.Pad: aPad, pokemon.Switch: aSwitch, pokemon.Item: anItem, pokemon.Person: aPerson,
	}[l.Kind]
}

// tile returns the letter that shows a cell.
func (s scene) tile(c pokemon.Cell) byte {
	letter, mark := s.letter(c), s.marked[c]
	isOpen := func(c pokemon.Cell) bool {
		return s.floor.ID == "" && s.floor.Letter(c) != pokemon.Wall || s.floor.ID != "" && s.floor.Inside(c)
	}
	switch {
	case mark == anItem || mark == aPerson:
		if letter == pokemon.Wall {
			return mark
		}
	case mark != 0 && !isOneOf(letter, "PHfCB@"):
		return mark
	}
	switch {
	case !isOpen(c):
		for near := range grid.Around(c).Grown(1, 1, wholeFloor(s.floor)).Cells() {
			if isOpen(near) {
				return pokemon.Wall
			}
		}
		return farWall
	case letter == pokemon.Wall && s.first.Letter(c) == pokemon.Ice:
		return fallenBoulder
	case letter == pokemon.Wall: // under other facts it is open
		return barrier
	case s.floor.Currents && pokemon.IsArrow(letter):
		return currents[strings.IndexByte(pokemon.Arrows, letter)]
	case s.floor.Currents && letter == pokemon.Stop:
		return pokemon.Land
	case levelAt(s.floor, c) == pokemon.Bridge:
		return aBridge
	}
	return letter
}

//go:embed data/scenery.json
var sceneryFile []byte

// sceneryWords tell the floors that are no caves, by their names.
var sceneryWords = input.EmbeddedJSON[struct{ Building, Forest []string }](sceneryFile)

func (s scene) theme() grid.Theme {
	switch name := s.floor.Place; {
	case strings.ContainsAny(strings.Join(s.floor.Grid, ""), ".T"):
		return iceCave
	case containsAny(name, sceneryWords().Forest):
		return forest
	case containsAny(name, sceneryWords().Building):
		return building
	}
	return cave
}

// newMap draws a view of the scene. If that is not the whole, a small picture of the whole comes below it.
func (s scene) newMap(view, whole grid.Box, key canvas.Key) (m grid.Map) {
	if len(s.arms) > 0 {
		key = append(key, grid.Mark(func(c *canvas.Canvas, centre canvas.Point, r float64) {
			drawTurnstile(c, centre.Add(-r/2, r/2), 1.5*r, [4]int{1, 1})
		}).Key("gate"))
	}
	if view == whole {
		m = grid.New(s.theme(), view, s.tile, key)
	} else {
		m = grid.NewWithOverview(s.theme(), view, whole, s.tile, key)
	}
	s.drawEdges(m)
	return m
}

// drawEdges draws what lies between cells: fences, the edges of levels, and turnstiles.
func (s scene) drawEdges(m grid.Map) {
	isFloor := func(c pokemon.Cell) bool { return !isOneOf(s.tile(c), "#%") }
	isLevel := func(c pokemon.Cell) bool {
		return levelAt(s.floor, c) != pokemon.Stairs && levelAt(s.floor, c) != pokemon.Bridge
	}
	for c := range m.View.Cells() {
		for d, side := range c.Neighbours() {
			if (s.floor.Fenced(c, side) || isLevel(c) && isLevel(side) && levelAt(s.floor, c) != levelAt(s.floor, side)) && isFloor(c) && isFloor(side) {
				m.Pen(c, pokemon.Move(d)).Box(0.8, -1, 1, 1, canvas.Earth)
			}
		}
	}
	for i, t := range s.floor.Turnstiles {
		if m.View.Has(t.At) && m.View.Has(t.At.Add(-1, -1)) {
			drawTurnstile(m.Canvas, m.Centre(t.At).Add(-m.Side/2, -m.Side/2), m.Side, s.arms[i])
		}
	}
}

// drawTurnstile takes the lengths of the north, east, south and west arms.
func drawTurnstile(c *canvas.Canvas, pivot canvas.Point, side float64, arms [4]int) {
	for _, pass := range []struct {
		width float64
		ink   canvas.Color
	}{{0.3, canvas.Background}, {0.16, canvas.Orange}} {
		for i, way := range []canvas.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
			if reach := (float64(arms[i]) - 0.15) * side; arms[i] > 0 {
				c.Line(pass.width*side, pass.ink, pivot, pivot.Add(way.X*reach, way.Y*reach))
			}
		}
	}
	c.Disc(pivot, 0.24*side, canvas.Background)
}
