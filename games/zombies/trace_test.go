package zombies

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/games"
)

func TestTraceAgreesWithPlainPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		p, width := &puzzle{}, 1+random.IntN(7)
		for range 1 + random.IntN(4) {
			row := make([]byte, width)
			for column := range row {
				row[column] = "...SS12"[random.IntN(7)]
			}
			p.lawn = append(p.lawn, string(row))
		}
		for move := random.Int64N(3); len(p.zombies) < 5; move += 1 + random.Int64N(6) {
			p.zombies = append(p.zombies, zombie{move, random.Int64N(int64(len(p.lawn))), 1 + random.Int64N(12)})
		}
		var wantJSON, wantCells []string
		breach := plainPlay(p.lawn, p.zombies, p.Start(), func(cells [][]byte, health [][]int64) {
			var zombies, shown []string
			for r := range cells {
				for c, cell := range cells[r] {
					if shown = append(shown, string(cell)); health[r][c] > 0 {
						zombies, shown[len(shown)-1] = append(zombies, fmt.Sprintf("[%d,%d,%d]", r, c, health[r][c])), fmt.Sprint("Z", health[r][c])
					}
				}
			}
			wantJSON = append(wantJSON, fmt.Sprintf(`{"move":%d,"zombies":[%s]}`, len(wantJSON), strings.Join(zombies, ",")))
			wantCells = append(wantCells, strings.Join(shown, " "))
		})
		end := len(wantJSON) - 1
		if breach < 0 {
			last := int(p.zombies[len(p.zombies)-1].move)
			end = last + slices.IndexFunc(wantJSON[last:], func(s string) bool { return strings.HasSuffix(s, "[]}") })
		}
		first := random.IntN(end + 1)
		frames, err := p.Trace(t.Context(), games.Job{}, int64(first), math.MaxInt64)
		if err != nil || len(frames) != end-first+1 {
			t.Fatalf("%s from %d: got %d frames, %v; want them up to %d", p.canonical(), first, len(frames), err, end)
		}
		for i, frame := range frames {
			encoded, _ := json.Marshal(frame)
			if cells := strings.Join(strings.Fields(frame.String())[2:], " "); string(encoded) != wantJSON[first+i] || cells != wantCells[first+i] {
				t.Fatalf("%s: got %s, %s; want %s, %s", p.canonical(), encoded, cells, wantJSON[first+i], wantCells[first+i])
			}
		}
	}
}
