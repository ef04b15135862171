package pokemon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// arrowLines gives a stage's groups a line each, numbered as its picture numbers them.
func arrowLines(steps []pokemon.Step, marked bool) string {
	if len(steps) == 0 {
		return "Already there"
	}
	var lines []string
	all := groups(steps)
	for i, group := range all {
		var words []string
		if len(all) > 1 {
			words = append(words, fmt.Sprintf("%d)", i+1))
		}
		for _, run := range runs(group) {
			first := 0
			for i, s := range run {
				if mark := markOf(s); mark != "" && marked {
					words, first = append(words, wordRun(run[first:i]), s.Move.String()+inBrackets(mark)), i+1
				}
			}
			words = append(words, wordRun(run[first:]))
		}
		lines = append(lines, strings.Join(nonEmpty(words...), " "))
	}
	return strings.Join(lines, "\n")
}

func wordRun(run []pokemon.Step) string {
	words := text.Runs(games.SolutionOf(movesIn(run)))
	switch count := (stage{steps: run}).count(pushes); count {
	case 0:
		return words
	case 1:
		return words + " (push)"
	default:
		return fmt.Sprintf("%s (%d pushes)", words, count)
	}
}

// markOf is the word beside an arrow that is more than a step or a push.
func markOf(s pokemon.Step) string {
	switch {
	case s.Trigger != nil && s.Trigger.By == pokemon.ByUse:
		return "A"
	case hasNote(s):
		return "note"
	case s.Stopped:
		return "stop"
	}
	for _, skill := range skills {
		if skill.mark != "" && slices.Contains(s.Skills, skill.name) {
			return skill.mark
		}
	}
	return ""
}

// hasNote reports whether a player must be told something at a step that is in the middle of a stage.
func hasNote(s pokemon.Step) bool {
	return s.Trigger != nil && s.Trigger.By == pokemon.ByStep && s.Trigger.Say != "" && !setsFacts(s)
}

// caption says what a stage does, naming things as the game does.
func (p plan) caption(index int) string {
	s := p.stages[index]
	deeds := nonEmpty(append(s.deeds(), p.ending(index))...)
	caption := strings.Join(deeds, ", then ")
	if len(deeds) > 2 {
		caption = strings.Join(deeds[:len(deeds)-1], ", ") + ", then " + deeds[len(deeds)-1]
	}
	if caption != "" {
		caption = text.Capitalised(caption) + "."
	}
	if last := s.last(); markOf(last) == "A" {
		return strings.TrimSpace(caption + " " + last.Trigger.Say)
	}
	return caption
}

func (s stage) deeds() (deeds []string) {
	count := func(verb, thing, letters string) {
		n := 0
		for _, step := range s.steps {
			n += len(slices.DeleteFunc(slices.Clone(step.Removed), func(c pokemon.Cell) bool { return !isOneOf(step.Before.Letter(c), letters) }))
		}
		if n > 0 {
			deeds = append(deeds, verb+" "+some(n, thing))
		}
	}
	count("cut", "tree", "C")
	count("smash", "rock", "B")
	count("clear", "whirlpool", "@")
	count("break", "snowball", "Oo")
	if s.count(func(step pokemon.Step) bool { return step.Turned != nil }) > 0 {
		deeds = append(deeds, "push through the gates")
	}
	shoves := shovesIn(s.steps)
	if len(shoves) == 0 {
		return deeds
	}
	last, floor := shoves[len(shoves)-1], s.from.Floor()
	verb, thing, where := "push ", "boulder", ""
	switch hole, named := landmarkAt(floor, last.to()); {
	case last.last.Block:
		verb, thing = "slide into ", "ice block"
	case last.last.Dropped && named:
		where, _, _ = strings.Cut(" down "+called(hole), " to ")
	case last.last.Dropped:
		where = " down the hole"
	case isSwitch(s.from, last.to()):
		where = " onto the switch"
	}
	switch {
	case len(shoves) == 1 && where == "" && !last.last.Block:
		return append(deeds, strings.TrimSpace("push the boulder "+compass(last.from(), last.to())))
	case len(shoves) == 1:
		return append(deeds, verb+"the "+thing+where)
	case where == "":
		return append(deeds, verb+"the marked "+thing+"s")
	}
	return append(deeds, "push the marked boulders, the last one"+where)
}

func some(count int, thing string) string {
	if count == 1 {
		return "the " + thing
	}
	return text.Count(count, thing)
}

// ending says where a stage ends. It is "" where its last push or press of A says that.
func (p plan) ending(index int) string {
	s := p.stages[index]
	last, end, goal := s.last(), s.end(), s.from.Puzzle().Goal()
	floor := end.Floor().Under(s.from.Facts())
	here, named := landmarkAt(floor, end.At())
	switch {
	case s.resets && !last.Arrived:
		return p.wordReset(floor, *goal.To)
	case last.Way != nil && last.Way.IsExit() && end.At() == s.from.At() && len(s.steps) <= 2:
		way, _, _ := strings.Cut(called(*last.Way), " to ")
		return "step off " + way + ", and on again"
	case last.Way != nil:
		return taking(*last.Way)
	case last.Fell && last.Before.Letter(end.At()) == pokemon.Cracked:
		return "fall through the cracked ice, on purpose"
	case last.Fell:
		return "fall through the floor, on purpose"
	case pushes(last), markOf(last) == "A":
		return ""
	case setsFacts(last) && here.Kind == pokemon.Switch:
		times := s.count(func(step pokemon.Step) bool { return step.Trigger != nil && step.Trigger.At == end.At() })
		return "step on " + called(here) + []string{"", "", " twice", " three times"}[min(times, 3)]
	case len(floor.Gates) > 0 && s.count(cracks) > 0:
		return "step once on each cell of thin ice, in this order"
	case index == len(p.stages)-1 && goal.To != nil:
		if here, named = landmarkAt(floor, *goal.To); !named {
			here, named = landmarkBeside(floor, *goal.To)
		}
		if !named {
			return s.gait() + " to the star"
		}
	case !named || here.IsWay():
		return strings.Join(nonEmpty(s.gait(), compass(s.from.At(), end.At()), "to the yellow square"), " ")
	}
	return s.gait() + " to " + called(here)
}

