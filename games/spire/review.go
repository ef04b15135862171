package spire

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/spire"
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

// played is what a run file tells of the way through the maps.
type played struct {
	walked     []string // each act's room letters
	hadBoots   bool
	bootsFloor int    // 0 if it is not known
	mode       string // empty for a standard run
}

func (p *played) text(run spire.Run) string {
	// Each act ends in a slash, so that a run of no rooms has a value too.
	line := fmt.Sprintf("seed:%s ascension:%d act:%d %s:%s/", run.Seed, run.Ascension, run.Act, walkedLabel, strings.Join(p.walked, "/"))
	if p.hadBoots {
		line += fmt.Sprintf(" %s:%d", bootsLabel, p.bootsFloor)
	}
	if p.mode != "" {
		line += " " + modeLabel + ":" + p.mode
	}
	return line
}

func (p *played) charges() int {
	if p.hadBoots {
		return bootsCharges
	}
	return 0
}

// A review is a run that was played, found on its maps and compared with the best routes.
type review struct {
	puzzle
	findings
}

// findings are a review's acts. If no path fits, they have only their maps and letters.
type findings struct {
	Acts   []actReview
	Walked spire.Tally // in all the acts
	Misfit int         // the first floor that no path reaches, or 0 if one fits
}

// An actReview is what was walked in one act, beside the best route with as many flights.
type actReview struct {
	match
	Letters string
	Best    spire.Route
}

func (a actReview) met(kind spire.Kind) int { return strings.Count(a.Letters, string(kind)) }

// bestSoFar counts the best route's elites on the floors that the player reached.
func (a actReview) bestSoFar() int { return spire.Count(a.Best.Steps[:len(a.Letters)]...).Elites }

// solveReview says whether a path fits.
func solveReview(ctx context.Context, p puzzle, job games.Job) (result games.Result[details], err error) {
	if len(job.Moves) > 0 {
		return result, solvers.Invalid("a run file has its own moves; leave out %s", movesOption)
	}
	f, run, spare := &result.Details.Findings, p.run, p.played.charges()
	for i, letters := range p.played.walked {
		run.Act = i + 1
		start := now(run)
		found := matchPaths(start.Map, letters, spare, p.played.bootsFloor)
		// Only act 3 can be left early for its boss, through the Secret Portal.
		if leftEarly := len(letters) < actRows && run.Act < len(p.played.walked); f.Misfit == 0 && (found.Paths == 0 || leftEarly) {
			f.Misfit = start.Room.Floor + 1 + len(found.Rooms)
		}
		a := actReview{match: match{Flights: found.Flights}, Letters: letters, Best: spire.Route{From: start}}
		f.Acts, f.Walked.Flights = append(f.Acts, a), f.Walked.Flights+a.Flights
		f.Walked.Elites, f.Walked.RestSites = f.Walked.Elites+a.met(spire.Elite), f.Walked.RestSites+a.met(spire.RestSite)
		spare -= found.Flights
	}
	if result.Solved = f.Misfit == 0; !result.Solved {
		return result, ctx.Err()
	}
	for i := range f.Acts {
		a := &f.Acts[i]
		// An act may have had its own fewest flights, and any that no act needed.
		a.match = matchPaths(a.Best.From.Map, a.Letters, a.Flights+spare, p.played.bootsFloor)
		run.Act, run.Charges = i+1, a.Flights
		best, err := spire.Solve(ctx, run)
		if err != nil {
			return result, err
		}
		a.Best = best.Routes[0]
		for y := range a.Rooms {
			if room, _ := a.certain(y); room.Burning {
				run.Key = spire.KeyHeld
			}
		}
	}
	return result, nil
}

func (r review) print() string { return printed(r.describe()) }

func (r review) view() games.View { return games.View{Description: r.describe(), Links: r.links()} }

func (r review) describe() games.Description {
	settings := fmt.Sprintf("Seed %s (%d), ascension %d.", r.run.Seed, int64(r.run.Seed), r.run.Ascension)
	if r.Misfit > 0 {
		cause := "Early access, daily and custom runs, and mods that change the map, have other maps."
		if r.played.mode != "" {
			cause = "The file is of " + modeNames[r.played.mode] + ", which can have other maps."
		}
		return games.Description{
			Headline: "No path on this seed's maps fits the run",
			Figures:  fmt.Sprintf("The rooms in the file stop fitting at floor %d, so no path is drawn.", r.Misfit),
			Details:  []string{settings, cause},
		}
	}
	d := games.Description{Figures: "One path fits the file. The best routes are proven, with no more flights than yours.", Details: []string{settings}}
	best := 0
	for _, a := range r.Acts {
		best += a.bestSoFar()
		d.Details = append(d.Details, a.describe())
		if a.Paths > 1 {
			d.Figures = "Several paths fit, since the file names only the kinds of room, so only what is certain is drawn. " +
				"The best routes are proven, with no more flights than yours."
		}
	}
	d.Headline = fmt.Sprintf("You met %s; the best routes meet %d on the same floors", text.Count(r.Walked.Elites, "elite"), best)
	if r.Acts[0].Letters == "" {
		d.Headline, d.Figures = "The file has no rooms walked", "The best route is proven."
	}
	if r.played.mode != "" {
		d.Details = append(d.Details, "The file is of "+modeNames[r.played.mode]+", which can have other maps, so it may fit by chance.")
	}
	return d
}

func (a actReview) describe() string {
	flights := "no flight needed"
	if a.Flights > 0 {
		flights = "at least " + text.Count(a.Flights, "flight")
	}
	best, from := spire.Count(a.Best.Steps...), a.Best.From
	var end, whole string
	if len(a.Letters) < actRows {
		end, whole = fmt.Sprintf(", to floor %d", from.Room.Floor+len(a.Letters)), " in the whole act"
	}
	line := fmt.Sprintf("Act %d%s: %s, %s, %s. Best: %s, %s%s", from.Map.Act, end, text.Count(a.met(spire.Elite), "elite"), text.Count(a.met(spire.RestSite), "rest site"),
		flights, text.Count(best.Elites, "elite"), text.Count(best.RestSites, "rest site"), whole)
	if a.Paths == 1 {
		return line + "."
	}
	certain := len(slices.DeleteFunc(slices.Clone(a.Rooms), func(rooms []spire.Room) bool { return len(rooms) != 1 }))
	return fmt.Sprintf("%s. %s fit, and agree on %d of %s.", line, text.Count(a.Paths, "path"), certain, text.Count(len(a.Rooms), "room"))
}

// links lead to the run's other acts, and to plans for the one that is shown.
func (r review) links() games.Links {
	var others []games.Link
	for i := range r.Acts {
		if other := r.puzzle; i+1 != r.run.Act {
			other.run.Act = i + 1
			link := actLink(i+1, games.Query{Game: gameName, Text: other.String()})
			link.Primary = i == r.run.Act
			others = append(others, link)
		}
	}
	fresh := r.run
	fresh.Charges = r.played.charges()
	return games.Links{Buttons: inRows(others, wishLinks(fresh, false))}
}
