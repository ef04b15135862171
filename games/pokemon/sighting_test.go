package pokemon

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/games/internal/vision/places"
	"hintline/internal/testkit/screens"
	"hintline/solvers/pokemon"
)

func send(t *testing.T, words string, file []byte) *player {
	t.Helper()
	req, err := runner.ReadMessage(t.Context(), catalog, games.Message{Text: words, File: file})
	if err != nil {
		t.Fatal(err)
	}
	return (&player{T: t}).show(req)
}

// shot draws a screen. Where no boulders are given, they are as first found.
func shot(t *testing.T, floor, at, boulders, cracked string) []byte {
	drawing, cell := screens.Load(t, floor), screens.Cells(at)[0]
	if drawing.Cracked = screens.Cells(cracked); boulders != "" {
		drawing.Boulders = screens.Cells(boulders)
	}
	return screens.PNG(drawing.At(cell.Row, cell.Column))
}

func (p *player) neverSees(words ...string) *player {
	p.Helper()
	for _, word := range words {
		if strings.Contains(p.words(), word) {
			p.Errorf("%q is in:\n%s", word, p.words())
		}
	}
	return p
}

func TestARoomThatIsWhollyInViewIsSolvedAsItStands(t *testing.T) {
	send(t, "", samplePicture).sees("Read from your picture", "Proven best: 8 moves")
}

func TestBouldersOutOfViewAreAskedAbout(t *testing.T) {
	first := shot(t, "rb-victory-road-1f", "I18", "", "")
	send(t, "", first).sees("?").neverSees("Proven", "Impossible")

	halfway := shot(t, "rb-victory-road-1f", "I18", "J17 O3 C11", "")
	send(t, "", halfway).sees("that your picture does not show").neverSees("Proven", "Impossible").press("disturbed").sees("?")
	p := send(t, "", shot(t, "firered-tanoby-key", "J13", "H3 E5 K5 G10 I10 G11 J11", ""))
	mend, _ := p.link("mend")
	for _, cells := range []string{"H3 A1", "H3 H3", "H3 boulder", "H3 ZZ99", "H3 E5 K5 G10 I10 G11 J11 H9"} {
		if _, err := mend.Follow(games.Options{"cells": cells}); err == nil {
			t.Errorf("the boulders %q were taken", cells)
		}
	}
	p.enter("mend", games.Options{"cells": "H3, E5, K5, F7 J7 F9 j10"}).sees("Proven best").neverSees("reset")
}

func TestAPlayerWhoFollowedOurArrowsGoesOn(t *testing.T) {
	p := ask(t, "place: emerald-sootopolis-gym\ngiven: none")
	var at pokemon.Position
	for _, step := range replay(p.req.Puzzle.(*journey).opening, arrows(p.answer.Best())) {
		if cell := step.After.At(); cell.Row < 10 && cell.Row > 5 && cell.Column == 13 {
			at = step.After
		}
	}
	halfway := shot(t, "emerald-sootopolis-gym", at.At().String(), "", spaced(at.State().Layout.Cracked))
	send(t, "emerald", halfway).sees("drawn whole").press("followed").sees("how you have left").press("on-route").sees("Proven best").neverSees("reset")
	send(t, "emerald", shot(t, "emerald-sootopolis-gym", "D10", "", "I10 H10 G10 F10 E10 D10")).neverSees("drawn whole")
	send(t, "emerald", shot(t, "emerald-sootopolis-gym", "D10", "", "I10 J10 K10 K9 J9 I9 I8 H8 G8 F8 F9 F10 E10 D10")).press("followed").sees("after the reset")
}

func TestALoneBoulderThatHasLeftTheViewIsNotForgotten(t *testing.T) {
	floor := pokemon.FindFloor("gold-union-cave-b1f")
	first := floor.CellsWith(pokemon.Boulder)[0]
	found := places.Place{Floor: floor, Versions: floor.Versions, Placed: true, At: first, Shown: []pokemon.Cell{first}}
	(&player{T: t}).follow(seen("", []places.Place{found}), nil).sees("has left its place")
}

func TestMissingBouldersAreGuessedToBeOnTheSwitchesOutOfView(t *testing.T) {
	send(t, "", shot(t, "firered-tanoby-key", "F11", "F9 I9 J9 G10", "")).sees("as I have drawn them?").press("untouched").sees("Proven best").neverSees("reset")
}

