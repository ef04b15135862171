package zombies

import (
	"fmt"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

func (p *puzzle) Text() string { return p.text() }

// canonical is JSON, since plain rows of digits alone could be taken for numbers.
func (p *puzzle) canonical() string {
	out := fmt.Appendf(nil, `{"lawn":["%s"],"zombies":[`, strings.Join(p.lawn, `","`))
	for i, z := range p.zombies {
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "[%d,%d,%d]", z.move, z.row, z.health)
	}
	return string(out) + "]}"
}

func (p *puzzle) Size() games.Size {
	height, width := len(p.lawn), len(p.lawn[0])
	return games.Size{
		Value: int64(height*width + len(p.zombies)),
		Label: fmt.Sprintf("%d × %d cells, %s", width, height, text.Count(len(p.zombies), "zombie")),
	}
}

func (p *puzzle) Describe(job games.Job, answer games.OldAnswer) games.Description {
	help := ""
	if len(job.Moves) > 0 {
		help = " with " + text.Count(len(job.Moves), "added pellet")
	}
	if answer.Solved {
		return games.Description{
			Headline: "The lawn holds",
			Figures:  fmt.Sprintf("Proven%s: %s, and none gets through.", help, text.Count(len(p.zombies), "zombie")),
		}
	}
	return games.Description{
		Headline: "The zombies break through on move " + text.Number(answer.Figures[breachName]),
		Figures:  fmt.Sprintf("Impossible to hold%s: a zombie gets past the last cell. Moves count from 0.", help),
	}
}

func (p *puzzle) Print(_ games.Job, answer games.OldAnswer) string {
	if answer.Solved {
		return "null\n"
	}
	return fmt.Sprintln(answer.Figures[breachName])
}
