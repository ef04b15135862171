package pokemon

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
)

func (t *trip) Describe(job games.Job, answer games.OldAnswer) games.Description {
	d := games.Description{Headline: "No route", Figures: t.figures(job, answer, "")}
	if !answer.Solved {
		d.Details = nonEmpty(t.remark(), t.aim(), t.shown.Note)
		return d
	}
	p := t.pageOf(job, answer)
	d.Headline = t.arrowLines(p.stage)
	if p.count > 1 { // the arrows are only this stage's
		d.Figures = fmt.Sprintf("Stage %d of %d. %s", p.index+1, p.count, t.figures(job, answer, " in all"))
	}
	d.Details = nonEmpty(text.Capitalised(t.caption(p)))
	if p.index == 0 {
		d.Details = slices.Concat(nonEmpty(t.remark(), t.aim()), d.Details, t.advice(p.route))
		d.Footnote = t.confirmation()
	}
	if p.isLast() {
		_, then, _ := t.next(job, p.route)
		d.Details = append(d.Details, nonEmpty(t.lastPress(p.route), then)...)
	}
	return d
}

// Print gives every stage.
func (t *trip) Print(job games.Job, answer games.OldAnswer) string {
	if !answer.Solved {
		return "no\n"
	}
	route := t.routeOf(job, answer)
	lines := append(nonEmpty(t.Title(), t.remark(), t.aim(), t.figures(job, answer, "")), t.advice(route)...)
	stages := t.stages(route)
	for i, stage := range stages {
		caption := t.caption(page{stage: stage, index: i, count: len(stages)})
		if len(stages) > 1 {
			caption = fmt.Sprintf("Stage %d of %d. %s", i+1, len(stages), text.Capitalised(caption))
		}
		lines = append(append(lines, ""), nonEmpty(text.Capitalised(caption), t.arrowLines(stage))...)
	}
	if ending := nonEmpty(slices.Concat([]string{t.lastPress(route)}, answer.Notes, []string{t.confirmation()})...); len(ending) > 0 {
		lines = append(append(lines, ""), ending...)
	}
	return strings.Join(lines, "\n") + "\n"
}

// Export says what the question was taken to be.
func (t *trip) Export(games.OldAnswer) (map[string]json.RawMessage, error) {
	members := map[string]string{fromKey: t.place(t.opening).String()}
	if !t.isTyped() {
		members[placeKey] = t.shown.ID
	}
	if t.known != nil {
		members[tripKey] = t.known.Name
	}
	if t.goal.To != nil {
		members[toKey] = t.goal.To.String()
	}
	encoded := map[string]json.RawMessage{}
	for name, value := range members {
		encoded[name], _ = json.Marshal(value) // strings never fail
	}
	return encoded, nil
}

