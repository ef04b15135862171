package bot

import (
	"slices"
	"strings"
	"testing"
)

func TestASentenceLeadsThroughACave(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	reply := ann.press(ann.dm("stuck in the ice path, pls help").says("Which version"), "Gold / Silver").says("Have you picked up HM07")
	reply = ann.press(reply, "I've only just come in").says("Stage 1 of", "Gold/Silver").shows(aPNG)
	reply = ann.press(reply, "Next").says("Stage 2 of")
	if strings.Count(reply.Text, "Ice Path") != 1 {
		t.Errorf("the place is not named just once:\n%s", reply.Text)
	}
	ann.press(reply, "Back").says("Stage 1 of")
	ann.press(reply, "Animate").shows(aGIF)

	lacking := ann.dm("brycen ice gym").says("no route for Icirrus Gym")
	ann.submit(ann.press(lacking, "Type a floor"), "floor", "S~P~H", "goal", "fill").says("4 moves")
	ann.slash("pokemon").says("Where are you stuck?")
}

func TestAReleasedRinkOffersOtherVersions(t *testing.T) {
	ann := newWorld(t).person("Ann", "")
	rink := ann.dm("/icemaze mahogany gym").says("11 moves", "Gold/Silver/Crystal")
	ann.press(ann.press(rink, "Another version"), "HeartGold / SoulSilver").says("first room")
}

func TestATripCanBePlayed(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	turn := ann.press(ann.slash("pokemon", "map", "fill: all S~P~H"), "Play it")
	ann.types(turn, "R×4").says("4 moves")
}

func TestAGameCompletesItsOwnOptions(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	if got := ann.suggestions("pokemon", "place", "tano"); !slices.Equal(got, []string{"firered-tanoby-key"}) {
		t.Errorf("got %v", got)
	}
	if got := ann.suggestions("pokemon", "place", "e"); len(got) > 25 {
		t.Errorf("%d suggestions are too many", len(got))
	}
}
