package zombies

// plainBreach plays pellet by pellet. It returns the breach's move, or -1.
func plainBreach(lawn []string, zombies []Zombie, added []int64) int64 {
	return plainPlay(lawn, zombies, added, func([][]byte, [][]int64) {})
}

// plainPlay shows ended the shooters and each cell's health at the end of every move.
func plainPlay(lawn []string, zombies []Zombie, added []int64, ended func(cells [][]byte, health [][]int64)) int64 {
	height, width := len(lawn), len(lawn[0])
	cells, health := make([][]byte, height), make([][]int64, height)
	for r := range lawn {
		cells[r], health[r] = []byte(lawn[r]), make([]int64, width)
	}
	fire := func(r, c, slope int) {
		for r, c = r+slope, c+1; r >= 0 && r < height && c < width; r, c = r+slope, c+1 {
			if health[r][c] > 0 {
				health[r][c]--
				return
			}
		}
	}
	var last int64
	for _, z := range zombies {
		last = max(last, z.Move)
	}
	for move := range last + int64(width) + 1 {
		for r := range health {
			if health[r][0] > 0 {
				return move
			}
			copy(health[r], health[r][1:])
			health[r][width-1] = 0
		}
		for _, z := range zombies {
			if z.Move == move {
				health[z.Row][width-1] = z.Health
			}
		}
		for r := range cells {
			for c := range width {
				if health[r][c] > 0 {
					cells[r][c] = '.'
				}
			}
			for range added[r] {
				fire(r, -1, 0)
			}
			for c, cell := range cells[r] {
				for n := byte('0'); n < cell && cell <= '9'; n++ {
					fire(r, c, 0)
				}
			}
		}
		for c := width - 1; c >= 0; c-- {
			for r := range cells {
				if cells[r][c] == 'S' {
					fire(r, c, 0)
					fire(r, c, -1)
					fire(r, c, 1)
				}
			}
		}
		ended(cells, health)
	}
	return -1
}
