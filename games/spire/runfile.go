package spire

import (
	"encoding/json"
	"slices"
	"strings"

	"hintline/solvers/spire"
)

// A runFile is the few members of a .run file that a review needs.
type runFile struct {
	Seed      json.Number `json:"seed_played"` // the game writes it as a string
	Ascension float64     `json:"ascension_level"`
	Path      []string    `json:"path_taken"`

	Daily   bool   `json:"is_daily"`
	Custom  bool   `json:"is_trial"`
	Endless bool   `json:"is_endless"`
	Build   string `json:"build_version"` // begins with its date
}

// relicHistory tells whether, and from when, a run had Wing Boots.
type relicHistory struct {
	Relics   []string `json:"relics"`
	Obtained []struct {
		Key   string  `json:"key"`
		Floor float64 `json:"floor"`
	} `json:"relics_obtained"`
	Bought       []string  `json:"items_purchased"`
	BoughtFloors []float64 `json:"item_purchase_floors"`
	Events       []struct {
		Lost []string `json:"relics_lost"`
	} `json:"event_choices"`
}

const (
	wingBoots    = "WingedGreaves"
	firstRelease = "2019-01-23" // the end of early access
)

func readRun(content []byte) (p puzzle, err error) {
	var run runFile
	if err := decodeMembers(content, &run); err != nil {
		return p, err
	}
	if p.run, err = seededRun(run.Seed, int(run.Ascension)); err != nil {
		return p, err
	}
	p.played = &played{walked: run.walked(), mode: run.mode()}
	var relics relicHistory
	_ = json.Unmarshal(content, &relics) // what a mod has reshaped is skipped, and the rest is read
	p.played.bootsFloor, p.played.hadBoots = relics.bootsFloor()
	return p, nil
}

// walked returns the room letters of each act that has a map.
func (run runFile) walked() []string {
	var letters []byte
	for _, room := range run.Path {
		switch {
		case room == "BOSS":
			letters = append(letters, '/')
		case len(room) == 1 && roomNames[spire.Kind(room[0])] != "":
			letters = append(letters, room[0])
		default:
			letters = append(letters, byte(spire.Other))
		}
	}
	return splitActs(string(letters))
}

func splitActs(letters string) []string {
	walked := strings.SplitN(letters, "/", spire.Acts+1)
	walked = walked[:min(len(walked), spire.Acts)]
	for len(walked) > 1 && walked[len(walked)-1] == "" {
		walked = walked[:len(walked)-1]
	}
	for i, act := range walked {
		walked[i] = act[:min(len(act), actRows+1)] // one too many is enough to fit no map
	}
	return walked
}

func (run runFile) mode() string {
	switch {
	case run.Daily:
		return dailyMode
	case run.Endless:
		return endlessMode
	case run.Custom:
		return customMode
	case run.Build >= "2017" && run.Build < firstRelease:
		return earlyMode
	}
	return ""
}

// bootsFloor returns the floor on which the run got Wing Boots, or 0 if the file does not say.
func (h relicHistory) bootsFloor() (floor int, had bool) {
	within := func(floor float64) int { return int(min(max(floor, 0), maxFloor)) }
	for _, relic := range h.Obtained {
		if relic.Key == wingBoots {
			return within(relic.Floor), true
		}
	}
	bought := slices.Index(h.Bought, wingBoots)
	if bought >= 0 && len(h.Bought) == len(h.BoughtFloors) {
		return within(h.BoughtFloors[bought]), true
	}
	had = bought >= 0 || h.Relics == nil || slices.Contains(h.Relics, wingBoots)
	for _, event := range h.Events {
		had = had || slices.Contains(event.Lost, wingBoots)
	}
	return 0, had
}
