package pokemon

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/pokemon"
)

func follow(t *testing.T, links games.Links, key string, entered games.Options) games.Request {
	t.Helper()
	link, ok := links.Find(key)
	if !ok {
		t.Fatalf("there is no link %q among %+v", key, links)
	}
	query, err := link.Follow(entered)
	if err != nil {
		t.Fatal(err)
	}
	req, err := games.Catalog{Game}.ReadQuery(query)
	if err != nil {
		t.Fatalf("%s leads to %q: %v", key, query.Text, err)
	}
	return req
}

// A player presses the links under answers, which it keeps as the bot's cache does.
type player struct {
	*testing.T
	req    games.Request
	answer games.Answer
}

var answers = map[string]games.Answer{}

func ask(t *testing.T, words string) *player {
	p := &player{T: t}
	return p.show(read(t, words, nil))
}

func (p *player) show(req games.Request) *player {
	p.Helper()
	p.req, p.answer = req, games.Answer{}
	if stored, err := Game.ReadCanonical(req.Text()); err != nil || stored.Text() != req.Text() {
		p.Fatalf("%q does not read back: %v", req.Text(), err)
	}
	if req.Question == nil {
		if _, ok := answers[req.Hash()]; !ok {
			answers[req.Hash()] = conformance.Solve(p, req)
		}
		p.answer = answers[req.Hash()]
	}
	checkLinks(p.T, p.links())
	return p
}

func (p *player) links() games.Links {
	return p.req.View(p.answer).Links
}

func (p *player) press(keys ...string) *player {
	p.Helper()
	for _, key := range keys {
		p.show(follow(p.T, p.links(), key, nil))
	}
	return p
}

func (p *player) words() string {
	d := p.req.View(p.answer)
	return strings.Join(slices.Concat([]string{p.req.Title(), d.Headline, d.Figures}, d.Details, []string{d.Footnote}), "\n")
}

func (p *player) sees(wants ...string) *player {
	p.Helper()
	for _, want := range wants {
		if !strings.Contains(p.words(), want) {
			p.Errorf("%q is not in:\n%s", want, p.words())
		}
	}
	return p
}

// pressNext presses Next for as long as there is one, and returns where each trip ended.
func (p *player) pressNext() (ends []string) {
	p.Helper()
	var shown []games.Move
	for range 200 {
		puzzle, ok := p.req.Puzzle.(*trip)
		if !ok && strings.Contains(p.words(), "Where to?") {
			return ends
		} else if !p.answer.Solved {
			p.Errorf("after %v, Next led to:\n%s\n%s", ends, p.req.Text(), p.words())
			return ends
		}
		page := pageOf(answer{Puzzle: puzzle, Job: p.req.Job, Result: games.Result[*detour]{Outcome: p.answer.Outcome}})
		if shown = append(shown, games.SolutionOf(movesIn(page.stage))...); page.isLast() {
			if !slices.Equal(shown, p.answer.Solutions[0]) {
				p.Errorf("the stages of %q give %v", puzzle, shown)
			}
			ends, shown = append(ends, puzzle.shown.ID+" "+games.After(puzzle, shown).At().String()), nil
		}
		if _, ok := p.links().Find("next"); !ok {
			return ends
		}
		p.press("next")
	}
	p.Fatalf("Next never ends: %v", ends)
	return nil
}

// checkLinks holds links to Discord's limits, leaving room for the bot's own buttons.
func checkLinks(t *testing.T, links games.Links) {
	t.Helper()
	every := slices.Clone(links.Buttons)
	for _, menu := range links.Menus {
		if every = append(every, menu.Links...); len(menu.Links) == 0 || len(menu.Links) > 25 {
			t.Errorf("%q has %d links", menu.Prompt, len(menu.Links))
		}
	}
	if len(links.Menus) > 2 || len(links.Buttons) > 8 {
		t.Errorf("%d menus and %d buttons are too many", len(links.Menus), len(links.Buttons))
	}
	keys := map[string]bool{}
	for _, link := range every {
		if keys[link.Key] || len(link.Key) > 16 || strings.Contains(link.Key, ":") || utf8.RuneCountInString(link.Label) > 80 {
			t.Errorf("the link %q, %q is repeated or too long", link.Key, link.Label)
		}
		keys[link.Key] = true
	}
}

