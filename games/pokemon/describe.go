package pokemon

import (
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

func view(a answer) games.View {
	p := pageOf(a)
	return games.View{Description: a.Puzzle.describe(a, p), Links: a.Puzzle.links(a, p)}
}

func (t *trip) describe(a answer, p page) games.Description {
	d := games.Description{Headline: "No route", Figures: figures(a, "")}
	if !a.Solved {
		d.Details = nonEmpty(t.remark(), t.aim(), t.shown.Note)
		return d
	}
	d.Headline = arrowLines(p.stage)
	if p.count > 1 { // the arrows are only this stage's
		d.Figures = fmt.Sprintf("Stage %d of %d. %s", p.index+1, p.count, figures(a, " in all"))
	}
	d.Details = nonEmpty(text.Capitalised(t.caption(p)))
	if p.index == 0 {
		d.Details = slices.Concat(nonEmpty(t.remark(), t.aim()), d.Details, t.advice(p.route))
		d.Footnote = t.confirmation()
	}
	if p.isLast() {
		_, then, _ := t.next(a.Job, p.route)
		d.Details = append(d.Details, nonEmpty(t.lastPress(p.route), then)...)
	}
	return d
}

// printAnswer gives every stage.
func printAnswer(a answer) string {
	if !a.Solved {
		return "no\n"
	}
	t, route := a.Puzzle, routeOf(a)
	lines := append(nonEmpty(t.title(), t.remark(), t.aim(), figures(a, "")), t.advice(route)...)
	stages := t.stages(route)
	for i, stage := range stages {
		caption := t.caption(page{stage: stage, index: i, count: len(stages)})
		if len(stages) > 1 {
			caption = fmt.Sprintf("Stage %d of %d. %s", i+1, len(stages), text.Capitalised(caption))
		}
		lines = append(append(lines, ""), nonEmpty(text.Capitalised(caption), arrowLines(stage))...)
	}
	if ending := nonEmpty(slices.Concat([]string{t.lastPress(route)}, notes(a), []string{t.confirmation()})...); len(ending) > 0 {
		lines = append(append(lines, ""), ending...)
	}
	return strings.Join(lines, "\n") + "\n"
}

// jsonMembers says what the question was taken to be.
func jsonMembers(a answer) any {
	t := a.Puzzle
	members := struct {
		Moves *int          `json:"moves"`
		From  pokemon.Cell  `json:"from"`
		Place string        `json:"place,omitempty"`
		To    *pokemon.Cell `json:"to,omitempty"`
		Trip  string        `json:"trip,omitempty"`
	}{From: t.opening.At(), Place: t.shown.ID, To: t.goal.To, Trip: t.request.trip}
	if a.Solved {
		members.Moves = new(len(a.Job.Moves) + len(a.Best()))
	}
	return members
}

func nonEmpty(lines ...string) []string {
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func figures(a answer, scope string) string {
	fromHere := ""
	if len(a.Job.Moves) > 0 {
		fromHere = " from here"
	}
	moves := text.Count(len(a.Job.Moves)+len(a.Best()), "move") + scope
	switch {
	case !a.Solved:
		return "Impossible" + fromHere + ": no route does what is asked."
	case a.Unproven:
		return "Not proven shortest: " + moves + ". It works, but the proof did not finish."
	}
	return "Proven best" + fromHere + ": " + moves + "."
}

func (t *trip) remark() string {
	remark := remarks[t.request.because]
	if t.request.because == seenHere {
		remark = fmt.Sprintf("Read from your picture: you are at %s.", t.entered)
		if t.has(changeable) {
			remark += " I take it that no boulder has moved and no ice has cracked."
		}
	}
	return remark
}

// aim says what the question was taken to be.
func (t *trip) aim() string {
	var tasks []string
	holes := slices.DeleteFunc(slices.Clone(t.goal.Boulders), func(c pokemon.Cell) bool { return t.shown.Letter(c) != pokemon.Hole })
	if len(holes) > 0 {
		tasks = append(tasks, "with a boulder down "+listCells(holes, "each hole"))
	}
	if switches := slices.DeleteFunc(slices.Clone(t.goal.Boulders), func(c pokemon.Cell) bool { return slices.Contains(holes, c) }); len(switches) > 0 {
		tasks = append(tasks, "with a boulder on "+listCells(switches, "each switch"))
	}
	if len(t.goal.Crack) > 0 {
		tasks = append(tasks, "cracking "+text.Count(len(t.goal.Crack), "cell")+" of thin ice")
	}
	way := "From " + nameOf(t.shown, t.opening.At())
	if t.goal.Fall {
		way += " to a fall at " + t.goal.To.String()
	} else if t.goal.To != nil {
		way += " to " + nameOf(t.shown, *t.goal.To)
	}
	return strings.Join(append([]string{way}, tasks...), ", ") + "."
}

func listCells(cells []pokemon.Cell, many string) string {
	if len(cells) > 4 {
		return many
	}
	labels := make([]string, len(cells))
	for i, c := range cells {
		labels[i] = c.String()
	}
	return text.Join(labels, "and")
}

// arrowLines gives a stage's groups a line each, numbered as its picture numbers them.
func arrowLines(stage []pokemon.Step) string {
	if len(stage) == 0 {
		return "Already there"
	}
	var lines []string
	all := groups(stage)
	for i, group := range all {
		var words []string
		if len(all) > 1 {
			words = append(words, fmt.Sprintf("%d)", i+1))
		}
		for _, run := range runs(group) {
			words = append(words, text.Runs(games.SolutionOf(movesIn(run))))
			if count := len(slices.DeleteFunc(slices.Clone(run), func(s pokemon.Step) bool { return !pushes(s) })); count == 1 {
				words = append(words, "(push)")
			} else if count > 1 {
				words = append(words, fmt.Sprintf("(%d pushes)", count))
			}
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return strings.Join(lines, "\n")
}

// caption says what a stage does. A lone stage that only goes somewhere needs none.
func (t *trip) caption(p page) string {
	deeds := t.deeds(p.stage)
	if len(p.stage) == 0 || p.count == 1 && len(deeds) == 0 {
		return ""
	}
	end := p.stage[len(p.stage)-1].After
	ending := "end on " + nameOf(t.shown, end.At())
	if end.Fell() {
		ending = "fall at " + end.At().String()
	} else if len(deeds) == 0 {
		ending = t.gait(p.stage) + " to " + nameOf(t.shown, end.At())
	}
	caption := strings.Join(append(deeds, ending), "; ") + "."
	switch {
	case p.count == 1:
		return caption
	case p.index == 0:
		return "first " + caption
	}
	return fmt.Sprintf("from %s: %s", p.stage[0].Before.At(), caption)
}

func (t *trip) deeds(stage []pokemon.Step) (deeds []string) {
	const maxShoves = 4
	shoves := shovesIn(stage)
	if len(shoves) > maxShoves {
		deeds, shoves = append(deeds, "move what the picture marks"), nil
	}
	for _, s := range shoves {
		from, to := s.from(), s.to()
		switch {
		case s.block && from == to:
			deeds = append(deeds, fmt.Sprintf("freeze the block at %s", from))
		case s.block && s.froze:
			deeds = append(deeds, fmt.Sprintf("knock the block at %s to %s, where it freezes", from, to))
		case s.block:
			deeds = append(deeds, fmt.Sprintf("knock the block at %s to %s", from, to))
		case t.shown.Letter(to) == pokemon.Hole:
			deeds = append(deeds, fmt.Sprintf("push the boulder at %s down the hole at %s", from, to))
		case t.wantsBoulder(to):
			deeds = append(deeds, fmt.Sprintf("push the boulder at %s onto the switch at %s", from, to))
		default:
			deeds = append(deeds, fmt.Sprintf("push the boulder at %s to %s", from, to))
		}
	}
	broken := 0
	for _, s := range stage {
		broken += len(s.Removed)
	}
	if broken > 0 {
		deeds = append(deeds, "break "+text.Count(broken, "snowball"))
	}
	return deeds
}

func (t *trip) gait(stage []pokemon.Step) string {
	switch {
	case t.crosses(stage, pokemon.IsArrow):
		return "ride the arrows"
	case t.crosses(stage, func(ground byte) bool { return pokemon.IsSlippery(ground) || ground == pokemon.ThinIce }):
		return "cross the ice"
	}
	return "walk"
}

func (t *trip) crosses(steps []pokemon.Step, is func(ground byte) bool) bool {
	return slices.ContainsFunc(steps, func(s pokemon.Step) bool {
		return slices.ContainsFunc(s.Path, func(c pokemon.Cell) bool { return is(t.groundAt(c)) })
	})
}

// advice is what a player must know before setting out.
func (t *trip) advice(route []pokemon.Step) []string {
	note := t.shown.Note
	if t.request.unsure {
		note = "This way works whichever boulders have dropped."
	}
	var tips []string
	tip := func(applies bool, unlessNoted, words string) {
		if applies && !strings.Contains(strings.ToLower(note), unlessNoted) {
			tips = append(tips, words)
		}
	}
	changes := slices.ContainsFunc(route, func(s pokemon.Step) bool {
		return s.Push != nil || s.Removed != nil || s.After.Letter(s.After.At()) == pokemon.Cracked
	})
	tip(slices.ContainsFunc(route, pushes), "where you stand", "A push is one press, and leaves you where you stand.")
	tip(changes && !t.isTyped(), " back", "Leaving the floor puts everything back, except what has dropped.")
	tip(t.shown.Versions.Meets(pokemon.Versions{"Gold", "Silver", "Crystal"}), "tap", "On land, a short tap only turns you.")
	tip(t.hasTrainers() && !strings.Contains(note, "spots you"), "unbeaten", "An unbeaten trainer can walk into the way.")
	if t.opening.Letter(t.opening.At()) == pokemon.ThinIce {
		tips = append(tips, "The thin ice under you is taken to be whole.")
	}
	return nonEmpty(note, strings.Join(tips, " "))
}

func (t *trip) hasTrainers() bool {
	hasThem := func(kind string) bool { return strings.Contains(t.shown.Place, kind) }
	return slices.ContainsFunc([]string{"Gym", "Rocket", "Victory Road", "next-to-last"}, hasThem) && !strings.Contains(t.shown.Note, "never leave")
}

// lastPress is the press that takes a door, which no route counts.
func (t *trip) lastPress(route []pokemon.Step) string {
	if len(route) == 0 {
		return ""
	}
	l, _ := landmarkAt(t.shown, route[len(route)-1].After.At())
	switch onDS := t.shown.Versions.Meets(pokemon.Versions{"Platinum", "HeartGold"}); {
	case l.IsExit() && l.Press != "":
		return "Then press " + l.Press + " once more to go through."
	case l.Kind == pokemon.Door, l.Kind == pokemon.Ladder && onDS:
		return "It may take one more press to go through."
	}
	return ""
}

// confirmation says how far the trip is known to work in the game itself.
func (t *trip) confirmation() string {
	if t.isTyped() {
		return ""
	}
	r := t.request
	asInAtlas := t.known != nil && t.known.From == t.entered && r.to == "" && len(r.dropped)+len(r.after) == 0 && !r.trainer && !r.unsure
	switch {
	case asInAtlas && t.known.Checked.Played():
		return "This trip was played in the running game."
	case asInAtlas && t.known.Checked.Compared() != "":
		return "Not played in the running game, but " + t.known.Checked.Compared() + "."
	case slices.ContainsFunc(t.shown.Trips, func(other pokemon.Trip) bool { return other.Checked.Played() }):
		return "This trip was not played in the running game, but others on this floor were."
	}
	return "Not played in the running game: the floor and its rules were read from its data and code."
}