func TestARockOutOfViewMayBeGoneAlready(t *testing.T) {
	floor, at := pokemon.FindFloor("crystal-dark-cave-violet-side"), screens.Cells("D15")[0]
	found := places.Place{Floor: floor, Versions: floor.Versions, Placed: true, At: at, Shown: []pokemon.Cell{at}}
	(&player{T: t}).follow(seen("to route 46", []places.Place{found}), nil).sees("Proven best for what I know", "gone already")
}

func TestARoomThatCannotBeWonIsReset(t *testing.T) {
	send(t, "", shot(t, "gsc-cianwood-gym", "E9", "D7 E7 F7 F2", "")).press("untouched").sees("after the reset")
}

func TestThinIceIsAskedAboutOnlyIfThePlayerCanHaveBeenThere(t *testing.T) {
	const firstRoom = "I18 J18 H19 I19 J19 H20 I20 "
	send(t, "", shot(t, "emerald-sootopolis-gym", "G15", "", firstRoom+"I15 H15 G15")).sees("Proven best").neverSees("reset")
	send(t, "", shot(t, "emerald-sootopolis-gym", "I22", "", "")).sees("Proven best")
}

func TestAGoalBesideAPictureSurvivesCorrections(t *testing.T) {
	file := shot(t, "crystal-ice-path-1f", "O12", "", "")
	send(t, "to the ladder", file).sees("Where to").press("North ladder").sees("O12", "north ladder")
	send(t, "help, how do I get to the north ladder pls", file).sees("O12", "north ladder")
	send(t, "to the protein", file).sees("Protein").press("elsewhere", "same-floor").enter("cell", games.Options{fromKey: "E18"}).sees("E18", "Protein")
	send(t, "from E18 to Q9", file).sees("E18", "Q9")
}

func TestAViewThatFitsSeveralSpotsShowsThem(t *testing.T) {
	floor := pokemon.FindFloor("gsc-mahogany-gym")
	var found []places.Place
	for _, at := range screens.Cells("C12 C13 E16 F16") {
		found = append(found, places.Place{Floor: floor, Versions: floor.Versions, Placed: true, At: at})
	}
	p := (&player{T: t}).follow(seen("", found), nil).sees("each numbered spot")
	if p.req.Question.Draw == nil {
		t.Error("the spots are not drawn")
	}
	p.press("At E16").sees("E16")
	(&player{T: t}).follow(seen("", slices.Repeat(found, places.MaxAlike)), nil).sees("send another")
}

func TestAPlayerOnABridgeIsAsked(t *testing.T) {
	floor := pokemon.FindFloor("emerald-victory-road-1f")
	row := slices.IndexFunc(floor.Levels, func(marks string) bool { return strings.ContainsRune(marks, pokemon.Bridge) })
	at := pokemon.Cell{Row: row, Column: strings.IndexRune(floor.Levels[row], pokemon.Bridge)}
	(&player{T: t}).follow(seen("", []places.Place{{Floor: floor, Versions: floor.Versions, Placed: true, At: at}}), nil).sees("on the bridge, or under it?").press("Under it").sees("from " + at.String())
}

func TestTheReleasesSightingsStillOpen(t *testing.T) {
	ask(t, "seen: emerald-shoal-cave-ice-room@K7 ruby-shoal-cave-ice-room@K7").press("Emerald").sees("Shoal Cave")
}

// A witness plays in a true state, and answers questions about it.
type witness struct {
	*player
	truth pokemon.State
}

// hasRoomOf reports whether the floor is truly as a layout has it.
func (w witness) hasRoomOf(layout *pokemon.Layout) bool {
	same := func(a, b []pokemon.Cell) bool {
		return len(a) == len(b) && !slices.ContainsFunc(a, func(c pokemon.Cell) bool { return !slices.Contains(b, c) })
	}
	return same(layout.Boulders, w.truth.Layout.Boulders) && same(layout.Cracked, w.truth.Layout.Cracked)
}

// reply presses the true answer to the open question.
func (w witness) reply(followed bool) {
	before, _ := guideIn(w.req.Text())
	for _, link := range everyLink(w.view.Links) {
		if link.Fields != nil {
			continue
		}
		query, _ := link.Follow(nil)
		after, layout := guideIn(query.Text)
		switch key := link.Key; {
		case strings.HasPrefix(key, "seen-") && strings.Contains(query.Text, `"`+spot(w.truth.Spot).String()+`"`),
			(key == "on-route" || key == "untouched") && w.hasRoomOf(layout),
			strings.HasPrefix(key, "fact-") && w.isTrue(before, after),
			key == "followed" && followed, key == "disturbed":
			w.follow(query, nil)
			return
		}
	}
	w.Fatalf("there is no true answer to:\n%s", w.words())
}

