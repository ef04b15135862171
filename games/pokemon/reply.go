package pokemon

import (
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// replyWords is how long a reply may grow, besides its arrows, by notes that could wait.
const replyWords = 58

// A heading is what a reply says of the whole route.
type heading struct {
	question string // the first line
	figures  string

	// These come only with the first stage.
	remark       string
	opening      []string
	confirmation string
}

// describe words the stage that a plan is open at.
func (p plan) describe(h heading) (d games.Description) {
	n := newNarrator(p)
	for i, s := range p.stages[:p.index+1] {
		caption := p.caption(i)
		if floor := floorName(p.place, s.from.Floor()); len(p.stages) > 1 {
			caption = fmt.Sprintf("Stage %d of %d%s: %s", i+1, len(p.stages), inBrackets(floor), caption)
		}
		d = games.Description{Intro: []string{h.question, caption}, Headline: arrowLines(s.steps, true), Figures: h.figures, Details: n.needed(i)}
		if s.resets && len(s.steps) == 0 {
			d.Intro, d.Headline = d.Intro[:1], caption
		}
		if i == 0 {
			d.Intro = nonEmpty(slices.Insert(d.Intro, 1, h.remark)...)
			d.Details, d.Footnote = nonEmpty(slices.Concat(h.opening, d.Details)...), h.confirmation
		}
		if !s.resets {
			room := replyWords - countWords(slices.Concat(d.Intro, d.Details, []string{d.Figures, d.Footnote})...)
			d.Details = append(d.Details, nonEmpty(strings.Join(n.useful(i, room), " "))...)
		}
	}
	return d
}

// figures tells "proven best" from the rest. The scope is what the proof takes for granted.
func figures(solved, unproven bool, moves int, scope, inAll string) string {
	count := text.Count(moves, "move") + inAll
	switch {
	case !solved:
		return "Impossible" + scope + ": no route does what is asked."
	case unproven:
		return "Not proven shortest: " + count + ". It works, but the proof did not finish."
	}
	return "Proven best" + scope + ": " + count + "."
}

func (p plan) inAll() string {
	if len(p.stages) > 1 {
		return " in all"
	}
	return ""
}

func fromHere(job games.Job) string {
	if len(job.Moves) > 0 {
		return " from here"
	}
	return ""
}

func (j *journey) view(a answer) games.View {
	p := j.plan(a)
	if view, asks := j.doubt(a, p); asks {
		view.Links = j.guide.after(0).listening(j.place, view.Links)
		return view
	}
	h := j.heading(a, p)
	view := games.View{Links: j.links(p, a.Job.Moves)}
	switch {
	case len(p.stages) == 0 && j.guide.Room == roomUnknown:
		view.Description = games.Description{
			Intro: []string{h.question}, Headline: "Leave and come back in",
			Figures: "I cannot tell how this room stands, and found no way off it that leads to your goal.",
		}
	case len(p.stages) == 0:
		view.Description = games.Description{Intro: []string{h.question}, Headline: "No way from here", Figures: "Impossible as things stand."}
	case j.isThere(p):
		view.Description = games.Description{Intro: []string{h.question}, Headline: "You are there already", Figures: "Where next?"}
	default:
		view.Description = p.describe(h)
	}
	if entrance, ok := j.usualEntrance(); ok && len(p.stages) == 0 {
		view.Details = []string{"The usual way there begins at " + wordSpot(j.place, j.place.Floor(entrance.Floor), entrance.At) + "."}
	}
	return view
}

// isThere reports whether the start is the goal. A way must still be stepped off and on again.
func (j *journey) isThere(p plan) bool {
	return len(p.stages) > 0 && j.opening.AtGoal() && p.stages[len(p.stages)-1].last().Way == nil
}

// question names the place, the version, the start and the goal.
func (j *journey) question() string {
	g := j.guide
	from := wordSpot(j.place, j.floor(), g.From.At)
	if g.Because == pushedWrong {
		from = "where you are" + inBrackets(floorName(j.place, j.floor()))
	}
	goal, isTask := wordGoal(j.place, g.Journey, g.To, g.Want)
	if isTask {
		return titleOf(j.place.PlaceEntry) + ", from " + from + ": " + goal
	}
	return titleOf(j.place.PlaceEntry) + ": from " + from + " to " + goal
}

func (j *journey) heading(a answer, p plan) heading {
	g, resets := j.guide, a.Details.Reset != nil
	h := heading{question: j.question(), confirmation: j.confirmation(resets)}
	scope := fromHere(a.Job)
	// Whoever shows where they are has walked about the floor already.
	hasWalked := !g.isFirstContact() || slices.Contains([]reason{pointed, seenHere, seenChanged, seenFloor}, g.Because)
	switch {
	case resets:
		scope = " after the reset"
	case len(p.stages) == 0:
		return h
	case len(g.Unsure) > 0 && g.isFirstContact():
		scope += " on a first visit"
	case len(g.Unsure) > 0, hasWalked && p.visit(0).count(clears) > 0:
		scope += " for what I know"
	}
	h.figures = figures(true, a.Unproven || resets && a.Details.Reset.Unproven, len(a.Job.Moves)+len(p.moves), scope, p.inAll())
	if needs := namesOf(p.needs(), func(k skill) string { return k.label }); len(needs) > 0 {
		h.opening = append(h.opening, "You need "+text.Join(needs, "and")+".")
	}
	switch way, _ := landmarkAt(j.floor(), g.From.At); {
	case g.Room == roomUnknown && p.stages[0].count(cracks) > 0:
		h.opening = []string{"I cannot tell which ice is cracked. If you fall sooner, press I fell."}
	case g.Room == roomUnknown && len(p.stages[0].steps) > 0:
		h.opening = []string{"I cannot tell how the room stands, so go round whatever is in the way."}
	case len(p.padsOut) > 0:
		h.opening = []string{"The way out is by " + strings.Join(p.padsOut, ", then ") + ". Use the switches as you need."}
	case resets:
		h.opening = nil
	case way.IsExit() && len(g.history) == 0 && g.isFirstContact() && j.roomQuestion() != "" && p.visit(0).count(disturbs) > 0:
		h.opening = append(h.opening, "Changed anything here? First leave and come back.")
	default:
		h.opening = append(h.opening, p.padList())
	}
	if hasWalked && !resets && p.visit(0).count(clears) > 0 {
		h.opening = append(h.opening, "If a tree or rock is gone already, skip its press.")
	}
	h.remark = remarks[g.Because]
	return h
}

// needs lists the skills that the route uses.
func (p plan) needs() []skill {
	steps := p.steps()
	return slices.DeleteFunc(slices.Clone(skills), func(k skill) bool { return !slices.ContainsFunc(steps, k.isUsedBy) })
}

// confirmation says how far the journey is known to work in the game itself.
func (j *journey) confirmation(resets bool) string {
	g, othersPlayed := j.guide, false
	for _, known := range j.place.Journeys {
		same := spot(known.From) == g.From && spot(known.To) == g.To && sameFacts(known.Want, g.Want) && sameFacts(known.Given, g.Facts)
		if same && g.Layout == nil && !resets {
			return wordConfirmation("journey", known.Checked, false)
		}
		othersPlayed = othersPlayed || known.Checked.Played()
	}
	return wordConfirmation("journey", "read", othersPlayed)
}

func sameFacts(a, b pokemon.Facts) bool { return a.Hold(b) && b.Hold(a) }

func wordConfirmation(what string, checked pokemon.Checked, othersPlayed bool) string {
	switch {
	case checked.Played():
		return "This " + what + " was played in the running game."
	case checked.Compared() != "":
		source, _, _ := strings.Cut(strings.ReplaceAll(checked.Compared(), " (", ":"), ":")
		return "Not played in the running game, but compared with " + source + "."
	case what == "journey" && othersPlayed:
		return "This journey was not played, but others here were."
	case what == "journey":
		return "Not played: read from the game's data and code."
	case othersPlayed:
		return "This trip was not played in the running game, but others on this floor were."
	}
	return "Not played in the running game: the floor and its rules were read from its data and code."
}

func (t *trip) view(a answer) games.View {
	p := t.plan(a)
	if t.asks(a, p) {
		return t.doubt()
	}
	h := heading{question: t.aim(), figures: figures(a.Solved, a.Unproven, len(a.Job.Moves)+len(a.Best()), fromHere(a.Job), p.inAll())}
	if !t.isTyped() {
		h.question, h.remark, h.confirmation = t.question(), remarks[t.request.because], t.confirmation()
	}
	view := games.View{Links: t.links(a, p)}
	switch {
	case !a.Solved:
		view.Description = games.Description{Intro: []string{h.question}, Headline: "No route", Figures: h.figures}
	case t.isTyped():
		view.Description = games.Description{Intro: nonEmpty(h.question, p.printedCaption(p.index)), Headline: arrowLines(p.stage().steps, false), Figures: h.figures}
		if p.index == 0 {
			view.Details = t.advice(p)
		}
	default:
		view.Description = p.describe(h)
	}
	return view
}

// question names the floor, the version, the start and the goal.
func (t *trip) question() string {
	if t.isTyped() {
		return strings.TrimSuffix(t.aim(), ".")
	}
	question := t.title() + ": from " + wordSpot(nil, t.shown, t.opening.At())
	if to := t.goal().To; to != nil {
		question += " to " + wordSpot(nil, t.shown, *to)
	}
	if count := len(t.goal().Boulders); count > 0 {
		question += ", with " + some(count, "boulder") + " in place"
	}
	return question
}

func (t *trip) confirmation() string {
	r, checked := t.request, pokemon.Checked("read")
	if t.known != nil && t.known.From == t.entered && r.to+r.given == "" && len(r.dropped)+len(r.after) == 0 && !r.trainer && !r.unsure {
		checked = t.known.Checked
	}
	return wordConfirmation("trip", checked, slices.ContainsFunc(t.shown.Trips, func(other pokemon.Trip) bool { return other.Checked.Played() }))
}

// A reason is why a player comes to an answer.
type reason string

const (
	wentElsewhere reason = "elsewhere"
	pointed       reason = "pointed" // at where they are, on a map
	wentOn        reason = "went on"
	fell          reason = "fell"
	fellBelow     reason = "fell below"
	pushedWrong   reason = "pushed wrong"
	untouched     reason = "untouched" // the player has said that the room is as it is first found
	seenHere      reason = "seen"
	seenFloor     reason = "seen floor"
	seenOnThinIce reason = "seen on thin ice"
	seenChanged   reason = "seen changed"
	seenTooLittle reason = "seen too little"
	seenNothing   reason = "seen nothing"
	unknownPlace  reason = "unknown place"
)

// remarks open an answer or a question, by its reason.
var remarks = map[reason]string{
	wentElsewhere: "", pointed: "", wentOn: "", fell: "", fellBelow: "", pushedWrong: "", untouched: "",

	seenHere:      "Read from your picture.",
	seenFloor:     "Read from your picture: it shows this floor.",
	seenChanged:   "Read from your picture.",
	seenTooLittle: "Your picture fits too many spots. Take a few steps and send another, or pick the place.",
	seenOnThinIce: "Read from your picture.",
	seenNothing:   "I can read Game Boy and Advance screenshots and maps of the places that I know, and whole ice mazes; not DS screens or photographs.",
	unknownPlace:  "I found no place that I know in your words.",
}
