package spire

import (
	"fmt"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/spire"
)

// The path walked lies under the best route and is wider, so both show where they agree.
const walkedWidth = 10

func (r review) draw(title string) (games.Picture, error) {
	a := r.Acts[r.run.Act-1]
	m := a.Best.From.Map
	picture := newMapPicture(m, 0, len(m.Rows), a.key())
	remark := "the standard map; no path fits"
	alt := fmt.Sprintf("The standard map of act %d of seed %s, with no path, since none fits the run.", r.run.Act, r.run.Seed)
	if r.Misfit == 0 {
		remark = fmt.Sprintf("you: %s; best: %d", text.Count(a.met(spire.Elite), "elite"), a.bestSoFar())
		picture.drawWalked(a.match)
		picture.drawRoute(a.Best)
		alt = "A Slay the Spire map with the rooms walked and the best route marked. " + a.describe()
	}
	picture.drawRooms()
	picture.drawHeading(title, remark, fmt.Sprintf("%s · act %d · ascension %d", r.run.Seed, r.run.Act, r.run.Ascension))
	return picture.Picture(alt)
}

func (picture mapPicture) drawWalked(m match) {
	for y, rooms := range m.Rooms {
		to, certain := m.certain(y)
		if !certain {
			for _, room := range rooms {
				picture.Ring(picture.centre(room), roomRadius+9, 1.5, canvas.Violet)
			}
			continue
		}
		if from, certain := m.certain(y - 1); certain && !from.LeadsTo(to) {
			drawFlight(picture.Canvas, canvas.Violet, picture.centre(from).Add(0, 4), picture.centre(to).Add(0, 4)) // clear of the best route's
		} else if certain {
			picture.Line(walkedWidth, canvas.Violet, picture.centre(from), picture.centre(to))
		}
		picture.outline(to, 6, canvas.Violet)
	}
}

func (a actReview) key() canvas.Key {
	key := mapKey(a.Best, "best route")
	if len(a.Rooms) > 0 {
		key = append(key, ringEntry("you were here", 4))
	}
	if a.Paths > 1 {
		key = append(key, ringEntry("perhaps here", 1.5))
	}
	return key
}
