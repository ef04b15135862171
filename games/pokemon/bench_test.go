package pokemon

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

func BenchmarkReference(b *testing.B) {
	for name, input := range map[string]string{
		"pokemon-sentence":     "stuck in ice path on soul silver, pls help",
		"pokemon-snowpoint":    "place: platinum-snowpoint-gym\ntrip: to Candice",
		"pokemon-ice-path-b1f": "place: crystal-ice-path-b1f\ntrip: all four boulders into the holes",
		"pokemon-tanoby-key":   "place: firered-tanoby-key\ntrip: all seven boulders on the switches",
	} {
		b.Run(name, func(b *testing.B) { conformance.Measure(b, Game, input) })
	}
}

// BenchmarkTrips reads and solves each of the atlas's trips, within 64 MiB.
func BenchmarkTrips(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		for _, floor := range pokemon.FloorsWithTrips() {
			for _, known := range floor.Trips {
				began := time.Now()
				answer, err := readTrip(b, floor, known.Name).Solve(solvers.WithBudget(b.Context(), solvers.NewBudget(64<<20)))
				if err != nil || answer.Unproven {
					b.Fatalf("%s, %s is not proven: %v", floor.ID, known.Name, err)
				}
				times = append(times, time.Since(began))
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}

// BenchmarkOtherStarts solves each trip from seeded cells of its floor, within the bot's limits.
func BenchmarkOtherStarts(b *testing.B) {
	const startsForATrip = 30
	runner, random := games.NewRunner(games.RunnerConfig{}), rand.New(rand.NewPCG(1, 2))
	var solves, unproven float64
	var slowest time.Duration
	for b.Loop() {
		for _, floor := range pokemon.FloorsWithTrips() {
			starts := slices.DeleteFunc(slices.Concat(floor.CellsWith(pokemon.Land), floor.CellsWith(pokemon.Ice), floor.CellsWith(pokemon.ThinIce)),
				func(c pokemon.Cell) bool { return !floor.Inside(c) })
			for _, known := range slices.Repeat(floor.Trips, startsForATrip) {
				options := games.Options{placeKey: floor.ID, tripKey: known.Name, fromKey: starts[random.IntN(len(starts))].String()}
				began := time.Now()
				result, err := runner.Solve(b.Context(), read(b, "", options))
				if err != nil {
					b.Errorf("%v: %v", options, err)
				}
				if solves, slowest = solves+1, max(slowest, time.Since(began)); result.Unproven {
					unproven++
				}
			}
		}
	}
	b.ReportMetric(solves, "solves")
	b.ReportMetric(unproven, "unproven")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

// BenchmarkPress is a press in a game, halfway through it: the stored puzzle is read, and the position is found and drawn.
func BenchmarkPress(b *testing.B) {
	runner := games.NewRunner(games.RunnerConfig{})
	for _, id := range []string{"firered-tanoby-key", "crystal-ice-path-b1f", "platinum-snowpoint-gym", "ruby-sootopolis-gym", "firered-rocket-warehouse"} {
		b.Run(id, func(b *testing.B) {
			stored := readTrip(b, pokemon.FindFloor(id), pokemon.FindFloor(id).Trips[0].Name)
			route := conformance.Solve(b, stored).Best()
			for b.Loop() {
				req, badText := Game.ReadCanonical(stored.Text())
				req.Job.Moves = route[:len(route)/2]
				at, badMoves := runner.Position(b.Context(), req)
				if _, err := runner.DrawPosition(b.Context(), req, req.Title(), at); errors.Join(badText, badMoves, err) != nil {
					b.Fatal(badText, badMoves, err)
				}
			}
		})
	}
}

// BenchmarkNext is the press for a later stage: the stored guide is read, and its cached answer is worded and drawn.
func BenchmarkNext(b *testing.B) {
	for _, id := range []string{"yellow-silph-co", "firered-victory-road", "emerald-sea-currents"} {
		b.Run(id, func(b *testing.B) {
			place := pokemon.FindPlace(id)
			text := newGuide(place, place.Journeys[0]).String()
			if _, err := runner.Solve(b.Context(), read(b, text, nil)); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				req, badText := Game.ReadCanonical(text)
				req.Job.Page = 3
				answer, unsolved := runner.Solve(b.Context(), req)
				req.View(answer)
				if _, err := runner.Draw(b.Context(), req, answer); errors.Join(badText, unsolved, err) != nil || !answer.Cached {
					b.Fatal(badText, unsolved, err, answer.Cached)
				}
			}
		})
	}
}
