package pokemon

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"hintline/games"
	"hintline/solvers/pokemon"
)

// memoryCache is shared by all tests, as a bot's cache is by all players.
type memoryCache struct{ answers sync.Map }

func (c *memoryCache) LoadAnswer(_ context.Context, hash string, _ int) ([]byte, bool, error) {
	answer, ok := c.answers.Load(hash)
	encoded, _ := answer.([]byte)
	return encoded, ok, nil
}

func (c *memoryCache) SaveAnswer(_ context.Context, hash string, _ int, answer []byte) error {
	c.answers.Store(hash, answer)
	return nil
}

var (
	catalog = games.Catalog{Game}
	runner  = games.NewRunner(games.RunnerConfig{Cache: &memoryCache{}, Timeout: time.Minute})
)

// A player presses the links under replies, which come as the bot's do.
type player struct {
	*testing.T
	req    games.Request
	answer games.Answer
	view   games.View
}

func ask(t *testing.T, words string) *player {
	t.Helper()
	return (&player{T: t}).show(read(t, words, nil))
}

func (p *player) show(req games.Request) *player {
	p.Helper()
	if stored, err := Game.ReadCanonical(req.Text()); err != nil || stored.Text() != req.Text() {
		p.Fatalf("%q does not read back: %v", req.Text(), err)
	}
	if p.answer = (games.Answer{}); req.Question == nil {
		var err error
		if p.answer, err = runner.Solve(p.Context(), req); err != nil {
			p.Fatalf("%s: %v", req.Text(), err)
		}
		req = req.Pinned(p.answer)
	}
	if p.req, p.view = req, req.View(p.answer); !p.view.Asks {
		p.answer = runner.Explain(p.Context(), req, p.answer, time.Minute)
	}
	checkLinks(p.T, p.view.Links)
	return p
}

func (p *player) follow(query games.Query, err error) *player {
	p.Helper()
	var req games.Request
	if err == nil {
		req, err = catalog.ReadQuery(query)
	}
	if err != nil {
		p.Fatalf("under:\n%s\na link leads to %q: %v", p.words(), query.Text, err)
	}
	return p.show(req)
}

func everyLink(links games.Links) []games.Link {
	every := slices.Clone(links.Buttons)
	for _, menu := range links.Menus {
		every = append(every, menu.Links...)
	}
	return every
}

// link finds one by its key, or by part of its label.
func (p *player) link(name string) (games.Link, bool) {
	link, ok := p.view.Links.Find(name)
	for _, other := range everyLink(p.view.Links) {
		if !ok && strings.Contains(other.Label, name) {
			link, ok = other, true
		}
	}
	return link, ok
}

func (p *player) offers(name string) bool { _, ok := p.link(name); return ok }

func (p *player) press(names ...string) *player {
	p.Helper()
	for _, name := range names {
		p.enter(name, nil)
	}
	return p
}

func (p *player) enter(name string, entered games.Options) *player {
	p.Helper()
	link, ok := p.link(name)
	if !ok {
		p.Fatalf("there is no link %q among %q, under:\n%s", name, namesOf(everyLink(p.view.Links), func(l games.Link) string { return l.Label }), p.words())
	}
	return p.follow(link.Follow(entered))
}