func taking(way pokemon.Landmark) string {
	switch {
	case way.Kind == pokemon.Drop:
		return "drop down " + called(way)
	case way.Kind == pokemon.Pad && way.Say != "": // a scene that moves the player
		return "walk to " + called(way)
	}
	return "take " + called(way)
}

func (p plan) wordReset(floor *pokemon.Floor, to pokemon.Cell) string {
	switch way, ok := landmarkAt(floor, to); {
	case !ok:
		return "fall through the ice on purpose, to reset it"
	case leadsWithin(p.place, way):
		return taking(way) + ", to reset this floor"
	default:
		return "go out by " + called(way) + " and come back in, to reset the room"
	}
}

func (s stage) gait() string {
	crosses := func(is func(at pokemon.Position, c pokemon.Cell) bool) bool {
		return s.count(func(step pokemon.Step) bool {
			return slices.ContainsFunc(step.Path, func(c pokemon.Cell) bool { return is(step.Before, c) })
		}) > 0
	}
	has := func(letters string) bool {
		return crosses(func(at pokemon.Position, c pokemon.Cell) bool { return isOneOf(at.Letter(c), letters) })
	}
	switch {
	case has(pokemon.Arrows) && s.from.Floor().Currents:
		return "ride the currents"
	case has(pokemon.Arrows):
		return "ride the arrows"
	case has(".Tc" + pokemon.Slopes):
		return "cross the ice"
	case crosses(pokemon.Position.IsWater):
		return "surf"
	case s.from.Facts()[pokemon.MachBike] > 0:
		return "ride"
	}
	return "walk"
}

func isOneOf(letter byte, letters string) bool { return strings.IndexByte(letters, letter) >= 0 }

// pads names the pads that the stages take.
func (p plan) pads() (names []string) {
	for _, s := range p.steps() {
		if s.Way != nil && s.Arrived && strings.Contains(s.Way.Name, "pad") {
			names = append(names, called(*s.Way))
		}
	}
	return names
}

// padList is the way through a maze of pads as a friend would tell it. It is "" where the pads alone would not get there.
func (p plan) padList() string {
	route, pads := stage{steps: p.steps()}, p.pads()
	stepsOnSwitch := func(s pokemon.Step) bool { return setsFacts(s) && s.Trigger.By == pokemon.ByStep }
	if len(pads) < 3 || 3*len(pads) < 2*route.count(func(s pokemon.Step) bool { return s.Arrived }) || route.count(stepsOnSwitch) > 0 {
		return ""
	}
	for i, name := range pads {
		which, where, _ := strings.Cut(strings.TrimPrefix(name, "the "), "pad")
		pads[i] = strings.TrimSpace(cmp.Or(which, where))
	}
	return "The pads in turn: " + strings.Join(pads, "; ") + "."
}

// labelledCaption says what a stage does by the labels of cells, for a typed floor and for the
// command line. A lone stage that only goes somewhere needs none.
func (p plan) labelledCaption(index int) string {
	s := p.stages[index]
	deeds := s.labelledDeeds()
	if len(s.steps) == 0 || len(p.stages) == 1 && len(deeds) == 0 {
		return ""
	}
	end := labelOf(s.from.Floor().Under(s.from.Facts()), s.end().At())
	ending := "end on " + end
	if s.end().Fell() {
		ending = "fall at " + s.end().At().String()
	} else if len(deeds) == 0 {
		ending = s.gait() + " to " + end
	}
	caption := strings.Join(append(deeds, ending), "; ") + "."
	switch {
	case len(p.stages) == 1:
		return text.Capitalised(caption)
	case index == 0:
		return "First " + caption
	}
	return fmt.Sprintf("From %s: %s", s.from.At(), caption)
}

func (s stage) labelledDeeds() (deeds []string) {
	const maxShoves = 4
	shoves := shovesIn(s.steps)
	if len(shoves) > maxShoves {
		deeds, shoves = append(deeds, "move what the picture marks"), nil
	}
	for _, shove := range shoves {
		format := "push the boulder at %s to %s"
		switch {
		case shove.last.Block && shove.from() == shove.to():
			format = "freeze the block at %[2]s"
		case shove.last.Froze:
			format = "knock the block at %s to %s, where it freezes"
		case shove.last.Block:
			format = "knock the block at %s to %s"
		case shove.last.Dropped:
			format = "push the boulder at %s down the hole at %s"
		case isSwitch(s.from, shove.to()):
			format = "push the boulder at %s onto the switch at %s"
		}
		deeds = append(deeds, fmt.Sprintf(format, shove.from(), shove.to()))
	}
	broken := 0
	for _, step := range s.steps {
		if !clears(step) {
			broken += len(step.Removed)
		}
	}
	if broken > 0 {
		deeds = append(deeds, "break "+text.Count(broken, "snowball"))
	}
	return deeds
}
