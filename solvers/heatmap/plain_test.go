package heatmap

import (
	"math/rand/v2"
	"slices"
)

// plainSolve tries every click vector that includes the clicks made. It
// returns the acceptable ones in printed order, and how many are perfect.
func plainSolve(warms [][]int, made []int) (solutions [][]int, perfect int) {
	clicks := slices.Clone(made)
	var try func(region int)
	try = func(region int) {
		if region < len(warms) {
			for clicks[region] = made[region]; clicks[region] <= 2; clicks[region]++ {
				try(region + 1)
			}
			return
		}
		heat := make([]float64, len(warms))
		for from, list := range warms {
			heat[from] += float64(clicks[from])
			for _, to := range list {
				heat[to] += float64(clicks[from]) / 2
			}
		}
		if slices.Min(heat) >= 2 && slices.Max(heat) < 3 {
			solutions = append(solutions, slices.Clone(clicks))
			if slices.Max(heat) == 2 {
				perfect++
			}
		}
	}
	try(0)
	slices.SortStableFunc(solutions, func(a, b []int) int { return sum(a) - sum(b) })
	return solutions, perfect
}

func sum(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}

// randomPaper has mostly mutual borders, at a random density.
func randomPaper(random *rand.Rand, regions int) *Paper {
	warms, density := make([][]int, regions), random.Float64()
	for a := range regions {
		for b := range a {
			if random.Float64() > density {
				continue
			}
			oneWay := random.IntN(10)
			if oneWay != 0 {
				warms[a] = append(warms[a], b)
			}
			if oneWay != 1 {
				warms[b] = append(warms[b], a)
			}
		}
	}
	return &Paper{warms: warms}
}

// shuffledPaper has mutual borders, and its regions are renumbered at random.
func shuffledPaper(seed uint64, regions int, borders func(a, b int) bool) *Paper {
	number := rand.New(rand.NewPCG(seed, 0)).Perm(regions)
	warms := make([][]int, regions)
	for a := range regions {
		for b := range regions {
			if a != b && borders(min(number[a], number[b]), max(number[a], number[b])) {
				warms[a] = append(warms[a], b)
			}
		}
	}
	return &Paper{warms: warms}
}

func shuffledGrid(seed uint64, side int) *Paper {
	return shuffledPaper(seed, side*side, func(a, b int) bool { return b == a+side || b == a+1 && b%side != 0 })
}
