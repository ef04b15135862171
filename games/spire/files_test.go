package spire

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// steamID is made up. No reply, error or stored text may hold it.
const steamID = "76561190000000042"

// saveJSON returns the sample save with more members, which override its own.
func saveJSON(more string) string {
	return strings.TrimSuffix(sampleSave, "}") + `,"name":"` + steamID + `"` + more + "}"
}

func encoded(plain string) string {
	content := []byte(plain)
	for i := range content {
		content[i] ^= "key"[i%3]
	}
	return base64.StdEncoding.EncodeToString(content)
}

// sequelJSON makes a save of the sequel's second act, with a random map and so many rooms visited, its start among them.
func sequelJSON(random *rand.Rand, visited int, relics string) string {
	types, height := slices.Sorted(maps.Keys(pointKinds)), 13+random.IntN(4)
	columns := []int{1, 3, 5}
	var points []string
	path, at := []string{`{"col":3,"row":0}`}, 3
	for row := 1; row <= height; row++ {
		var above []int
		if row < visited {
			path = append(path, fmt.Sprintf(`{"col":%d,"row":%d}`, at, row))
		}
		next := at
		for _, col := range columns {
			var children []string
			for range 1 + random.IntN(2) {
				to := min(max(col-1+random.IntN(3), 0), spire.Columns-1)
				above, children = append(above, to), append(children, fmt.Sprintf(`{"col":%d,"row":%d}`, to, row+1))
				if col == at {
					next = to
				}
			}
			points = append(points, fmt.Sprintf(`{"coord":{"col":%d,"row":%d},"type":%q,"children":[%s]}`, col, row, types[random.IntN(len(types))], strings.Join(children, ",")))
		}
		columns, at = slices.Compact(slices.Sorted(slices.Values(above))), next
	}
	random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	return fmt.Sprintf(`{"acts":[{"id":"ACT.ONE"},{"saved_map":{"points":[%s]}}],"ascension":4,"current_act_index":1,"map_point_history":[[%s{}],[]],`+
		`"players":[{"net_id":%s,"relics":[%s]}],"rng":{"seed":"7QW2M4XK9B"},"visited_map_coords":[%s]}`,
		strings.Join(points, ","), strings.Repeat("{},", 16), steamID, relics, strings.Join(path[:min(visited, len(path))], ","))
}

func aSequel(visited int, relics, more string) string {
	return strings.TrimSuffix(sequelJSON(rand.New(rand.NewPCG(1, 2)), visited, relics), "}") + more + "}"
}

func TestOnlyWhatThePlanNeedsIsKeptOfASave(t *testing.T) {
	const toTheBoss = `,"path_x":[2,3,2,3,3,2,2,2,2,2,3,3,2,1,1,-1],"path_y":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]`
	for more, want := range map[string]string{
		``:                         "act:1 charges:3 floor:3 room:2",
		`,"relic_counters":[-1,1]`: "act:1 charges:1 floor:3 room:2",
		`,"relic_counters":[1,-2]`: "act:1 charges:0 floor:3 room:2",
		`,"relics":["Anchor"],"rare_relics":["WingedGreaves"]`: "act:1 charges:0 floor:3 room:2",
		`,"has_emerald_key":true`:                              "act:1 charges:3 floor:3 room:2 key:held",
		`,"is_final_act_on":false`:                             "act:1 charges:3 floor:3 room:2 key:locked",
		`,"daily_mods":["Flight"]`:                             "act:1 charges:14 floor:3 room:2 free-flight:true",
		`,"path_x":[],"path_y":[],"room_x":-1,"room_y":15`:     "act:1 charges:3",
		toTheBoss: "act:2 charges:3",
	} {
		for _, file := range []string{saveJSON(more), encoded(saveJSON(more))} {
			if got := send(t, file).Text(); got != "seed:AGCK93XT ascension:20 "+want {
				t.Errorf("%s: got %s, want %s", more, got, want)
			}
		}
	}
	says(t, send(t, string(Game.Samples[0].File())).described(), "Proven best", "from floor 3")
}

