package pokemon

import (
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/games/icemaze"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

func TestTypedFloors(t *testing.T) {
	conformance.Cases{
		Canonical: "from: A1\nto: D3\ncrack: all\n~T>+\n#TPv\n.K~~",
		Forms: []string{
			"crack: all\nST>+\n#TPv\n.K~F",
			"crack: all ST>+ #TPv .K~F",
			"st>+\n#tpV\n.k~f\nCrack: ALL",
			"My cave\ncrack: all\n\nS T > +\n# T P v\n. K ~ F\n\nthanks!",
			"crack: all\r\nS,T,>,+\r\n#,T,P,v\r\n.,K,~,F\r\n",
			"```\ncrack: all\nST>+\n#TPv\n.K~F\n```",
			"From: a1\nTo: d 3\ncrack: all\n~T>+\n#TPv\n.K~~",
		},
		Mistakes: [][2]string{
			{"S~P~\n#.x.\n~~~F", `line 2, column 3: "x" is not a cell`},
			{"S~P~\n#..\n~~~F", "line 2, column 1: this row has 3 cells"},
			{"S~P~ #..#\n~~~F", "give each row a line"},
			{"~~P~\n~~~F", "there is no start"},
			{"S~P~\n~~~~", "there is no finish"},
			{"S~PS\n~~~F", "an S at A1 and another at D1"},
			{"crack: all\nS~P~\n~~~F", "there is no thin ice"},
			{"fill: all\nS~P~\n~~~F", "there is no hole"},
			{"fill: 2\nS~PH\n~~~F", `line 1, column 1: "fill: 2" could be`},
			{"S~PH\n~~~F\nyou must fill the hole first", "could be a note or part of the puzzle"},
			{"from: C1\nS~P~\n~~~F", "from is C1, which is a boulder"},
			{"to: E9\nS~P~\n~~~F", "outside the floor"},
			{"version: Gold\nS~P~\n~~~F", "version is for a place of the atlas"},
			{"route: →\nS~P~\n~~~F", "does not win"},
			{"S" + strings.Repeat("~", 64) + "\nF" + strings.Repeat("~", 64), "64 × 64"},
			{"S~F\n" + strings.Repeat("~~~\n", 64), "64 × 64"},
			{"S~F" + strings.Repeat("P", 17), "the limit is 16 boulders"},
			{"place: narnia", "there is no place called"},
			{"place: gold-ice-path-1f\nversion: zelda", "must be a Pokémon game"},
			{"place: gold-ice-path-1f\ntrip: to the moon", "has no trip"},
			{"place: gold-ice-path-1f\ntrip: ladder", "could be any of these"},
			{"place: gold-ice-path-1f\nfrom: A1", "beyond the floor's walls"},
			{"place: gold-ice-path-1f\nfrom: ladder", "could be: north ladder to B1F; south ladder to B1F"},
			{"place: gold-ice-path-1f\nto: the shop", "or one of: door to Route 44"},
			{"place: gold-ice-path-b1f\nto: A1", "to is A1, which is a wall"},
			{"place: gold-ice-path-b1f\nto: R4\ndropped: A1>A2", "must give each boulder's cell"},
			{"place: gold-ice-path-b1f\nto: R4\nafter: →", "move 1 of after cannot be made"},
		},
		IllegalMoves: map[string]string{"←": "does nothing from A1", "→ ↓ ↑": "You fell at B1"},
		Descriptions: map[string]games.Description{
			"fill: all S~P~H": {
				Intro:    []string{"From A1, with a boulder down E1.", "Push the boulder at C1 down the hole at E1; end on C1."},
				Headline: "→×4 (2 pushes)",
				Figures:  "Proven best: 4 moves.",
				Details:  []string{"A push is one press, and leaves you where you stand."},
			},
		},
		Large: hardFloor,
	}.Check(t, Game)
}

func TestAnIceMazeStaysOne(t *testing.T) {
	catalog := games.Catalog{icemaze.Game, Game}
	for input, want := range map[string]*games.Game{
		"S..#\n#..F":                                   icemaze.Game,
		"S.B#\n#H~F\nbreaks: 1":                        icemaze.Game,
		"Pokemon\nS..#\n#..F":                          icemaze.Game,
		"Ice Path, Crystal\nS..#\n#..F":                icemaze.Game,
		"crystal-mahogany-gym":                         icemaze.Game,
		"mahogany gym":                                 Game,
		"pokemon mahogany gym":                         Game,
		"S.T#\n#..F":                                   Game,
		"fill: all\nS~PH":                              Game,
		"mahogany gym soulsilver":                      Game,
		"pokemon ice path":                             Game,
		"/pokemon mahogany gym":                        Game,
		"/pokemon place:ice path version:gold to:HM07": Game,
	} {
		if req, err := catalog.ReadMessage(games.Message{Text: input}); err != nil || req.Game != want {
			t.Errorf("%q: got %+v, %v; want %s", input, req.Puzzle, err, want.Name)
		}
	}
}

func TestEveryRinkLeadsToItsFloor(t *testing.T) {
	catalog := games.Catalog{icemaze.Game, Game}
	for _, preset := range icemaze.Game.Presets {
		req, err := catalog.ReadPreset(preset.Name, nil)
		if err != nil {
			t.Fatal(err)
		}
		links := catalog.View(req, conformance.Solve(t, req)).Links
		place, _, _ := strings.Cut(strings.ReplaceAll(preset.Title, " (", ","), ",")
		title := (&player{T: t, view: games.View{Links: links}}).press("whole-floor").req.Title()
		if name, _, _ := strings.Cut(strings.ReplaceAll(title, " (", ","), ","); !strings.HasPrefix(place, name) {
			t.Errorf("%s leads to %s", preset.Title, title)
		}
		if _, offered := links.Find("version"); offered == containsAny(preset.Title, []string{"Icefall", "Snowpoint"}) {
			t.Errorf("%s offers another version: %t", preset.Title, offered)
		}
	}
}

func TestOptions(t *testing.T) {
	type options = games.Options
	for want, given := range map[string]options{
		"place: gold-ice-path-1f\ntrip: ladder to HM07 Waterfall\nfrom: AL6":       {"place": "GOLD-ice-path-1f", "from": "north ladder", "to": "hm07"},
		"place: crystal-ice-path-b3f\ntrip: to the NeverMeltIce\nfrom: D6":         {"place": "gold-ice-path-b3f", "version": "kristall", "trip": "nevermelt"},
		"place: gsc-mahogany-gym\nversion: Silver\nfrom: C14\nto: F4":              {"place": "gsc-mahogany-gym", "version": "silver", "from": "c14", "to": "pryce"},
		"place: gsc-mahogany-gym\ntrip: from Pryce back to the door\nfrom: F5":     {"place": "gsc-mahogany-gym", "from": "Pryce"},
		"place: crystal-ice-path-b1f\ntrip: to the Iron\nfrom: L28":                {"place": "crystal-ice-path-b1f", "to": "Iron"},
		"place: platinum-snowpoint-gym\nversion: Diamond\nfrom: door\nto: Candice": {"place": "platinum-snowpoint-gym", "version": "diamond", "from": "door", "to": "Candice"},
		"place: ruby-sootopolis-gym\ntrip: first section\nfrom: L23\nto: I13":      {"place": "ruby-sootopolis-gym", "trip": "first", "from": "ladder", "to": "I13"},
	} {
		if got := read(t, "", given).Text(); got != want {
			t.Errorf("%v reads as %q", given, got)
		}
	}
}

func TestTheVersionOptionIsReadAsASentenceIs(t *testing.T) {
	for _, version := range []string{"emerald rom hack", "ruby remake"} {
		req, err := Game.Read("", games.Options{placeKey: "sootopolis gym", versionKey: version})
		if puzzle, isTrip := req.Puzzle.(*trip); err == nil && isTrip {
			t.Errorf("%s is given %s", version, puzzle.title())
		}
	}
}

func TestAFloorAsksIfItIsNotOfEveryVersionNamed(t *testing.T) {
	req := read(t, "", games.Options{placeKey: "gold-ice-path-1f", versionKey: "gen 2", fromKey: "E20"})
	if got := req.View(games.Answer{}).Headline; !strings.HasPrefix(got, "Which version") {
		t.Errorf("a player who may have Crystal gets %q", got)
	}
}

func TestSuggestions(t *testing.T) {
	type options = games.Options
	for _, c := range []struct {
		option string
		given  options
		want   string // the first values
	}{
		{placeKey, options{}, "crystal-burned-tower"},
		{placeKey, options{placeKey: "snow", versionKey: "pt"}, "platinum-snowpoint-gym|platinum-snowpoint-temple"},
		{placeKey, options{placeKey: "eispfad kristall"}, "eispfad kristall|crystal-ice-path"},
		{placeKey, options{placeKey: "gold-ice-path-1f"}, "gold-ice-path-1f"},
		{versionKey, options{placeKey: "Sootopolis Gym"}, "Emerald|Ruby|Sapphire"},
		{versionKey, options{versionKey: "bdsp"}, "Brilliant Diamond/Shining Pearl"},
		{tripKey, options{placeKey: "crystal-ice-path-1f", tripKey: "prot"}, "south ladder to the Protein"},
		{toKey, options{placeKey: "candice platinum", toKey: "can"}, "Candice"},
		{fromKey, options{placeKey: "gold-ice-path-1f", fromKey: "c7"}, "C7"},
		{toKey, options{placeKey: "yellow-silph-co", toKey: "card"}, "5F: Card Key"},
		{tripKey, options{placeKey: "yellow-silph-co", tripKey: "lapr"}, "to Lapras, with the Card Key"},
		{givenKey, options{placeKey: "crystal-ice-path", givenKey: "strength,no"}, "strength,north-boulder"},
	} {
		var values []string
		for _, s := range suggest(c.option, c.given) {
			values = append(values, s.Value)
		}
		if got := strings.Join(values, "|") + "|"; !strings.HasPrefix(got, c.want+"|") {
			t.Errorf("%s with %v: got %s", c.option, c.given, got)
		}
	}
}

func TestPictures(t *testing.T) {
	for _, input := range []string{"candice platinum", "place: emerald-fortree-gym\ntrip: to Winona", "place: heartgold-mahogany-gym-room-1\ntrip: second", "place: firered-rocket-warehouse\nfrom: Y26\nto: Up-Grade", "crack: all #T# STT #T#"} {
		conformance.CheckPictures(t, read(t, input, nil))
	}
}

func TestEveryKindOfTileIsInTheKey(t *testing.T) {
	var keyed string
	for _, kind := range cave {
		keyed += kind.Letters
	}
	for _, entry := range pokemon.Floors() {
		s := newScene(pokemon.FindFloor(entry.ID))
		for c := range wholeFloor(s.floor).Cells() {
			if !isOneOf(s.tile(c), keyed) {
				t.Fatalf("%s has %c at %s, which no key explains", entry.ID, s.tile(c), c)
			}
		}
	}
}

func TestAGateIsDrawnAsItHasBeenTurned(t *testing.T) {
	turns := 0
	for _, step := range ask(t, "place: emerald-fortree-gym\ngiven: none").planned().steps() {
		before, after := sceneAt(step.Before).arms, sceneAt(step.After).arms
		if isTurned := step.Turned != nil; isTurned == slices.Equal(before, after) {
			t.Fatalf("at %s a gate turns: %v, but the picture goes from %v to %v", step.After.At(), isTurned, before, after)
		} else if isTurned {
			turns++
		}
	}
	if turns == 0 {
		t.Error("the route turns no gate")
	}
}

func TestPlay(t *testing.T) {
	runner, req := games.NewRunner(games.RunnerConfig{}), read(t, "place: heartgold-mahogany-gym-room-1\ntrip: second", nil)
	answer := conformance.Solve(t, req)
	if large := read(t, "ice path heartgold", nil); !req.FitsPlay(answer) || large.FitsPlay(conformance.Solve(t, large)) {
		t.Error("a small room must suit play, and a floor too wide for a phone must not")
	}
	for made := range len(answer.Best()) + 1 {
		req.Job.Moves = answer.Best()[:made]
		p, err := runner.Assess(t.Context(), req)
		if err != nil || p.BestScore != 11 || (p.Status == solvers.Won) != (made == 11) {
			t.Fatalf("after %d moves: %+v, %v", made, p, err)
		}
		if !slices.ContainsFunc(p.Choices, func(c games.Choice) bool { return !c.Blocked }) {
			t.Errorf("after %d moves there is no choice", made)
		}
	}
	req = read(t, "fill: all ~~~~ SP~H ~~~~", nil)
	req.Job.Moves = []games.Move{"↑", "→", "↓"}
	if pressed, err := runner.Position(t.Context(), req); err != nil || pressed.Status != solvers.Playing {
		t.Errorf("a press among boulders ran a search: %+v, %v", pressed, err)
	}
	stuck, err := runner.Assess(t.Context(), req)
	if err != nil || stuck.Status != solvers.Lost || !strings.Contains(stuck.Remark, "stuck") {
		t.Errorf("with the boulder against a wall: %+v, %v", stuck, err)
	}
}

func TestAPlayGivesTheRulesOfItsFloor(t *testing.T) {
	for input, want := range map[string]string{
		"wallace in ruby":                      "Step once on each cell of the thin ice ahead, then reach the star. Thin ice cracks under you, and you fall if you step on it again.",
		"place: firered-tanoby-key\ntrip: all": "Push a boulder to every ringed cell. Walk into a boulder to push it one cell; you stay where you stand. A ledge is hopped only one way.",
		"to: D1\nS..H":                         "Fall at the yellow arrow. Ice slides you on.",
	} {
		if got := read(t, input, nil).Goal(); got != want {
			t.Errorf("%q: got %q", input, got)
		}
	}
}
