package spire

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
)

// The kinds of run whose maps may not be the standard ones.
const (
	dailyMode   = "daily"
	customMode  = "custom"
	endlessMode = "endless"
	earlyMode   = "early-access"
)

var modeNames = map[string]string{
	dailyMode: "a daily run", customMode: "a custom run", endlessMode: "an Endless run", earlyMode: "a run from early access",
}

// A review is a run that was played, to be found on its maps and compared with the best routes.
type review struct {
	seed       seed
	ascension  int
	act        int      // the one that is drawn
	walked     []string // each act's room letters
	hadBoots   bool
	bootsFloor int    // 0 if it is not known
	mode       string // empty for a standard run
}

func (r *review) Text() string {
	// Each act ends in a slash, so that a run of no rooms has a value too.
	line := fmt.Sprintf("seed:%s ascension:%d act:%d %s:%s/", r.seed, r.ascension, r.act, walkedLabel, strings.Join(r.walked, "/"))
	if r.hadBoots {
		line += fmt.Sprintf(" %s:%d", bootsLabel, r.bootsFloor)
	}
	if r.mode != "" {
		line += " " + modeLabel + ":" + r.mode
	}
	return line
}

// Base is the first act's, so that a run counts once.
func (r *review) Base() string { return r.puzzle(1, 0).Base() }

func (r *review) Size() games.Size { return r.puzzle(r.act, 0).Size() }

func (r *review) puzzle(act, charges int) *puzzle {
	return puzzle{seed: r.seed, ascension: r.ascension}.from(act, charges)
}

func (r *review) charges() int {
	if r.hadBoots {
		return defaultCharges
	}
	return 0
}

// An actReview is what was walked in one act, beside the best route with as many flights.
type actReview struct {
	match
	letters string
	walked  tally
	best    route
}

// bestSoFar counts the best route's elites on the floors that the player reached.
func (a actReview) bestSoFar() int {
	return route{steps: a.best.steps[:len(a.letters)]}.total().elites
}

// findings are a review's acts. If no path fits, they have only their maps and letters.
type findings struct {
	acts   []actReview
	misfit int // the first floor that no path reaches, or 0 if one fits
}

func (f findings) walked() (t tally) {
	for _, a := range f.acts {
		t = t.plus(a.walked)
	}
	return t
}

func (r *review) find() (f findings) {
	spare := r.charges()
	for i, letters := range r.walked {
		start := r.puzzle(i+1, 0).Start()
		f.acts = append(f.acts, actReview{letters: letters, best: route{from: start}})
		found := start.match(letters, spare, r.bootsFloor)
		// Only act 3 can be left early for its boss, through the Secret Portal.
		if leftEarly := len(letters) < rows && i < len(r.walked)-1; f.misfit == 0 && (found.paths == 0 || leftEarly) {
			f.misfit = start.floor(len(found.rooms))
		}
		f.acts[i].walked.flights = found.flights
		spare -= found.flights
	}
	if f.misfit > 0 {
		return f
	}
	hasKey := false
	for i := range f.acts {
		a := &f.acts[i]
		// An act may have had its own fewest flights, and any that no act needed.
		a.match = a.best.from.match(a.letters, a.walked.flights+spare, r.bootsFloor)
		for _, letter := range []byte(a.letters) {
			a.walked = a.walked.plus(tallyOf(roomKind(letter)))
		}
		p := r.puzzle(i+1, a.flights)
		a.best.from = p.Start()
		a.best.from.hasKey = hasKey
		a.best.steps, _ = p.planner().bestRoute(a.best.from)
		if p.burning != nil {
			room, certain := a.certain(p.burning.at.y)
			hasKey = hasKey || certain && p.isBurning(room)
		}
	}
	return f
}

// Solve says whether a path fits, and counts what it met.
func (r *review) Solve(ctx context.Context, job games.Job) (games.OldAnswer, error) {
	if len(job.Moves) > 0 {
		return games.OldAnswer{}, solvers.Invalid("a run file has its own moves; leave out %s", movesOption)
	}
	if f := r.find(); f.misfit == 0 {
		return games.OldAnswer{Solved: true, Figures: figures(f.walked())}, ctx.Err()
	}
	return games.OldAnswer{}, ctx.Err()
}

func (r *review) Print(job games.Job, answer games.OldAnswer) string {
	return printed(r.Describe(job, answer))
}