func TestTheSequelsSave(t *testing.T) {
	const used = `{"id":"RELIC.WINGED_BOOTS","props":{"ints":[{"name":"TimesUsed","value":1}]}}`
	flown := `,"visited_map_coords":[{"col":3,"row":0},{"col":1,"row":1},{"col":4,"row":2}]`
	for file, want := range map[string]string{
		aSequel(0, "", ""):      "charges:0 first-floor:19",
		aSequel(1, used, ""):    "charges:2 first-floor:19",
		aSequel(2, used, ""):    "charges:2 floor:19 room:2 ",
		aSequel(3, used, flown): "charges:1 floor:20 ",
		aSequel(3, used, flown+`,"map_point_history":[[],[{},{},{}]]`): "charges:2 floor:3 ",
		aSequel(2, "", `,"players":[{"relics":[`+used+`]},{}]`):        "charges:0 floor:19 ",
		aSequel(0, "", `,"modifiers":[{"id":"MODIFIER.FLIGHT"}]`):      "charges:14 free-flight:true ",
	} {
		a := send(t, file)
		says(t, a.Text(), "seed:7QW2M4XK9B ascension:4 act:2 "+want)
		says(t, a.Title()+a.described(), sequelTitle, "Proven best", "only this act's map")
	}
}

func TestASaveIsReadHoweverItIsSaved(t *testing.T) {
	for _, file := range []string{saveJSON(""), encoded(saveJSON("")), aSequel(3, "", "")} {
		want := ask(t, file).Hash()
		for name, spelling := range conformance.Spellings(file) {
			if slices.Contains([]string{"capitals", "small letters", "a phone's keyboard", "no-break spaces"}, name) {
				continue // no longer the game's file
			}
			if got, err := conformance.PastNote(games.Catalog{Game}.Read(spelling, nil)); err != nil || got.Hash() != want {
				t.Errorf("%.20s with %s: %v", file, name, err)
			}
		}
	}
}

func TestASaveThatCannotBePlannedSaysWhy(t *testing.T) {
	for file, want := range map[string]string{
		saveJSON(`,"act_num":4`):                                       "no map lies ahead",
		saveJSON(`,"act_num":3,"path_x":[-1],"path_y":[15]`):           "no map lies ahead",
		saveJSON(`,"act_num":5,"is_endless_mode":true`):                "Endless",
		saveJSON(`,"act_num":0`):                                       "early access",
		saveJSON(`,"daily_mods":["Elite Swarm"]`):                      "Elite Swarm",
		saveJSON(`,"custom_mods":["Uncertain Future"]`):                "Uncertain Future",
		saveJSON(`,"blights":["MimicInfestation"]`):                    "MimicInfestation",
		saveJSON(`,"path_x":[1,3,2]`):                                  "do not fit",
		saveJSON(`,"path_x":[2]`):                                      "path is not",
		saveJSON(`,"seed":1.5e18`):                                     "64 bits",
		saveJSON(`,"ascension_level":` + steamID):                      "levels are 0 to 20",
		saveJSON(`,"act_num":"` + steamID + `"`):                       "act_num is not",
		aSequel(2, "", `,"current_act_index":0`):                       "no map of its act",
		aSequel(2, "", `,"visited_map_coords":[{"col":3,"row":20}]`):   "no map lies ahead",
		aSequel(2, "", `,"visited_map_coords":[{"col":0,"row":1}]`):    "visited rooms",
		strings.Replace(aSequel(2, "", ""), `"row":5}`, `"row":7}`, 1): "damaged",
		strings.Replace(aSequel(2, "", ""), `"elite"`, `null`, 1):      "known kinds",
		`{"unique_id":"` + steamID + `"}`:                              "holds no run",
	} {
		if _, err := (games.Catalog{Game}).Read(file, nil); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), steamID) {
			t.Errorf("%s: got %v, want %q", file[max(0, len(file)-60):], err, want)
		}
	}
}