func TestNextCrossesAWholeArea(t *testing.T) {
	for words, want := range map[string]string{
		"ice path in crystal": "crystal-ice-path-1f AL6, crystal-ice-path-b1f R4, gsc-ice-path-b2f-mahogany-side J12, crystal-ice-path-b3f P6, " +
			"gsc-ice-path-b2f-blackthorn-side D16, crystal-ice-path-b1f F26, crystal-ice-path-1f AK28",
		"ice path in silver": "gold-ice-path-1f AL6, gold-ice-path-b1f R4, gsc-ice-path-b2f-mahogany-side J12, gold-ice-path-b3f P6, " +
			"gsc-ice-path-b2f-blackthorn-side D16, gold-ice-path-b1f F26, gold-ice-path-1f AK28",
		"ice path in soulsilver": "heartgold-ice-path-1f AU11, heartgold-ice-path-1f BD8, heartgold-ice-path-b1f L9, heartgold-ice-path-b1f L11, " +
			"heartgold-ice-path-b2f Q18, heartgold-ice-path-b2f AR23, heartgold-ice-path-b1f G43, heartgold-ice-path-1f BD41",
		"place: gold-ice-path-1f\nfrom: AK28": "gold-ice-path-1f AL14, gold-ice-path-b1f L28, gsc-ice-path-b2f-blackthorn-side D4, gold-ice-path-b3f D6, " +
			"gsc-ice-path-b2f-mahogany-side R2, gold-ice-path-b1f D16, gold-ice-path-1f E20",
		"place: heartgold-ice-path-1f\nfrom: BD41": "heartgold-ice-path-1f BD21, heartgold-ice-path-b1f AB41, heartgold-ice-path-b2f AY6, " +
			"heartgold-ice-path-b2f AA12, heartgold-ice-path-b1f G22, heartgold-ice-path-1f L59",
		"juan's gym":       "emerald-sootopolis-gym I16, emerald-sootopolis-gym I11, emerald-sootopolis-gym I4",
		"candice platinum": "platinum-snowpoint-gym L5, platinum-snowpoint-gym L29",
		"hm07 in leafgreen": "firered-icefall-cave-1f I4, firered-icefall-cave-b1f M4, firered-icefall-cave-1f Q10, firered-icefall-cave-b1f P17, " +
			"firered-icefall-cave-1f N17, firered-icefall-cave-1f D18",
		"victory road frlg": "firered-victory-road-1f U15, firered-victory-road-1f D3, firered-victory-road-2f E20, firered-victory-road-2f AI10, " +
			"firered-victory-road-3f F8, firered-victory-road-3f AG19, firered-victory-road-3f AI19, firered-victory-road-2f Q20, " +
			"firered-victory-road-2f AK18, firered-victory-road-3f AL11, firered-victory-road-2f AW13",
	} {
		if got := strings.Join(ask(t, words).pressNext(), ", "); got != want {
			t.Errorf("%s: got %s", words, got)
		}
	}
}

func TestNextEndsAndStaysInItsVersion(t *testing.T) {
	for _, floor := range atlas.Floors() {
		for _, known := range floor.Trips {
			if len(known.Boulders) > 4 {
				continue // slow, and solved elsewhere
			}
			version := floor.Versions[0]
			for _, end := range ask(t, request{place: floor.ID, version: version, trip: known.Name}.String()).pressNext() {
				if !slices.Contains(atlas.Find(strings.Fields(end)[0]).Versions, version) {
					t.Errorf("%s, %s leads %s to %s", floor.ID, known.Name, version, end)
				}
			}
		}
	}
}

func TestAFloorOfSeveralVersionsAsksBeforeOneOfFewer(t *testing.T) {
	ask(t, "place: gsc-ice-path-b2f-mahogany-side\ntrip: to the ladder down").press("next").sees("Which version").
		press("v-Gold").sees("Ice Path B3F (Gold/Silver)", "18 moves")
}

