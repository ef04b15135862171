package pokemon

import (
	"math/rand/v2"
	"strings"
	"testing"

	"hintline/games/internal/sentence"
	"hintline/solvers/pokemon"
)

// types answers the last reply in words.
func (p *player) types(words string) *player {
	p.Helper()
	link, isHeard := catalog.Hear(p.req, p.view.Links, words)
	if !isHeard {
		p.Fatalf("%q is not heard under:\n%s", words, p.words())
	}
	return p.follow(link.Follow(nil))
}

func (p *player) omits(unwanted string) *player {
	p.Helper()
	if strings.Contains(p.words(), unwanted) {
		p.Errorf("%q is in:\n%s", unwanted, p.words())
	}
	return p
}

func TestTypedWordsGoOnFromWhatIsKnown(t *testing.T) {
	ask(t, "where is the card key in silph co").sees("Which version").types("lg").sees("FireRed/LeafGreen", "to the Card Key")
	ask(t, "stuck in pokemon").sees("Where are you stuck?").types("fr").types("the rock tunnel").sees("Rock Tunnel (FireRed/LeafGreen)", "Stage 1")
	ask(t, "8th gym").sees("Which version").types("im playing sapphire").sees("Sootopolis Gym (Ruby/Sapphire)")
	ask(t, "trick house emerald").sees("Which puzzle").types("the second").sees("puzzle 2")
	ask(t, "rock tunnel blue").types("oh wait, its leafgreen").sees("FireRed/LeafGreen")
	ask(t, "rock tunnel blue").types("lets go eevee").sees("no route for Rock Tunnel")
	ask(t, "pokemon tower firered").types("a ghost is blocking the stairs").sees("The ghost on the stairs").press("Back").sees("Mr. Fuji")

	silph := func() *player { return ask(t, "silph co yellow").press("fresh") }
	silph().types("im on 5f").sees("Where are you (5F)?").types("to the card key").types("im on 5f").types("stairs to 4F").sees("from the stairs (5F) to the Card Key")
	silph().types("next").types("im lost").sees("Which floor")
	silph().types("how do i get lapras").sees("Lapras")
	silph().types("i already beat a lot of them").sees("Which floor")
	ask(t, "silph co firered, the big office").sees("Is this").types("to the card key").sees("to the Card Key")
	ask(t, "silph co firered, the big office").types("yes").types("card key").sees("to the Card Key")
	ask(t, "silph co firered, i did some").types("just came in").sees("Stage 1")
	p := silph()
	for _, words := range []string{"victory road", "what about mt moon in red", "moltres in fire red", "giovanni in the rocket hideout", "silph co in red", "thanks", "done", "best team for giovanni"} {
		if _, isHeard := p.view.Links.Hear(words); isHeard {
			t.Errorf("%q is taken to be about Silph Co.", words)
		}
	}
}

func TestDarknessIsToldOnce(t *testing.T) {
	if words := ask(t, "rock tunnel fire red from lavender to cerulean").words(); strings.Count(words, "dark without Flash") != 1 {
		t.Error(words)
	}
}

func TestProgressIsAskedAbout(t *testing.T) {
	p := ask(t, "wallace gym sapphire, i did the first two already").sees("Sootopolis Gym (Sapphire)", "Where are you now?")
	p.press("elsewhere").sees("Which floor").press("Back").sees("Where are you now?")
	p.types("i12").sees("from I12")
	ask(t, "victory road emerald horizons").sees("original game?").press("hack").sees("ROM hacks")
	ask(t, "sootopolis gym emerald horizons").press("original").sees("Stage 1")
}

func TestAHintKeepsItsAnswerBehindAButton(t *testing.T) {
	ask(t, "lt surge trash cans").press("FireRed").sees("two switches in the bins").omits("reshuffles").press("answer").sees("not played")
	ask(t, "regirock ruby").omits("Strength").press("Show the answer").sees("Strength")
	ask(t, "saffron gym firered").press("Hint: The Rocket").sees("Sabrina's door").press("Back").sees("Stage 1")
	ask(t, "⠙⠊⠛ ⠓⠑⠗⠑").sees("The Braille reads: DIG HERE", "Sealed Chamber", "Which version")
	ask(t, "⠓⠑⠇⠇⠕").sees("The Braille reads: HELLO")
}

func TestWhatIsLackingIsNamed(t *testing.T) {
	for words, c := range map[string]struct {
		says      string
		isTypable bool
	}{
		"snowpoint gym pearl":     {"no route for Snowpoint Gym in Pearl\nI have Snowpoint Gym for Platinum.", false},
		"frost cavern":            {"no route for Frost Cavern", true},
		"ice path in sacred gold": {"ROM hacks", true},
		"ice path emerald":        {"I know of no Ice Path in Emerald", false},
		"trick house 5 ruby":      {"Trick House puzzle 5 in Ruby", false},
		"zelda water temple help": {"no routes for that game\nI find the way through", false},
		"ice room in zelda":       {"no routes for that game", true},
		"best team for emerald":   {"can't advise on teams", false},
	} {
		if p := ask(t, words).sees(c.says); p.offers("type") != c.isTypable {
			t.Errorf("%q offers a typed floor: %v", words, !c.isTypable)
		}
	}
}

// Every question before the guide fits Discord, reads back from its text, and has links that lead somewhere.
func TestAWalkOverTheQuestions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	starts := []string{"stuck in pokemon", "8th gym", "rocket hideout", "giovanni", "where is surf", "braille pokemon", "ice gym zorblax", "stuck in pokemon gen 3"}
	for _, name := range sentence.Served(sentence.AllVersions()) {
		starts = append(starts, name, name+", i did some", name+" in let's go")
	}
	for _, version := range sentence.AllVersions() {
		starts = append(starts, "stuck in pokemon "+(pokemon.Versions{version}).String())
	}
	for _, words := range starts {
		req := read(t, words, nil)
		for step := 0; step < 5 && req.Question != nil && strings.HasPrefix(req.Text(), wishKey); step++ {
			links := everyLink((&player{T: t}).show(req).view.Links)
			if len(links) == 0 {
				break
			} else if link := links[random.IntN(len(links))]; link.Fields == nil {
				query, _ := link.Follow(nil)
				var err error
				if req, err = catalog.ReadQuery(query); err != nil {
					t.Fatalf("%q, at %q: %v", words, link.Label, err)
				}
			}
		}
	}
}

func TestTheReleasesQuestionsStillLeadOn(t *testing.T) {
	ask(t, "area: Ice Path\nwant: HM07 Waterfall").sees("Which version").press("Crystal").sees("HM07")
	ask(t, "area: Snowpoint Gym | Snowpoint Temple\nversion: Platinum\nask: place").sees("Which place")
	ask(t, "area: Ice Path\nversion: a fan game").sees("ROM hacks")
}

func TestANoteIsNotToldAgainInOtherWords(t *testing.T) {
	for _, version := range []string{"fire red", "crystal"} {
		ask(t, "rock tunnel in "+version).sees("It is dark").press("next").omits("It is dark")
	}
}

func TestTheLastFloorAloneMayBeTheGoal(t *testing.T) {
	ask(t, "sky pillar top emerald").sees("Where are you now?").press("To catch Rayquaza, on the Mach Bike").sees("from the entrance")
}
