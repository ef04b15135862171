package pokemon

// cheapestAssignment gives each goal a boulder of its own, by the Hungarian
// algorithm, and returns the fewest pushes in all. Pushes are by goal, then cell.
// There are at least as many boulders as goals, and at most MaxBoulders.
func cheapestAssignment(pushes [][]int32, boulders []cell) int32 {
	// Goals and boulders count from 1 here, and boulder 0 holds the goal being placed.
	var (
		goalPrice, boulderPrice [MaxBoulders + 1]int32
		goalOf, reachedFrom     [MaxBoulders + 1]int
	)
	for goal := 1; goal <= len(pushes); goal++ {
		var (
			slack [MaxBoulders + 1]int32
			seen  [MaxBoulders + 1]bool
		)
		for b := range boulders {
			slack[b+1] = 1 << 30
		}
		goalOf[0] = goal
		last := 0
		for goalOf[last] != 0 {
			seen[last] = true
			g, least, next := goalOf[last], int32(1<<30), 0
			for i, c := range boulders {
				b := i + 1
				if seen[b] {
					continue
				}
				if cost := pushes[g-1][c] - goalPrice[g] - boulderPrice[b]; cost < slack[b] {
					slack[b], reachedFrom[b] = cost, last
				}
				if slack[b] < least {
					least, next = slack[b], b
				}
			}
			for b := range len(boulders) + 1 {
				if seen[b] {
					goalPrice[goalOf[b]] += least
					boulderPrice[b] -= least
				} else {
					slack[b] -= least
				}
			}
			last = next
		}
		for ; last != 0; last = reachedFrom[last] {
			goalOf[last] = goalOf[reachedFrom[last]]
		}
	}
	return -boulderPrice[0]
}