func TestAPieceOfASaveIsRefusedAndNeverQuoted(t *testing.T) {
	for _, file := range []string{saveJSON(""), encoded(saveJSON("")), aSequel(3, "", "")} {
		for cut := 40; cut < len(file)-40; cut += 1 + len(file)/150 {
			for _, piece := range []string{file[:cut], file[cut:]} {
				if _, err := Game.Read(piece, nil); !errors.As(err, new(*solvers.InputError)) || strings.Contains(err.Error(), steamID) {
					t.Fatalf("%.99s: got %v", piece, err)
				}
			}
		}
	}
}

func TestRealSaves(t *testing.T) {
	var cases []struct {
		File, Seed, Why                      string
		Game, Ascension, Act, Floor, Charges int
		Elites, Room                         *int
		Burning                              bool
	}
	if err := json.Unmarshal(sharedFile(t, "public/spire-saves/index.json"), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("read %d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		req, err := games.Catalog{Game}.ReadMessage(games.Message{File: sharedFile(t, "public/spire-saves/"+c.File)})
		if err != nil || c.Elites == nil {
			cause := map[string]string{"a history": "history file", "a modifie": "changes the map", "early acc": "early ", "no map li": "no map lies ahead"}[fmt.Sprintf("%.9s", c.Why)]
			if err == nil || cause == "" || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: got %v, want %q", c.File, err, c.Why)
			}
			continue
		}
		a := answered(t, req)
		got := a.export(t)
		burning := got.BurningElite != nil && got.BurningElite.Y > a.now().Room.Y
		if got.Seed != c.Seed || got.Ascension != c.Ascension || got.Act != c.Act || got.Charges != c.Charges || *got.Elites != *c.Elites || burning != c.Burning ||
			c.Room == nil && got.Room > 0 || c.Room != nil && (max(got.Room, 1) != *c.Room || got.Floor != c.Floor) || (c.Game == 2) != (a.Title() == sequelTitle) {
			t.Errorf("%s: got %s with %d elites", c.File, a.Text(), *got.Elites)
		}
	}
}

// fuzzFile checks that a file is refused in one line, or else becomes a run that can be shown.
func fuzzFile(t *testing.T, file string) {
	canonical, mine, err := importFile(file)
	if err != nil && (!errors.As(err, new(*solvers.InputError)) || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), steamID)) {
		t.Fatalf("got %q", err)
	}
	if req, err := Game.Read(file, nil); mine && canonical != "" && err == nil {
		checkReadsBack(t, req)
	}
}

func FuzzSave(f *testing.F) {
	f.Add(saveJSON(""), false)
	f.Add(saveJSON(`,"daily_mods":["Flight"],"is_endless_mode":true`), true)
	f.Add(encoded(saveJSON("")), false)
	f.Fuzz(func(t *testing.T, file string, encode bool) {
		if encode {
			file = encoded(file)
		}
		fuzzFile(t, file)
	})
}

func FuzzSequelSave(f *testing.F) {
	f.Add(`{"acts":[{"saved_map":{"points":[{"coord":{"col":1,"row":1},"type":"elite","children":[{"col":2,"row":2}]},{"coord":{"col":2,"row":2},"type":"shop"}]}}],` +
		`"ascension":1,"current_act_index":0,"map_point_history":[[{}]],"modifiers":[{"id":"MODIFIER.FLIGHT"}],"rng":{"seed":"A1"},"visited_map_coords":[{"col":1,"row":1}],` +
		`"players":[{"net_id":` + steamID + `,"relics":[{"id":"RELIC.WINGED_BOOTS","props":{"ints":[{"name":"TimesUsed","value":1}]}}]}]}`)
	f.Fuzz(fuzzFile)
}
