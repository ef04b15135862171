package pokemon

import (
	_ "embed"
	"slices"
	"strings"

	"hintline/games/internal/input"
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

var tips = input.EmbeddedJSON[[]tip](tipsFile)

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

// lastPress is what it takes to go through a way, which no route counts.
func lastPress(s stage) string {
	switch way := s.last().Way; {
	case way == nil:
		return ""
	case way.Say != "":
		return way.Say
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
	visits   map[string]int // stages so far, by floor
	strength bool           // has been started since coming to the floor
}

func newNarrator(p plan) *narrator {
	return &narrator{plan: p, told: map[string]bool{}, visits: map[string]int{}}
}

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
			lines = append(lines, n.once("(A) "+tip("use"))...)
		case mark == "note":
			lines = append(lines, "Note: "+step.Trigger.Say)
		case mark != "" && !step.Stopped:
			lines = append(lines, n.once("("+mark+") "+tip("field move"))...)
		case slices.Contains(step.Skills, pokemon.MachBike) || step.Stopped:
			lines = append(lines, n.once(tip("bike"))...)
		}
		if step.Trigger != nil && step.Trigger.By != pokemon.ByUse && !hasNote(step) {
			lines = append(lines, n.once(step.Trigger.Say)...)
		}
	}
	if way := s.last().Way; way != nil && way.Press+way.Say != "" {
		lines = append(lines, lastPress(s))
	} else if goal := s.from.Puzzle().Goal(); way == nil && index == len(n.stages)-1 && goal.To != nil {
		target, _ := landmarkAt(s.from.Floor(), *goal.To)
		lines = append(lines, target.Say)
	}
	n.strength = n.strength && !s.last().Arrived
	return slices.Compact(nonEmpty(lines...))
}

// useful returns as much of the notes on the place and the floor as fits some number of words.
// What does not fit waits for the next stage on that floor.
func (n *narrator) useful(index, room int) (fitting []string) {
	const patience = 2 // stages
	s := n.stages[index]
	floor := s.from.Floor()
	// Notes are written for a first visit, and for the way that most people go. Otherwise only those on hazards hold.
	goal, facts := n.from.Puzzle().Goal(), s.from.Facts()
	isUsual := n.place == nil || n.place.Journeys[0].To == pokemon.Spot{Floor: goal.Floor, At: *goal.To} && n.visits[floor.ID] < patience &&
		!slices.ContainsFunc(floor.Changes, func(c pokemon.Change) bool { return facts.Hold(c.When) && !pokemon.Facts{}.Hold(c.When) })
	n.visits[floor.ID]++
	notes := sentencesOf(floor.Note)
	if n.place != nil && len(n.place.Floors) == 1 {
		notes = sentencesOf(n.place.Note)
	} else if n.place != nil && index == 0 {
		notes = slices.Concat(sentencesOf(n.place.Note), notes)
	}
	notes = slices.DeleteFunc(notes, func(s string) bool {
		return n.place != nil && superseded().MatchString(s) || !isUsual && !onHazards().MatchString(s)
	})
	if index == 0 {
		notes = append(notes, tipFor("start", floor, ""))
	}
	if way := s.last().Way; way != nil && way.Press+way.Say == "" {
		notes = slices.Insert(notes, 0, lastPress(s))
	}
	if s.last().Way != nil && s.end().At() == s.from.At() {
		notes = slices.Insert(notes, 0, tipFor("turn back", floor, ""))
	}
	for _, note := range nonEmpty(notes...) {
		if n.repeats(note) {
			continue
		}
		if room -= countWords(note); room < 0 {
			break
		}
		fitting = append(fitting, n.once(note)...)
	}
	return fitting
}

// repeats reports whether a note was told, perhaps in other words: a place's and a floor's often open with the same clause.
func (n *narrator) repeats(note string) bool {
	opening, _, _ := strings.Cut(note, ", ")
	for told := range n.told {
		if strings.HasPrefix(told, strings.TrimSuffix(note, ".")) || strings.HasPrefix(told, opening+", but") {
			return true
		}
	}
	return false
}

var (
	// A sentence ends at a full stop that is not a short title's, such as Mt. or Co.
	sentenceEnd = input.Pattern(`(?:\b(?:Mt|Mr|Co)\.|([.!?])) \p{Lu}`)
	refersBack  = input.Pattern(`^(?:Then|They|That|With it|Those|Teach it)\b|until then|that press`)

	onHazards = input.Pattern(`(?i)is dark|^dark|in the dark|unbeaten|spots you|walks? about|wander|patrol|invisible|steps\.`)

	// The stages say these things themselves, where they are needed.
	superseded = input.Pattern(`(?i)^(?:to (?:take|use) (?:the|a) pad|to start surfing|use strength first|strength must be started|` +
		`the boulders need strength, a push|you need (?:surf|strength|cut|rock smash)[^:;]{0,36}$)|floor alone|Mach Bike at full|^Ride each|back on the bike|^Routes suppose|put the .* back before`)
)

// sentencesOf keeps a sentence that refers back with the one before.
func sentencesOf(note string) (sentences []string) {
	note = strings.ReplaceAll(note, "; the grid shows them at their posts", "")
	for sentence := range strings.SplitSeq(sentenceEnd().ReplaceAllStringFunc(note, func(end string) string {
		if end[0] == 'M' || end[0] == 'C' {
			return end
		}
		return strings.Replace(end, " ", "\n", 1)
	}), "\n") {
		if last := len(sentences) - 1; last >= 0 && refersBack().MatchString(sentence) {
			sentences[last] += " " + sentence
		} else {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

func countWords(lines ...string) int { return len(strings.Fields(strings.Join(lines, " "))) }
