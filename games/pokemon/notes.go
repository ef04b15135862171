package pokemon

import (
	_ "embed"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hintline/solvers/pokemon"
)

// A tip is a rule of the games that a player needs at some kind of step.
type tip struct {
	Cue      string
	Versions pokemon.Versions // if any, it holds only in these
	Places   []string         // if any, only on a floor whose name has one of these
	Unless   string           // what the floor's note would have, if it said the same; alternatives are parted by |
	Text     string
}

//go:embed data/tips.json
var tipsFile []byte

var tips = decodeOnce[[]tip](tipsFile)

func decodeOnce[T any](file []byte) func() T {
	return sync.OnceValue(func() (value T) {
		if err := json.Unmarshal(file, &value); err != nil {
			panic(err) // the file is part of the program
		}
		return value
	})
}

// tipFor returns the first tip with a cue that suits a floor, or "".
func tipFor(cue string, floor *pokemon.Floor, note string) string {
	for _, t := range tips() {
		suits := (t.Versions == nil || t.Versions.Meets(floor.Versions)) && (t.Places == nil || containsAny(floor.Place, t.Places))
		if t.Cue == cue && suits && (t.Unless == "" || !containsAny(strings.ToLower(note), strings.Split(t.Unless, "|"))) {
			return t.Text
		}
	}
	return ""
}

func containsAny(s string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

// lastPress is the press that takes a door, which no route counts.
func lastPress(s stage) string {
	switch way := s.last().Way; {
	case way == nil || way.Say != "":
		return ""
	case way.Press != "":
		return "Then press " + way.Press + " once more to go through."
	case way.Kind == pokemon.Door:
		return tipFor("door", s.from.Floor(), "")
	case way.Kind == pokemon.Ladder:
		return tipFor("stairs", s.from.Floor(), "")
	}
	return ""
}

// A narrator hands out what there is to know as a route goes by, so that each sentence comes once, where it is needed.
type narrator struct {
	plan
	told     map[string]bool
	strength bool // has been started since coming to the floor
}

func newNarrator(p plan) *narrator { return &narrator{plan: p, told: map[string]bool{}} }

// once returns those of some sentences that are new.
func (n *narrator) once(sentences ...string) (fresh []string) {
	for _, sentence := range nonEmpty(sentences...) {
		if !n.told[sentence] {
			n.told[sentence], fresh = true, append(fresh, sentence)
		}
	}
	return fresh
}

// needed returns what a stage cannot be followed without. It must be called for each stage in turn.
func (n *narrator) needed(index int) (lines []string) {
	s := n.stages[index]
	tip := func(cue string) string { return tipFor(cue, s.from.Floor(), "") }
	for _, step := range s.steps {
		switch mark := markOf(step); {
		case pushes(step) && !n.strength:
			n.strength, lines = true, append(append(lines, tip("strength")), n.once(tip("push"))...)
		case mark == "A":
			lines = append(lines, n.once(tip("use"))...)
		case mark == "note":
			lines = append(lines, "Note: "+step.Trigger.Say)
		case mark != "" && !step.Stopped:
			lines = append(lines, n.once(tip("field move"))...)
		}
		if step.Trigger != nil && step.Trigger.By != pokemon.ByUse && !hasNote(step) {
			lines = append(lines, n.once(step.Trigger.Say)...)
		}
	}
	if last := s.last(); last.Way != nil && last.Way.Press != "" {
		lines = append(lines, last.Way.Say, lastPress(s))
	} else if last.Way != nil {
		lines = append(append(lines, last.Way.Say), n.once(lastPress(s))...)
	} else if goal := s.from.Puzzle().Goal(); index == len(n.stages)-1 && goal.To != nil {
		target, _ := landmarkAt(s.from.Floor(), *goal.To)
		lines = append(lines, target.Say)
	}
	n.strength = n.strength && !s.last().Arrived
	return slices.Compact(nonEmpty(lines...))
}

// useful returns as much of the notes on the place and the floor as fits some number of words.
// What does not fit waits for the next stage on that floor.
func (n *narrator) useful(index, room int) (fitting []string) {
	s := n.stages[index]
	floor := s.from.Floor()
	notes := sentencesOf(floor.Note)
	if n.place != nil && len(n.place.Floors) == 1 {
		notes = sentencesOf(n.place.Note)
	} else if n.place != nil && index == 0 {
		notes = append(sentencesOf(n.place.Note)[:1], notes...)
	}
	if index == 0 {
		notes = append(notes, tipFor("start", floor, ""))
	}
	if end := s.end(); s.last().Way != nil && end.At() == s.from.At() {
		notes = slices.Insert(notes, 0, tipFor("turn back", floor, ""))
	}
	for _, note := range nonEmpty(notes...) {
		if n.told[note] || n.place != nil && strings.Contains(note, "floor alone") || saidByStages.MatchString(note) {
			continue
		}
		if room -= countWords(note); room < 0 {
			break
		}
		fitting = append(fitting, n.once(note)...)
	}
	return fitting
}

// saidByStages matches the sentences of notes that a stage's own words say where they are needed.
var saidByStages = regexp.MustCompile(`(?i)^(?:to (?:take|use) (?:the|a) pad|to start surfing|use strength first|strength must be started|the boulders need strength, a push)`)

// sentenceEnd does not take the full stop of a short title, such as Mt. or Co., for one.
var sentenceEnd = regexp.MustCompile(`(?:\b(?:Mt|Mr|Co)\.|([.!?])) \p{Lu}`)

func sentencesOf(note string) (sentences []string) {
	first := 0
	for _, match := range sentenceEnd.FindAllStringSubmatchIndex(note, -1) {
		if end := match[3]; end > 0 {
			sentences, first = append(sentences, note[first:end]), end+1
		}
	}
	return append(sentences, note[first:])
}

func countWords(lines ...string) int { return len(strings.Fields(strings.Join(lines, " "))) }
