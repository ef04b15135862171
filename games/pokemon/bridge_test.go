package pokemon

import (
	"testing"

	"hintline/solvers/pokemon"
)

func TestNoBridgeHasMoreLevelsThanTheQuestionOffers(t *testing.T) {
	for _, entry := range pokemon.Floors() {
		floor := pokemon.FindFloor(entry.ID)
		for _, c := range (&pokemon.Floor{Grid: floor.Levels}).CellsWith(pokemon.Bridge) {
			if levels := bridgeLevels(floor, c); len(levels) < 1 || len(levels) > 2 {
				t.Errorf("%s:%s is reached from the levels %q", floor.ID, c, levels)
			}
		}
	}
}

// The rest of a shortest route is a shortest route, so each answer has a known length.
func TestAPlayerAtABridgeIsAskedWhetherOnItOrUnder(t *testing.T) {
	tried := map[string]bool{}
	for _, known := range pokemon.FindPlace("emerald-shoal-cave").Journeys {
		start := ask(t, "place: emerald-shoal-cave\ntrip: "+known.Name)
		for start.isAsked() {
			start.answerFrom(start.req.Puzzle.(*journey).opening)
		}
		steps := start.planned().steps()
		for i, step := range steps {
			truth := step.Before
			key := levelKey(truth)
			if truth.State().Layout.Level == 0 || tried[key] {
				continue
			}
			tried[key] = true
			p := (&player{T: t}).show(start.req).types(spot(truth.Spot()).String()).sees("on the bridge, or under it?")
			for p.isAsked() {
				p.answerFrom(truth)
			}
			if moves := p.followStages(); !truth.WinsBy(moves) || len(moves) != len(steps)-i {
				t.Errorf("%s at %v: got %v", key, truth.Spot(), moves)
			}
		}
	}
	if len(tried) != 2 {
		t.Errorf("the journeys tried only %v", tried)
	}
}

// levelKey is the key of the true answer at a bridge.
func levelKey(truth pokemon.Position) string {
	if levels := bridgeLevels(truth.Floor(), truth.At()); len(levels) > 1 && truth.State().Layout.Level == levels[0] {
		return "level-under"
	}
	return "level-on"
}