func (r *review) Describe(games.Job, games.OldAnswer) games.Description {
	f := r.find()
	settings := fmt.Sprintf("Seed %s (%s), ascension %d.", r.seed, r.seed.number(), r.ascension)
	if f.misfit > 0 {
		cause := "Early access, daily and custom runs, and mods that change the map, have other maps."
		if r.mode != "" {
			cause = "The file is of " + modeNames[r.mode] + ", which can have other maps."
		}
		return games.Description{
			Headline: "No path on this seed's maps fits the run",
			Figures:  fmt.Sprintf("The rooms in the file stop fitting at floor %d, so no path is drawn.", f.misfit),
			Details:  []string{settings, cause},
		}
	}
	d := games.Description{Figures: "One path fits the file. The best routes are proven, with no more flights than yours.", Details: []string{settings}}
	best := 0
	for _, a := range f.acts {
		best += a.bestSoFar()
		d.Details = append(d.Details, a.describe())
		if a.paths > 1 {
			d.Figures = "Several paths fit, since the file names only the kinds of room, so only what is certain is drawn. " +
				"The best routes are proven, with no more flights than yours."
		}
	}
	d.Headline = fmt.Sprintf("You met %s; the best routes meet %d on the same floors", text.Count(f.walked().elites, "elite"), best)
	if f.acts[0].letters == "" {
		d.Headline, d.Figures = "The file has no rooms walked", "The best route is proven."
	}
	if r.hadBoots {
		whole := puzzle{seed: r.seed, ascension: r.ascension, wholeRun: true}.from(1, defaultCharges)
		most, _ := whole.planner().bestTotal(whole.Start())
		d.Details = append(d.Details, fmt.Sprintf("With Wing Boots from the start, the best whole run has %s.", text.Count(most.elites, "elite")))
	}
	if r.mode != "" {
		d.Details = append(d.Details, "The file is of "+modeNames[r.mode]+", which can have other maps, so it may fit by chance.")
	}
	return d
}

func (a actReview) describe() string {
	flights := "no flight needed"
	if a.flights > 0 {
		flights = "at least " + text.Count(a.flights, "flight")
	}
	best, from := a.best.total(), a.best.from
	line := fmt.Sprintf("Act %d", from.act)
	if len(a.letters) < rows {
		line += fmt.Sprintf(", to floor %d", from.floor(len(a.letters)-1))
	}
	line += fmt.Sprintf(": %s, %s, %s. Best: %s, %s", text.Count(a.walked.elites, "elite"), text.Count(a.walked.rests, "rest site"), flights,
		text.Count(best.elites, "elite"), text.Count(best.rests, "rest site"))
	if len(a.letters) < rows {
		line += " in the whole act"
	}
	if a.paths == 1 {
		return line + "."
	}
	certain := 0
	for y := range a.rooms {
		if _, ok := a.certain(y); ok {
			certain++
		}
	}
	return fmt.Sprintf("%s. %s fit, and agree on %d of %s.", line, text.Count(a.paths, "path"), certain, text.Count(len(a.rooms), "room"))
}

// Links lead to the run's other acts, and to plans for the one that is shown.
func (r *review) Links(games.Job, games.OldAnswer) games.Links {
	var others []games.Link
	for i := range r.walked {
		if other := *r; i+1 != r.act {
			other.act = i + 1
			link := games.LinkTo("act-"+strconv.Itoa(other.act), "Act "+strconv.Itoa(other.act), games.Query{Game: gameName, Text: other.Text()})
			link.Primary = other.act == r.act+1
			others = append(others, link)
		}
	}
	fresh := r.puzzle(r.act, r.charges()).plan(games.Job{}, games.OldAnswer{})
	return games.Links{Buttons: inRows(others, fresh.planLinks())}
}

type jsonReview struct {
	jsonSeed
	Acts []jsonActReview `json:"acts"`
}

type jsonActReview struct {
	jsonMap
	Walked   string     `json:"walked"`
	Paths    int        `json:"paths"`
	Flights  *int       `json:"fewest_flights"`
	Columns  [][]int    `json:"columns"`
	BestPlan *jsonRoute `json:"best"`
}

func (r *review) Export(games.OldAnswer) (map[string]json.RawMessage, error) {
	f := r.find()
	out := jsonReview{jsonSeed: r.puzzle(1, 0).exportSeed()}
	for _, a := range f.acts {
		act := jsonActReview{jsonMap: a.best.exportMap(), Walked: a.letters, Paths: a.paths, Columns: make([][]int, len(a.rooms))}
		if f.misfit == 0 {
			act.Flights, act.BestPlan = &a.flights, new(a.best.export())
		}
		for y, rooms := range a.rooms {
			for _, room := range rooms {
				act.Columns[y] = append(act.Columns[y], room.x)
			}
		}
		out.Acts = append(out.Acts, act)
	}
	return members(out)
}
