package spire

import (
	"encoding/json"
	"slices"

	"hintline/solvers"
	"hintline/solvers/spire"
)

// A save is the few members of the first game's .autosave file that a plan needs.
type save struct {
	Seed      json.Number `json:"seed"`
	Ascension int         `json:"ascension_level"`
	Act       int         `json:"act_num"` // absent in early access

	// The act's rooms so far, with the boss as a last one. The file's room_x can be left over from another run.
	PathX []int `json:"path_x"`
	PathY []int `json:"path_y"`

	Relics   []string `json:"relics"`
	Counters []int    `json:"relic_counters"`

	Unlocked bool `json:"is_final_act_on"`
	HasKey   bool `json:"has_emerald_key"`

	Endless    bool     `json:"is_endless_mode"`
	DailyMods  []string `json:"daily_mods"`
	CustomMods []string `json:"custom_mods"`
	Blights    []string `json:"blights"`
}

// sampleSave is of a made-up run, three floors in and with new Wing Boots.
const sampleSave = `{"seed": 673465884448, "ascension_level": 20, "act_num": 1, "path_x": [2, 3, 2], "path_y": [0, 1, 2],
"relics": ["Burning Blood", "WingedGreaves"], "relic_counters": [-1, 3], "is_final_act_on": true, "has_emerald_key": false}`

// mapModifiers change the map.
var mapModifiers = []string{"Elite Swarm", "Uncertain Future", "MimicInfestation"}

// readSave returns the run from the room that the player is in, or after a boss from the next act's entrance.
func readSave(content []byte) (run spire.Run, err error) {
	var s save
	if err := decodeMembers(content, &s); err != nil {
		return run, err
	}
	modifiers, pastMap := slices.Concat(s.DailyMods, s.CustomMods, s.Blights), slices.Contains(s.PathY, actRows)
	switch changer := slices.IndexFunc(modifiers, func(name string) bool { return slices.Contains(mapModifiers, name) }); {
	case s.PathX == nil || s.PathY == nil || len(s.PathX) != len(s.PathY):
		return run, damaged("path")
	case s.Relics == nil:
		return run, damaged("list of relics")
	case s.Act < 1:
		return run, noMap("this save is from early access, whose maps were made in another way and cannot be rebuilt")
	case changer >= 0:
		return run, noMap("this run has the modifier %s, which changes the map, so the map cannot be rebuilt", modifiers[changer])
	case s.Endless && (s.Act > spire.Acts || s.Act == spire.Acts && pastMap):
		return run, noMap("after act 3, Endless mode changes the map, so the map cannot be rebuilt")
	case s.Act > spire.Acts || s.Act == spire.Acts && pastMap:
		return run, noMap("no map lies ahead: this save is past act 3's last choice of route, and %s", finalAct)
	}
	if run, err = seededRun(s.Seed, s.Ascension); err != nil {
		return run, err
	}
	run.Act, run.Charges = s.Act, s.charges()
	if run.FreeFlight = slices.Contains(modifiers, "Flight"); run.FreeFlight {
		run.Charges = spire.MaxCharges
	}
	room, fits := s.follow(now(run).Map, run.FreeFlight)
	switch {
	case !fits:
		return run, noMap("the rooms walked in this save do not fit its seed's map, so a mod, an editor or an early version has changed the map")
	case pastMap:
		run.Act++
	case !room.IsEntrance():
		run.Floor, run.Room = room.Floor, room.Number
	}
	if s.HasKey {
		run.Key = spire.KeyHeld
	} else if !s.Unlocked {
		run.Key = spire.KeyLocked
	}
	return run, nil
}

// charges is the boots' counter, which is negative once they are spent.
func (s save) charges() int {
	switch i := slices.Index(s.Relics, wingBoots); {
	case i < 0:
		return 0
	case i < len(s.Counters):
		return min(max(s.Counters[i], 0), spire.MaxCharges)
	}
	return bootsCharges // an editor added the relic and no counter
}

// follow returns the last room of the path, and whether the path can be walked on a map.
func (s save) follow(m *spire.Map, freeFlight bool) (room spire.Room, fits bool) {
	room = m.Entrance()
	for i, y := range s.PathY {
		if y == actRows {
			break
		}
		next, found := m.At(s.PathX[i], y)
		if !found || y != i || !room.LeadsTo(next) && !freeFlight && !slices.Contains(s.Relics, wingBoots) {
			return room, false
		}
		room = next
	}
	return room, true
}

// seededRun returns the start of a run, from the seed and the ascension of a file of the first game.
func seededRun(seed json.Number, ascension int) (run spire.Run, err error) {
	if run.Seed, err = readSeedNumber(string(seed)); err != nil {
		return run, solvers.Invalid("the file has no seed of 64 bits, so its maps cannot be rebuilt; send it as the game saved it")
	}
	if run.Act, run.Ascension = 1, ascension; ascension < 0 || ascension > spire.MaxAscension {
		return run, solvers.Invalid("the file's ascension is a mod's, whose maps are not known; the game's levels are 0 to %d", spire.MaxAscension)
	}
	return run, nil
}
