package voltorb

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/voltorb"
)

func about(p voltorb.Puzzle) games.About {
	voltorbs := voltorb.Total(p.Rows).Voltorbs
	return games.About{Size: games.Size{Value: int64(voltorbs), Label: text.Count(voltorbs, "Voltorb")}, Summary: "level " + cmp.Or(levelText(p), "unknown")}
}

func levelText(p voltorb.Puzzle) string { return strings.TrimPrefix(strconv.Itoa(p.Level), "0") }

// percent never rounds a risk down to nothing, or up to a certainty.
func percent(chance float64) string { return fmt.Sprintf("%.1f%%", min(max(100*chance, 0.1), 99.9)) }

// names returns each item as it is printed.
func names[T any](items []T) []string { return strings.Fields(strings.Trim(fmt.Sprint(items), "[]")) }

func describe(a answer) (d games.Description) {
	found := a.Details
	if !a.Solved {
		return games.Description{Headline: "No board fits these clues", Figures: likelySlip(a)}
	}
	d.Figures = "The chances are exact, over the " + text.Count(found.Boards, "board") + " that the game could have dealt."
	switch risk := found.Risk; {
	case a.Puzzle.Status(found.Cards) == solvers.Won:
		return games.Description{Headline: "Every 2 and 3 is found", Figures: "The board is cleared."}
	case a.Puzzle.Status(found.Cards) == solvers.Lost:
		return games.Description{Headline: "A Voltorb ends the game", Figures: "The picture shows what the other cards were likely to be."}
	case risk == nil:
		d.Headline = "Safe to flip: " + text.Join(names(found.Safe), "and")
	default:
		d.Headline = fmt.Sprintf("Risk %s: its chance of a Voltorb is %s", risk.Cell, percent(found.Odds[risk.Cell][voltorb.Voltorb]))
		d.Details = []string{"No useful card is safe. This is the safest; there were too many boards to search for the best."}
		if risk.Best {
			d.Details[0] = "No useful card is safe. This one is proven best: it clears the board " + percent(risk.Win) + " of the time."
		}
	}
	if a.Puzzle.Level == 0 {
		d.Figures = "The chances are over the " + text.Count(found.Boards, "board") + " that fit, with every level equally likely."
	}
	return d
}

// likelySlip says what to check where no board fits.
func likelySlip(a answer) string {
	p, found := a.Puzzle, a.Details
	for i := range voltorb.Side {
		const slip = "%s cannot be %s. A clue is the points, which are on top, and then the Voltorbs."
		if !p.Rows[i].Possible() {
			return fmt.Sprintf(slip, "Row "+strconv.Itoa(i+1), p.Rows[i])
		} else if !p.Columns[i].Possible() {
			return fmt.Sprintf(slip, "Column "+solvers.ColumnLabel(i), p.Columns[i])
		}
	}
	const differ = "The rows have %s in all, but the columns have %d. Check the %s numbers."
	switch rows, columns := voltorb.Total(p.Rows), voltorb.Total(p.Columns); {
	case rows.Points != columns.Points:
		return fmt.Sprintf(differ, text.Count(rows.Points, "point"), columns.Points, "upper")
	case rows.Voltorbs != columns.Voltorbs:
		return fmt.Sprintf(differ, text.Count(rows.Voltorbs, "Voltorb"), columns.Voltorbs, "lower")
	case found.OtherLevel:
		return fmt.Sprintf("Level %d never deals this board, but another level does. Check the level.", p.Level)
	case found.WrongFlips != nil:
		return "A board would fit without " + text.Join(names(found.WrongFlips), "or") + ". Check that card, and that the rows and columns are in order."
	}
	return "The totals agree, but the game never deals such a board. Check each clue, and each flipped card."
}

// suggested returns the cards to flip, which are none once the game has ended.
func suggested(found findings) []voltorb.Cell {
	if found.Risk != nil {
		return []voltorb.Cell{found.Risk.Cell}
	}
	return found.Safe
}

func view(a answer) games.View {
	v, flips := games.View{Description: describe(a)}, a.Job.Moves
	after := func(flips ...games.Move) games.Query {
		return games.Query{Game: name, Text: a.Puzzle.String(), Moves: flips}
	}
	v.Links.Hear = func(words string) (games.Query, bool) {
		return games.Query{Game: name, Text: a.Puzzle.String(), Options: games.Options{flippedName: text.Runs(flips) + " " + words}}, typedFlip().MatchString(words)
	}
	if next := suggested(a.Details); len(next) > 0 {
		v.Details = append(v.Details, fmt.Sprintf("What was %s?", next[0]))
		for i, label := range []string{"1", "2", "3", "Voltorb"} {
			flip := games.Move(next[0].String() + "=" + cardNames[i+1:i+2])
			v.Links.Buttons = append(v.Links.Buttons, games.LinkTo(label, label, after(append(slices.Clip(flips), flip)...)))
		}
	}
	if v.Links.Buttons != nil || !a.Solved && len(flips) > 0 {
		other := a.FromHere().Buttons[0]
		other.Label, other.Prompt, other.NewRow = "Other cards…", "Which cards have you flipped?", true
		v.Links.Buttons = append(v.Links.Buttons, other)
	}
	if len(flips) > 0 {
		v.Links.Buttons = append(v.Links.Buttons, games.LinkTo("undo", "Undo", after(flips[:len(flips)-1]...)))
	}
	if a.Solved && a.Puzzle.Status(a.Details.Cards) != solvers.Playing {
		v.Links.Buttons = append(v.Links.Buttons, cluesForm("Next board…", voltorb.Puzzle{}, nil))
	} else {
		v.Links.Buttons = append(v.Links.Buttons, cluesForm("Clues and level…", a.Puzzle, flips))
	}
	return v
}

func printAnswer(a answer) string {
	d := describe(a)
	return d.Headline + ".\n" + strings.Join(append(d.Details, d.Figures), "\n") + "\n"
}

func jsonMembers(a answer) any {
	members := struct {
		Boards  int                                  `json:"boards"`
		Voltorb *[voltorb.Side][voltorb.Side]float64 `json:"voltorb"`
		Flip    []string                             `json:"flip"`
	}{Boards: a.Details.Boards, Flip: names(suggested(a.Details))}
	if a.Solved {
		members.Voltorb = new([voltorb.Side][voltorb.Side]float64)
		for cell, odds := range a.Details.Odds {
			members.Voltorb[cell/voltorb.Side][cell%voltorb.Side] = odds[voltorb.Voltorb]
		}
	}
	return members
}
