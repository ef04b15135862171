package heatmap

import (
	"math"
	"slices"

	"hintline/games/internal/canvas"
	"hintline/solvers/heatmap"
)

// layout places the regions: where they were given, or else so that their
// distances on the paper match their distances in borders (stress majorization).
func layout(warms [][]int, centres map[int]heatmap.Point) []canvas.Point {
	n := len(warms)
	places, extent := make([]canvas.Point, n), 1.0
	for _, centre := range centres {
		extent = max(extent, float64(centre.X), float64(centre.Y))
	}
	for region, centre := range centres {
		scale := math.Sqrt(float64(n)) / extent // makes a border about 1 long
		places[region] = canvas.Pt(float64(centre.X)*scale, float64(centre.Y)*scale)
	}
	if len(centres) == n {
		return places
	}
	hops := hopsBetween(warms)
	free := func(region int) bool { _, given := centres[region]; return !given }

	// Start from the distances to the two ends of two long paths.
	farthest := func(score func(region int) float64) (best int) {
		for region := range n {
			if score(region) > score(best) {
				best = region
			}
		}
		return best
	}
	west := farthest(func(r int) float64 { return hops[0][r] })
	east := farthest(func(r int) float64 { return hops[west][r] })
	north := farthest(func(r int) float64 { return 2*min(hops[west][r], hops[east][r]) + hops[0][r]/float64(n) })
	south := farthest(func(r int) float64 { return hops[north][r] + min(hops[west][r], hops[east][r]) })
	for r := range places {
		if free(r) {
			sin, cos := math.Sincos(float64(r)) // parts regions that would coincide
			places[r] = canvas.Pt((hops[west][r]-hops[east][r])/2+sin/5, (hops[north][r]-hops[south][r])/2+cos/5)
		}
	}
	for range min(max(1_000_000/(n*n), 12), 100) {
		for r := range places {
			if free(r) && n > 1 {
				places[r] = idealPlace(places, hops[r], r)
			}
		}
	}
	if len(centres) == 0 {
		straighten(places)
	}
	return places
}

// idealPlace returns where all the other regions would have one region be, the nearer counting more.
func idealPlace(places []canvas.Point, hops []float64, region int) canvas.Point {
	var sum canvas.Point
	var total float64
	at := places[region]
	for other, from := range places {
		if other == region {
			continue
		}
		dx, dy := at.X-from.X, at.Y-from.Y
		stretch, weight := hops[other]/math.Sqrt(dx*dx+dy*dy+1e-9), 1/(hops[other]*hops[other])
		sum, total = sum.Add(weight*(from.X+dx*stretch), weight*(from.Y+dy*stretch)), total+weight
	}
	return canvas.Pt(sum.X/total, sum.Y/total)
}

// straighten turns the paper so that it takes the least room.
func straighten(places []canvas.Point) {
	best, least := slices.Clone(places), math.Inf(1)
	turned := make([]canvas.Point, len(places))
	for degrees := 0.0; degrees < 180; degrees += 3 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		for i, p := range places {
			turned[i] = canvas.Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos)
		}
		if _, size := bounds(turned); (size.X+1)*(size.Y+1) < least && size.X <= size.Y*1.05 {
			least = (size.X + 1) * (size.Y + 1)
			copy(best, turned)
		}
	}
	copy(places, best)
}

func bounds(places []canvas.Point) (corner, size canvas.Point) {
	corner, far := places[0], places[0]
	for _, p := range places {
		corner, far = canvas.Pt(min(corner.X, p.X), min(corner.Y, p.Y)), canvas.Pt(max(far.X, p.X), max(far.Y, p.Y))
	}
	return corner, far.Add(-corner.X, -corner.Y)
}

// hopsBetween returns how many borders lie between any two regions. Separate pieces count as a little apart.
func hopsBetween(warms [][]int) [][]float64 {
	n, neighbours := len(warms), make([][]int, len(warms))
	for region, list := range warms {
		for _, warmed := range list {
			neighbours[region], neighbours[warmed] = append(neighbours[region], warmed), append(neighbours[warmed], region)
		}
	}
	table := make([][]float64, n)
	for from := range table {
		row := slices.Repeat([]float64{-1}, n)
		row[from] = 0
		queue := append(make([]int, 0, n), from)
		for i := 0; i < len(queue) && len(queue) < n; i++ {
			for _, next := range neighbours[queue[i]] {
				if row[next] < 0 {
					row[next], queue = row[queue[i]]+1, append(queue, next)
				}
			}
		}
		for to := range row {
			if row[to] < 0 {
				row[to] = math.Sqrt(float64(n))
			}
		}
		table[from] = row
	}
	return table
}
