package zombies

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/text"
)

// maxPellets is how far the search for added pellets goes.
const maxPellets = 6

var tooManyPellets = fmt.Sprintf("Holding it would take more than %d added pellets a move.", maxPellets)

// gameSized reports whether trying every way to add pellets is quick.
func (p *puzzle) gameSized() bool {
	return len(p.lawn) <= 8 && len(p.lawn[0]) <= 30 && len(p.zombies) <= 200
}

// A snapshot is a lawn at the end of a move.
type snapshot struct {
	move     int64
	zombies  []zombie // from left to right, with the health that the move left them
	intact   []int
	deaths   bool // some of the zombies died in it
	breached bool // the next move is a breach
}

func (m snapshot) column(z zombie, width int) int { return width - 1 - int(m.move-z.move) }

// through returns the zombies that leave the lawn on the next move.
func (m snapshot) through(width int) []zombie {
	return slices.DeleteFunc(slices.Clone(m.zombies), func(z zombie) bool { return z.health == 0 || m.column(z, width) > 0 })
}

// record plays a move that is no breach, and writes its end over m.
func (b *battle) record(m *snapshot, move int64, entering []zombie) {
	m.move, m.zombies = move, append(append(m.zombies[:0], b.alive...), entering...)
	b.play(move, entering)
	m.intact, m.deaths = append(m.intact[:0], b.intact...), len(b.alive) < len(m.zombies)
	survivors := b.alive
	for i := range m.zombies {
		if m.zombies[i].health = 0; len(survivors) > 0 && byEntry(survivors[0], m.zombies[i]) == 0 {
			m.zombies[i], survivors = survivors[0], survivors[1:]
		}
	}
}

// decisiveSnapshot is the last before a breach, or else the one in which a zombie comes closest.
func (p *puzzle) decisiveSnapshot(ctx context.Context, added []int64) (snapshot, error) {
	start := newBattle(p.lawn, added)
	m, farthest := snapshot{intact: slices.Clone(start.intact)}, int64(-1)
	breach, err := p.simulate(ctx, start, func(b *battle, move int64, entering []zombie) bool {
		walked := b.walked(move)
		if b.breachedBy(move) || walked <= farthest && walked < int64(b.width-1) {
			return b.play(move, entering)
		}
		farthest = walked
		b.record(&m, move, entering)
		return false
	})
	m.breached = breach != holds
	return m, err
}

// Explain names the zombies that get through, and marks the rows where the
// fewest added pellets would hold a game-sized lawn.
func (p *puzzle) Explain(ctx context.Context, job games.Job, _ games.OldAnswer) (why games.Explanation, err error) {
	added := games.After(p, job.Moves)
	m, err := p.decisiveSnapshot(ctx, added)
	if err != nil {
		return why, err
	}
	why.Lines = []string{describeBreach(m.through(len(p.lawn[0])))}
	if !p.gameSized() {
		return why, nil
	}
	rows, found, err := p.fewestPellets(ctx, added, maxPellets)
	switch why.Unfinished = err != nil; {
	case why.Unfinished:
	case !found:
		why.Lines = append(why.Lines, tooManyPellets)
	default:
		why.Lines = append(why.Lines, fmt.Sprintf("The fewest added pellets a move that hold it: %d (%s).", len(rows), describeRows(rows)))
		for _, row := range rows {
			why.Marks = append(why.Marks, int32(row))
		}
	}
	return why, nil
}

func describeBreach(through []zombie) string {
	z := through[0]
	line := fmt.Sprintf("The zombie that entered row %d on move %s gets through with %s health left", z.row, text.Number(z.move), text.Number(z.health))
	if len(through) > 1 {
		line += ", beside " + text.Count(len(through)-1, "other")
	}
	return line + "."
}

func describeRows(rows []int) string {
	var parts []string
	for _, row := range slices.Compact(slices.Clone(rows)) {
		count := len(slices.DeleteFunc(slices.Clone(rows), func(r int) bool { return r != row }))
		parts = append(parts, strconv.Itoa(count)+" in row "+strconv.Itoa(row))
	}
	return text.Join(parts, "and")
}

// fewestPellets tries every way to add up to so many more pellets, fewest
// first, and returns the rows of the first that holds.
func (p *puzzle) fewestPellets(ctx context.Context, added []int64, most int) (rows []int, found bool, err error) {
	added = slices.Clone(added)
	var try func(from, left int) bool
	try = func(from, left int) bool {
		if left == 0 {
			var breach int64
			breach, err = p.simulate(ctx, newBattle(p.lawn, added), (*battle).play)
			return err != nil || breach == holds
		}
		for row := from; row < len(added); row++ {
			added[row]++
			if rows = append(rows, row); try(row, left-1) {
				return true
			}
			added[row]--
			rows = rows[:len(rows)-1]
		}
		return false
	}
	for count := 0; count <= most && !found; count++ {
		found = try(0, count)
	}
	return rows, found && err == nil, err
}
