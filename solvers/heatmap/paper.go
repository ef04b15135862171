// Package heatmap solves the invisible-ink paper of Reksio i Skarb Piratów.
//
// A click gives its region 1 heat and each region that it warms 0.5. A region
// takes at most two clicks and burns at 3 heat. A paper is acceptable when
// every region is at 2 or 2.5, and perfect when all are at 2. The code counts
// heat in halves.
//
// The solver decides the regions' clicks one region at a time (sweep.go). All
// that the remaining decisions depend on is the heat of the regions that are
// partly warmed, so choices that agree on it are one state. Only states that
// have burnt a region or left one too cold are dropped, so the paths through
// the layers of states are exactly the solutions. Walking back keeps the states
// that lie on a path (graph.go). The paths are then counted (count.go), and
// listed as shortest paths (list.go).
//
// The cost is linear in the regions and exponential in how many are partly
// warmed at once, which depends on the order of the sweep (order.go). A paper
// that is wide in every order is given up once its first layers show that.
package heatmap

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hintline/solvers"
)

// The limits of a paper.
const (
	MaxRegions    = 500
	MaxCoordinate = 10_000
)

// A Paper is a puzzle. Its regions are numbered from 0 here, and from 1 in text. It never changes.
type Paper struct {
	warms   [][]int       // each list ascending
	centres map[int]Point // of the regions that were given one
}

// A Point is a place in a picture: X goes right, and Y down.
type Point struct{ X, Y int }

// New returns the paper in which region i warms the regions of warms[i]. The centres say
// where some regions are drawn, and change no answer. The error is a *solvers.InputError.
func New(warms [][]int, centres map[int]Point) (*Paper, error) {
	if len(warms) == 0 || len(warms) > MaxRegions {
		return nil, solvers.Invalid("a paper has from 1 to %d regions", MaxRegions)
	}
	p := &Paper{centres: maps.Clone(centres)}
	for region, given := range warms {
		list := slices.Compact(slices.Sorted(slices.Values(given)))
		if len(list) < len(given) || slices.ContainsFunc(list, func(r int) bool { return r < 0 || r >= len(warms) || r == region }) {
			return nil, solvers.Invalid("region %d must list only other regions of the paper, each once", region+1)
		}
		p.warms = append(p.warms, list)
	}
	for region, at := range centres {
		if region >= len(warms) || min(region, at.X, at.Y) < 0 || max(at.X, at.Y) > MaxCoordinate {
			return nil, solvers.Invalid("a position is a region of the paper, and an x and a y from 0 to %d", MaxCoordinate)
		}
	}
	return p, nil
}

// Parse reads a line such as "2: 1 3" for each region in turn, and any lines such as
// "at: 2 81 29", which give a region's x and y. The error is a *solvers.InputError.
func Parse(text string) (*Paper, error) {
	var warms [][]int
	centres := map[int]Point{}
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		key, values, found := strings.Cut(line, ":")
		var list []int
		for value := range strings.FieldsSeq(values) {
			number, err := strconv.Atoi(value)
			list, found = append(list, number-1), found && err == nil
		}
		switch known := len(centres); {
		case found && key == strconv.Itoa(len(warms)+1):
			warms = append(warms, list)
		case found && key == "at" && len(list) == 3:
			if centres[list[0]] = (Point{list[1] + 1, list[2] + 1}); len(centres) == known {
				return nil, solvers.InvalidAt(i+1, 0, "region %d already has a position", list[0]+1)
			}
		default:
			return nil, solvers.InvalidAt(i+1, 0, `write "%d:" and the regions that it warms, or "at:" and a region, x and y`, len(warms)+1)
		}
	}
	return New(warms, centres)
}

// String returns the canonical text, which Parse reads.
func (p *Paper) String() string {
	var out []byte
	for region, list := range p.warms {
		out = fmt.Appendf(out, "%d:", region+1)
		for _, warmed := range list {
			out = strconv.AppendInt(append(out, ' '), int64(warmed+1), 10)
		}
		out = append(out, '\n')
	}
	for _, region := range slices.Sorted(maps.Keys(p.centres)) {
		out = fmt.Appendf(out, "at: %d %d %d\n", region+1, p.centres[region].X, p.centres[region].Y)
	}
	return string(out)
}

// Regions returns how many regions the paper has.
func (p *Paper) Regions() int { return len(p.warms) }

// Warms returns the regions that a region warms, in ascending order.
func (p *Paper) Warms(region int) []int { return slices.Clone(p.warms[region]) }

// Centres returns the positions that were given, by region.
func (p *Paper) Centres() map[int]Point { return maps.Clone(p.centres) }