func (p *player) words() string {
	d := p.view
	return strings.Join(nonEmpty(slices.Concat(d.Intro, []string{d.Headline, d.Figures}, d.Details, p.answer.Why.Lines, []string{d.Footnote})...), "\n")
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

// checkLinks holds links to Discord's limits, leaving room for the bot's own buttons.
func checkLinks(t *testing.T, links games.Links) {
	t.Helper()
	rows, inRow := len(links.Menus), 5
	for _, button := range links.Buttons {
		if inRow++; button.NewRow || inRow > 5 {
			rows, inRow = rows+1, 1
		}
	}
	if rows > 5 || slices.ContainsFunc(links.Menus, func(m games.LinkMenu) bool { return len(m.Links) == 0 || len(m.Links) > 25 }) {
		t.Errorf("%d rows, or the length of a menu, do not fit: %+v", rows, links)
	}
	keys := map[string]bool{}
	for _, link := range everyLink(links) {
		if keys[link.Key] || len(link.Key) > 16 || strings.Contains(link.Key, ":") || utf8.RuneCountInString(link.Label) > 80 {
			t.Errorf("the link %q, %q is repeated or too long", link.Key, link.Label)
		}
		keys[link.Key] = true
	}
}

func TestTheGuideAsksOnlyWhatMatters(t *testing.T) {
	p := ask(t, "place: yellow-silph-co\ntrip: to Giovanni, fetching").sees("Silph Co. (Yellow): from the entrance (1F) to Giovanni", "Do you have the Card Key?")
	p.press("Yes").sees("Stage 1 of", "Proven best: 85 moves").press("Back", "I've only just come in").sees("168 moves", "was played")

	// Switches that leaving the floor resets do not matter to a route that starts on another.
	ask(t, "place: crystal-goldenrod-underground\nfrom: warehouse: Director\nto: warehouse: Max Ether").sees("Proven best on a first visit")
	ask(t, "place: rb-rock-tunnel\ntrip: "+pokemon.FindPlace("rb-rock-tunnel").Journeys[0].Name).sees("Proven best: 206 moves")
}

func TestAFactThatCannotBeUndoneIsNotAskedAgain(t *testing.T) {
	p := ask(t, "place: yellow-silph-co\ntrip: to Giovanni, fetching").press("fresh", "next")
	p.press("I'm somewhere else", "9F", "Lift").sees("from the lift (9F)", "Do you have the Card Key?").press("Yes")
	p.press("I'm somewhere else", "2F", "Lift").sees("from the lift (2F)", "Proven best")
	p.press("Back").sees("Where are you (2F)?").press("Back", "Back").sees("from the lift (9F)", "Stage 1 of")
}

func TestALackingSkillLeadsToWhatWouldOpenAWay(t *testing.T) {
	p := ask(t, "place: crystal-whirl-islands\ntrip: north-east entrance to Lugia").sees("You need Surf.")
	p.press("No Surf").sees("No way from here", "There is a way with Surf.").press("I have Surf").sees("73 moves")
	p.press("elsewhere", "North-west island", "Door").sees("No way", "begins at the door (north-east island)").press("Start from there").sees("73 moves")
	ask(t, "place: firered-pokemon-tower\ntrip: to Mr. Fuji").sees("Silph Scope?").press("No").sees("once your answer to “Do you have the Silph Scope?” is “yes”")
}

func TestARoomThatMayBeDisturbedIsAskedAboutOrReset(t *testing.T) {
	for place, from := range map[string]string{"emerald-fortree-gym": "H14", "ruby-sootopolis-gym": "G13\ntrip: second", "gsc-cianwood-gym": "E10", "heartgold-mahogany-gym-room-1": "E14"} {
		p := ask(t, "place: "+place+"\nfrom: "+from)
		if !p.view.Asks || strings.Contains(p.words(), "Proven") {
			t.Errorf("%s: %s", place, p.words())
		}
		for p.press("No, or I can't tell"); p.isAsked(); {
			p.press("fresh")
		}
		p.sees(", to reset", "Proven best after the reset")
	}
}

func TestAStartWhereABoulderShouldBeLeadsToAReset(t *testing.T) {
	for _, place := range []string{"place: crystal-ice-path-b1f\nfrom: L8\nto: D16", "place: crystal-ice-path\nfrom: B1F:L8\nto: B1F:D16"} {
		p := ask(t, place).sees("L8 is where a boulder first stands")
		if want := "from is L8, which is a boulder"; !strings.HasPrefix(p.req.Question.Refusal, want) {
			t.Errorf("the command line says %q", p.req.Question.Refusal)
		}
		p.press("Yes").sees("from L8 (B1F)", ", to reset this floor")
	}
}

func TestMishapsLeadBack(t *testing.T) {
	t.Run("a fall before any boulder has dropped", func(t *testing.T) {
		p := ask(t, "place: crystal-ice-path\ntrip: from the boulder floor on").press("fresh", "I fell", "South-east hole")
		p.sees("dropped through").press("Nothing else has changed").sees("from the landing under the south-east hole")
		if plan := p.planned(); plan.from.Facts()["west-boulder"] != 0 || !plan.from.WinsBy(p.followStages()) {
			t.Errorf("it goes on from %v", plan.from.State())
		}
	})
	t.Run("a wrong push", func(t *testing.T) {
		p := ask(t, "place: gsc-cianwood-gym\ntrip: to Chuck").press("I pushed it wrong")
		p.sees("from where you are", "Go out by the door and come back in", "24 moves").press("Back").sees("from the door")
	})
	t.Run("a room that cannot be won", func(t *testing.T) {
		place := pokemon.FindPlace("emerald-fortree-gym")
		g := newGuide(place, place.Journeys[0])
		g.Layout = &pokemon.Layout{Turnstiles: []int{2, 2, 2, 2, 2, 2, 2, 2}}
		ask(t, g.String()).sees("Go out by the door", "no way on as the room stands", "Proven best after the reset: 97 moves")
	})
	t.Run("from a trip into its place", func(t *testing.T) {
		p := ask(t, "place: gsc-ice-path-b2f-mahogany-side\ntrip: to the ladder down").press("Next").sees("Which version")
		p.press("Gold").sees("Ice Path (Gold/Silver)", "Where to?").press("The NeverMeltIce").sees("from the ladder (B3F)")
	})
}

func TestAMazeOfPadsGetsAShortList(t *testing.T) {
	ask(t, "place: rb-saffron-gym\ntrip: to Sabrina").sees("The pads in turn: in the entrance room; ", "Take the pad in the entrance room.")
}

func TestNoSentenceIsToldTwice(t *testing.T) {
	p, told := ask(t, "place: firered-rock-tunnel\ntrip: through"), map[string]bool{}
	for ; p.offers("next"); p.press("next") {
		for _, sentence := range sentencesOf(strings.Join(p.view.Details, " ")) {
			if told[sentence] && sentence != "" {
				t.Errorf("%q comes again", sentence)
			}
			told[sentence] = true
		}
		if words := countWords(strings.Replace(p.words(), p.view.Headline, "", 1)); words > replyWords {
			t.Errorf("%d words:\n%s", words, p.words())
		}
	}
}

func TestAnyCellCanBeTyped(t *testing.T) {
	p := ask(t, "place: gsc-mahogany-gym\ntrip: to Pryce").press("elsewhere").sees("Where are you?")
	p.enter("cell", games.Options{fromKey: "c 14"}).sees("from C14 to Pryce").press("To somewhere else")
	p.enter("cell", games.Options{toKey: "door"}).sees("from C14 to the door")

	p = ask(t, "place: rb-rock-tunnel").press("start")
	for words, want := range map[string]string{"B1F D5": "from D5 (B1F)", "b1f:d5": "from D5 (B1F)", "P6": "from P6 (1F)", "no idea": "", "9F D5": ""} {
		if query, heard := p.view.Links.Hear(words); heard != (want != "") {
			t.Errorf("%q is heard: %t", words, heard)
		} else if heard {
			(&player{T: t}).follow(query, nil).sees(want)
		}
	}
}

// These are texts that the release stored, for its buttons and its plays.
func TestReleasedTextsOpen(t *testing.T) {
	for text, want := range map[string]string{
		"place: crystal-ice-path-b1f\ntrip: all four boulders, then the ladder down\nfrom: D16\ndropped: H9>E8 I10>F13 R8>M14\nbecause: pushed wrong": "Stage 1 of",
		"place: gsc-ice-path-b2f-mahogany-side\nversion: Gold/Silver\nfrom: L5\nto: R2\nunsure: yes\nbecause: fell below":                             "Proven best",
		"place: gsc-mahogany-gym\nfrom: C12\nto: F4\nbecause: seen":                                                                                   "7 moves",
		"place: gsc-mahogany-gym\nask: from":               "Where are you?",
		"place: gold-ice-path-b1f\nfrom: R4\nask: dropped": "Where to?",
		"area: Ice Path": "version",
	} {
		req, err := Game.ReadCanonical(text)
		if err != nil || req.Question == nil && req.Text() != text {
			t.Fatalf("%q reads as %q, %v", text, req.Text(), err)
		}
		(&player{T: t}).show(req).sees(want)
	}
}

func TestEveryTripLeadsOnIntoItsPlace(t *testing.T) {
	for _, floor := range pokemon.FloorsWithTrips() {
		for _, known := range floor.Trips {
			if len(known.Boulders) > 0 {
				continue // slow
			}
			p := (&player{T: t}).show(readTrip(t, floor, known.Name))
			for p.req.Question == nil {
				for _, link := range p.view.Links.Buttons {
					query, _ := link.Follow(nil)
					if _, err := catalog.ReadQuery(query); err != nil {
						t.Errorf("%s, %s: %s: %v", floor.ID, known.Name, link.Label, err)
					}
				}
				p.press("next")
			}
			if p.offers("v-Gold") {
				p.press("v-Gold")
			}
			if !strings.Contains(p.words(), "Which version") {
				p.sees("Where to?")
			}
		}
	}
}

func TestWhoeverAsksForAnItemIsNotAskedIfTheyHaveIt(t *testing.T) {
	ask(t, "how do i get the card key in silph co yellow").sees("to the Card Key", "Stage 1")
}