func TestMishapsLeadBack(t *testing.T) {
	t.Run("a boulder", func(t *testing.T) {
		p := ask(t, "ice path boulders in crystal")
		for !strings.Contains(p.words(), "down the hole") {
			p.press("next")
		}
		p.press("next", "wrong").sees("Leave the floor and come back", "From D16")
		if dropped := p.req.Puzzle.(*trip).request.dropped; len(dropped) != 1 || lengthOf(p.answer) >= 228 {
			t.Errorf("%v have dropped, and %d moves are left", dropped, lengthOf(p.answer))
		}
	})
	t.Run("a hole", func(t *testing.T) {
		for words, landings := range map[string][]string{"gold": {"L5", "E7", "E13", "M13"}, "heartgold": {"M13", "K22", "U11", "V24"}} {
			for _, landing := range landings {
				p := ask(t, "ice path b1f "+words).press("fell").sees("Where are you?").press("at-"+landing).sees("whichever boulders", "ladder to B1F")
				for p.req.Question == nil {
					p.press("next")
				}
				p.sees("Which holes").press("dropped-7").sees("Proven best").pressNext()
			}
		}
	})
	t.Run("thin ice", func(t *testing.T) {
		ask(t, "wallace in ruby").press("next", "fell").sees("Climb back up", "From L23", "cracking 7 cells").pressNext()
		ask(t, "icefall cave").press("fell", "at-K6").sees("Icefall Cave B1F", "Proven best").pressNext()
	})
	t.Run("a block", func(t *testing.T) {
		ask(t, "pryce hgss").press("wrong").sees("come back", "first room", "11 moves")
	})
}

// Whatever a menu offers must lead somewhere, and nearly all of it to a route.
func TestEveryLandmarkOnOffer(t *testing.T) {
	for _, floor := range atlas.Floors() {
		where := ask(t, request{place: floor.ID, ask: fromKey}.String()).links()
		for _, link := range where.Menus[0].Links {
			req := follow(t, where, link.Key, nil)
			if puzzle, ok := req.Puzzle.(*trip); ok {
				links := view(answer{Puzzle: puzzle}).Links
				checkLinks(t, links)
				for _, link := range links.Menus[1].Links {
					follow(t, links, link.Key, nil)
				}
			}
		}
	}
}

func TestAnyCellCanBeTyped(t *testing.T) {
	p := ask(t, "mahogany gym in crystal").press("at-cell").sees("Where are you?")
	p.show(follow(t, p.links(), "cell", games.Options{fromKey: "c 14"})).sees("From C14 to F4 (Pryce)").press("to-cell").sees("Where to?")
	p.show(follow(t, p.links(), "cell", games.Options{toKey: "door"})).sees("From C14 to E18 (door)")

	p = ask(t, "brycen")
	p.show(follow(t, p.links(), "type", games.Options{"floor": "STT\n#TT", "goal": crackKey})).sees("4 moves")
}

func TestSightings(t *testing.T) {
	at := func(id, label string) sighting {
		if cell, ok := pokemon.ParseCell(label); ok {
			return sighting{atlas.Find(id), &cell}
		}
		return sighting{floor: atlas.Find(id)}
	}
	look := func(words string, sightings ...sighting) *player {
		req, err := games.Catalog{Game}.ReadQuery(seen(words, sightings...))
		if err != nil {
			t.Fatal(err)
		}
		return (&player{T: t}).show(req)
	}
	gold, crystal := at("gold-ice-path-1f", "AE8"), at("crystal-ice-path-1f", "AE8")
	look("", crystal).sees("you are at AE8", "to AL6").press("elsewhere").sees("Where are you?")
	look("to the pp up", at("crystal-ice-path-1f", "AL14")).sees("PP Up")
	look("", gold, crystal).sees("Which of these").press("seen-0").sees("Gold/Silver", "you are at AE8")
	look("silver", gold, crystal).sees("Gold/Silver", "you are at AE8")
	look("heartgold", gold).sees("does not look like HeartGold")
	look("", at("gold-ice-path-1f", "")).sees("Where are you?")
	look("", at("emerald-sootopolis-gym", "G13")).sees("I cannot tell which ice", "From I16")
	look("", at("crystal-ice-path-b1f", "L8")).sees("Where are you?") // where a boulder first stands
	look("help").sees("No floor or maze was found")
	look("snowpoint gym platinum").sees("34 moves")
}