// guideIn returns the guide in a text, if there is one, and the layout that it supposes.
func guideIn(text string) (g guide, layout *pokemon.Layout) {
	line, _, _ := strings.Cut(strings.TrimPrefix(text, guideKey+": "), "\n")
	if g, _ = readGuide(line, ""); g.Place != "" {
		if j, err := newJourney(g, pokemon.FindPlace(g.Place)); err == nil {
			layout = j.opening.State().Layout
		}
	}
	return g, layout
}

// isTrue reports whether the fact that an answer settles has its true value.
func (w witness) isTrue(before, after guide) bool {
	return !slices.ContainsFunc(before.Unsure, func(name string) bool {
		return !slices.Contains(after.Unsure, name) && after.Facts[name] != w.truth.Facts[name]
	})
}

func TestTrueAnswersLeadFromRealScreenshotsToARouteThatWorks(t *testing.T) {
	if os.Getenv("HINTLINE_SHARED") == "" {
		t.Skip("HINTLINE_SHARED names no folder of reference pictures")
	}
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("HINTLINE_SHARED"), "atlas", "frames-moved", "*", "*.png"))
	if len(paths) == 0 {
		t.Fatal("no pictures were found")
	}
	for i, path := range paths {
		if i%12 != 4 && os.Getenv("HINTLINE_HEAVY") == "" {
			continue
		}
		floor := filepath.Base(filepath.Dir(path))
		t.Run(floor+"/"+filepath.Base(path), func(t *testing.T) {
			file, _ := os.ReadFile(path)
			about, _ := os.ReadFile(strings.TrimSuffix(path, "png") + "json")
			var truth struct {
				At                [2]int
				Boulders, Cracked [][2]int
				Facts             pokemon.Facts
			}
			if err := json.Unmarshal(about, &truth); err != nil {
				t.Fatal(err)
			}
			cells := func(pairs ...[2]int) (cells []pokemon.Cell) {
				for _, pair := range pairs {
					cells = append(cells, pokemon.Cell{Row: pair[0], Column: pair[1]})
				}
				return cells
			}
			layout := &pokemon.Layout{Boulders: cells(truth.Boulders...), Cracked: cells(truth.Cracked...)}
			state := pokemon.State{Spot: pokemon.Spot{Floor: floor, At: cells(truth.At)[0]}, Facts: truth.Facts, Layout: layout}
			for _, followed := range []bool{true, false} {
				version := pokemon.FindFloor(floor).Versions[0]
				if !(witness{send(t, version, file), state}).check(version, followed) {
					break
				}
			}
		})
	}
}

// check answers every question, and replays the route that comes from the true state. A player
// who says that they followed our arrows may have had others, so that is tried both ways.
func (w witness) check(version string, followed bool) (askedIfFollowed bool) {
	if strings.Contains(w.words(), "your picture") && w.req.Question != nil && !strings.Contains(w.req.Text(), w.truth.Floor) { // it shows too little
		w.follow(guideOn(request{version: version}, pokemon.FindFloor(w.truth.Floor)).standingAt(spot(w.truth.Spot)).query(), nil)
		w.Log("the picture was not read, so the cell is typed")
	}
	asked := 0
	for ; w.req.Question != nil || w.view.Asks; asked++ {
		askedIfFollowed = askedIfFollowed || w.offers("followed")
		if w.reply(followed); asked > 12 {
			w.Fatal("the questions do not end")
		}
	}
	j := w.req.Puzzle.(*journey)
	if strings.Contains(w.words(), "after the reset") {
		w.Logf("a reset after %d questions", asked)
		return askedIfFollowed
	}
	state, layout := w.truth, *w.truth.Layout
	layout.Removed = j.opening.State().Layout.Removed // the truth does not list these
	state.Layout, state.Facts = &layout, w.truth.Facts.With(nil)
	for _, skill := range pokemon.Skills {
		state.Facts = state.Facts.With(pokemon.Facts{skill: j.guide.Facts[skill]})
	}
	w.Logf("a route after %d questions", asked)
	if from, err := j.opening.Puzzle().At(state); err != nil || !from.WinsBy(arrows(w.answer.Best())) {
		w.Errorf("this does not replay from the true state (%v):\n%s", err, w.words())
	}
	return askedIfFollowed
}