func nonEmpty(lines ...string) []string {
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func (t *trip) figures(job games.Job, answer games.OldAnswer, scope string) string {
	fromHere := ""
	if len(job.Moves) > 0 {
		fromHere = " from here"
	}
	moves := text.Count(answer.Figures[movesName], "move") + scope
	switch {
	case !answer.Solved:
		return "Impossible" + fromHere + ": no route does what is asked."
	case answer.Unproven:
		return "Not proven shortest: " + moves + ". It works, but the proof did not finish."
	}
	return "Proven best" + fromHere + ": " + moves + "."
}

func (t *trip) remark() string {
	remark := remarks[t.order[becauseKey]]
	if t.order[becauseKey] == seenHere {
		remark = fmt.Sprintf("Read from your picture: you are at %s.", t.entered)
		if slices.ContainsFunc(t.tiles, func(t tile) bool { return t.boulder|t.block|t.snowball|t.cracked != never }) {
			remark += " I take it that no boulder has moved and no ice has cracked."
		}
	}
	return remark
}

// aim says what the question was taken to be.
func (t *trip) aim() string {
	var tasks []string
	holes := slices.DeleteFunc(slices.Clone(t.goal.Boulders), func(c atlas.Cell) bool { return t.shown.Letter(c) != atlas.Hole })
	if len(holes) > 0 {
		tasks = append(tasks, "with a boulder down "+listCells(holes, "each hole"))
	}
	if switches := slices.DeleteFunc(slices.Clone(t.goal.Boulders), func(c atlas.Cell) bool { return slices.Contains(holes, c) }); len(switches) > 0 {
		tasks = append(tasks, "with a boulder on "+listCells(switches, "each switch"))
	}
	if len(t.goal.Crack) > 0 {
		tasks = append(tasks, "cracking "+text.Count(len(t.goal.Crack), "cell")+" of thin ice")
	}
	way := "From " + nameOf(t.shown, t.place(t.opening))
	if t.goal.Fall {
		way += " to a fall at " + t.goal.To.String()
	} else if t.goal.To != nil {
		way += " to " + nameOf(t.shown, *t.goal.To)
	}
	return strings.Join(append([]string{way}, tasks...), ", ") + "."
}

func listCells(cells []atlas.Cell, many string) string {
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
func (t *trip) arrowLines(stage []step) string {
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
			words = append(words, text.Runs(movesIn(run)))
			if pushes := len(slices.DeleteFunc(slices.Clone(run), func(s step) bool { return !t.pushes(s) })); pushes == 1 {
				words = append(words, "(push)")
			} else if pushes > 1 {
				words = append(words, fmt.Sprintf("(%d pushes)", pushes))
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
	end := p.stage[len(p.stage)-1].after
	ending := "end on " + nameOf(t.shown, t.place(end))
	if end.fell {
		ending = "fall at " + t.place(end).String()
	} else if len(deeds) == 0 {
		ending = t.gait(p.stage) + " to " + nameOf(t.shown, t.place(end))
	}
	caption := strings.Join(append(deeds, ending), "; ") + "."
	switch {
	case p.count == 1:
		return caption
	case p.index == 0:
		return "first " + caption
	}
	return fmt.Sprintf("from %s: %s", t.place(p.stage[0].before), caption)
}

func (t *trip) deeds(stage []step) (deeds []string) {
	const maxShoves = 4
	shoves := t.shoves(stage)
	if len(shoves) > maxShoves {
		deeds, shoves = append(deeds, "move what the picture marks"), nil
	}
	for _, s := range shoves {
		from, to := t.tiles[s.from()].place, t.tiles[s.to()].place
		switch {
		case s.block && from == to:
			deeds = append(deeds, fmt.Sprintf("freeze the block at %s", from))
		case s.block && s.froze:
			deeds = append(deeds, fmt.Sprintf("knock the block at %s to %s, where it freezes", from, to))
		case s.block:
			deeds = append(deeds, fmt.Sprintf("knock the block at %s to %s", from, to))
		case t.tiles[s.to()].ground == atlas.Hole:
			deeds = append(deeds, fmt.Sprintf("push the boulder at %s down the hole at %s", from, to))
		case t.wantsBoulder(s.to()):
			deeds = append(deeds, fmt.Sprintf("push the boulder at %s onto the switch at %s", from, to))
		default:
			deeds = append(deeds, fmt.Sprintf("push the boulder at %s to %s", from, to))
		}
	}
	broken := 0
	for _, s := range stage {
		broken += len(s.broke)
	}
	if broken > 0 {
		deeds = append(deeds, "break "+text.Count(broken, "snowball"))
	}
	return deeds
}

func (t *trip) gait(stage []step) string {
	switch {
	case t.crosses(stage, isArrow):
		return "ride the arrows"
	case t.crosses(stage, func(ground byte) bool { return isSlippery(ground) || ground == atlas.ThinIce }):
		return "cross the ice"
	}
	return "walk"
}

func (t *trip) crosses(steps []step, is func(ground byte) bool) bool {
	return slices.ContainsFunc(steps, func(s step) bool {
		return slices.ContainsFunc(s.path, func(c cell) bool { return is(t.tiles[c].ground) })
	})
}

// advice is what a player must know before setting out.
func (t *trip) advice(route []step) []string {
	note := t.shown.Note
	if t.order[unsureKey] != "" {
		note = "This way works whichever boulders have dropped."
	}
	var tips []string
	tip := func(applies bool, unlessNoted, words string) {
		if applies && !strings.Contains(strings.ToLower(note), unlessNoted) {
			tips = append(tips, words)
		}
	}
	changes := slices.ContainsFunc(route, func(s step) bool { return s.after.changed })
	tip(slices.ContainsFunc(route, t.pushes), "where you stand", "A push is one press, and leaves you where you stand.")
	tip(changes && !t.isTyped(), " back", "Leaving the floor puts everything back, except what has dropped.")
	tip(t.shown.Versions.Meets(atlas.Versions{"Gold", "Silver", "Crystal"}), "tap", "On land, a short tap only turns you.")
	tip(t.hasTrainers() && !strings.Contains(note, "spots you"), "unbeaten", "An unbeaten trainer can walk into the way.")
	if start := t.tiles[t.opening.at]; start.ground == atlas.ThinIce && !t.opening.layout.has(start.cracked) {
		tips = append(tips, "The thin ice under you is taken to be whole.")
	}
	return nonEmpty(note, strings.Join(tips, " "))
}

func (t *trip) hasTrainers() bool {
	hasThem := func(kind string) bool { return strings.Contains(t.shown.Place, kind) }
	return slices.ContainsFunc([]string{"Gym", "Rocket", "Victory Road", "next-to-last"}, hasThem) && !strings.Contains(t.shown.Note, "never leave")
}

// lastPress is the press that takes a door, which no route counts.
func (t *trip) lastPress(route []step) string {
	if len(route) == 0 {
		return ""
	}
	l, _ := landmarkAt(t.shown, t.place(route[len(route)-1].after))
	switch onDS := t.shown.Versions.Meets(atlas.Versions{"Platinum", "HeartGold"}); {
	case l.IsExit() && l.Press != "":
		return "Then press " + l.Press + " once more to go through."
	case l.Kind == atlas.Door, l.Kind == atlas.Ladder && onDS:
		return "It may take one more press to go through."
	}
	return ""
}

// confirmation says how far the trip is known to work in the game itself.
func (t *trip) confirmation() string {
	if t.isTyped() {
		return ""
	}
	asInAtlas := t.known != nil && t.known.From == t.entered && t.order[toKey]+t.order[droppedKey]+t.order[afterKey]+t.order[trainerKey]+t.order[unsureKey] == ""
	switch {
	case asInAtlas && t.known.Played:
		return "This trip was played in the running game."
	case asInAtlas && t.known.Compared != "":
		return "Not played in the running game, but " + t.known.Compared + "."
	case slices.ContainsFunc(t.shown.Trips, func(other atlas.Trip) bool { return other.Played }):
		return "This trip was not played in the running game, but others on this floor were."
	}
	return "Not played in the running game: the floor and its rules were read from its data and code."
}
