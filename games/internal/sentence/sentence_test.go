package sentence

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hintline/solvers/pokemon"
)

func resolve(words string) Meaning {
	wish, _ := Read(words)
	return wish.Resolve()
}

func TestEveryNameOfAPlaceFindsIt(t *testing.T) {
	for _, place := range names().Places {
		for _, language := range []string{"", "de", "fr", "es", "it", "ja", "zh", "ko"} {
			name := place.Place
			if foreign := place.Names[language]; len(foreign) > 0 && place.Gym > 0 {
				name = foreign[0] + " gym"
			} else if len(foreign) > 0 {
				name = foreign[0]
			} else if language != "" {
				continue
			}
			if wish, _ := Read(name + " in " + place.Games[0]); !wish.Names(place.Place) {
				t.Errorf("%s in %s: got %+v, want %s", name, place.Games[0], wish.Places, place.Place)
			}
		}
	}
}

func TestEveryNameOfAVersionFindsIt(t *testing.T) {
	for _, version := range names().Versions {
		all := append([]string{version.Name}, version.Short...)
		for _, name := range version.Names {
			all = append(all, name)
		}
		for _, name := range all {
			if got := ParseVersions(name); !slices.Contains(got, version.Name) {
				t.Errorf("%q: got %v, want %s", name, got, version.Name)
			}
		}
	}
}

func TestAHackNeverGetsTheOriginalsRoute(t *testing.T) {
	for _, name := range names().Hacks {
		if m := resolve("victory road in " + name); m.Reply != SayLacking {
			t.Errorf("%s: got the reply %d", name, m.Reply)
		}
	}
	for words, want := range map[string]Reply{
		"victory road emerald horizons": AskHack, "zorblax emerald victory road": AskHack, "victory road emerald, zorblax": AskWay,
	} {
		if m := resolve(words); m.Reply != want {
			t.Errorf("%q: got the reply %d, want %d", words, m.Reply, want)
		}
	}
}

func TestAPlaceIsToldFromOthersBesideIt(t *testing.T) {
	for words, want := range map[string]struct {
		reply Reply
		name  string
	}{
		"not the ice path, the gym in mahogany, gold": {GiveRoute, "Mahogany Gym"},
		"rock tunnel, not mt moon, in red":            {GiveRoute, "Rock Tunnel"},
		"the leader is not in saffron gym, red":       {AskWay, "Saffron Gym"},
		"sky pillar ruby top floor":                   {AskWay, "Sky Pillar"},
		"mt silver summit crystal":                    {AskWay, "Mt. Silver"},
		"im on the top floor of sky pillar in ruby":   {GiveRoute, "Sky Pillar"},
		"mt coronet spear pillar diamond":             {SayLacking, "Mt. Coronet"},
		"spear pillar on mt coronet, pearl":           {SayLacking, "Spear Pillar"},
		"stuck in a gym":                              {AskPlace, ""},
		"im lost in this cave":                        {AskPlace, ""},
		"zelda water temple help":                     {SayUnknown, ""},
		"ice path in zelda":                           {SayUnknown, ""},
	} {
		wish, isOurs := Read(words)
		if m := wish.Resolve(); !isOurs || m.Reply != want.reply || m.Name != want.name {
			t.Errorf("%q: got the reply %d at %q, and %v", words, m.Reply, m.Name, isOurs)
		}
	}
}

func TestTheEndsOfAWayAreNotReversed(t *testing.T) {
	const asked = ""
	for words, want := range map[string][2]string{
		"dark cave crystal from violet to blackthorn":               {"D16", "X4"},
		"dark cave crystal from blackthorn to violet":               {"X4", "D16"},
		"dark cave crystal from route 31 to route 45":               {"D16", "X4"},
		"union cave crystal from azalea to violet":                  {"R32", "R4"},
		"meteor falls ruby from rustboro to fallarbor":              {"G40", "AB19"},
		"meteor falls bagon room emerald":                           {"AB19", "F4"},
		"im in bagon's room in meteor falls emerald":                {asked, "F4"},
		"need to get back out of rock tunnel to cerulean side, red": {asked, "P4"},
		"get back out of rock tunnel, red":                          {asked, "P4"},
	} {
		m := resolve(words)
		got := [2]string{asked, m.To.At.String()}
		if m.From != nil {
			got[0] = m.From.At.String()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", words, got, want)
		}
	}
}

func TestEveryTownBeyondAPlaceStandsForAWayOut(t *testing.T) {
	for _, end := range theLexicon().ends {
		name, _, _ := strings.Cut(end.heading, ": ")
		if !slices.ContainsFunc(editions(name, AllVersions()), func(e pokemon.PlaceEntry) bool { return termsOf(e.ID)[theLexicon().key(end.phrases[0])] != nil }) {
			t.Errorf("[beyond %s] names no way out", end.heading)
		}
	}
}

func TestABarePlaceMeansItsFirstJourney(t *testing.T) {
	for _, entry := range pokemon.Places() {
		for _, version := range entry.Versions {
			words := entry.Name + " " + partOf(entry) + " in " + version
			m, want := resolve(words), pokemon.FindPlace(entry.ID).Journeys[0]
			if m.Reply != GiveRoute || m.Place.ID != entry.ID || *m.From != want.From || *m.To != want.To {
				t.Errorf("%q: got %+v", words, m.Reply)
			}
		}
	}
}

func TestAJourneysNameGetsNoOtherRoute(t *testing.T) {
	for _, entry := range pokemon.Places() {
		for _, j := range pokemon.FindPlace(entry.ID).Journeys {
			words := entry.Name + " " + partOf(entry) + " in " + entry.Versions[0] + ": " + j.Name
			if m := resolve(words); m.Reply == GiveRoute && (*m.From != j.From || *m.To != j.To) {
				t.Errorf("%q: got %v to %v, as in %q", words, *m.From, *m.To, m.Journeys[0].Name)
			}
		}
	}
}

func TestEveryHintCanBeAskedFor(t *testing.T) {
	for _, hint := range hints() {
		isUnderstood := func(about string) bool {
			m := resolve(hint.Place + " " + about + " in " + hint.Versions[0])
			return m.Reply == GiveHint && m.Hints[0] == hint
		}
		if !slices.ContainsFunc(hint.About, isUnderstood) {
			t.Errorf("none of %q gets %s", hint.About, hint.ID)
		}
		if m := hint.Wish(hint.Versions).Resolve(); m.Reply != GiveHint || m.Hints[0] != hint {
			t.Errorf("the wish for %s gets the reply %d", hint.ID, m.Reply)
		}
	}
}

func TestProgressNeverGetsARoute(t *testing.T) {
	for _, progress := range []string{
		"i did the first two already", "halfway through", "i pushed it wrong", "i rotated some", "got to the ladder", "ya hice la primera",
		"i'm at the switches", "going back", "now what", "zorblax the wibble",
	} {
		for _, place := range []string{"ice path, crystal", "sootopolis gym, ruby", "silph co, yellow", "fortree gym, emerald"} {
			if m := resolve(place + ", " + progress); m.Reply != AskWay {
				t.Errorf("%s, %s: got the reply %d", place, progress, m.Reply)
			}
		}
	}
}

func TestProgressOutlastsAFurtherSentence(t *testing.T) {
	for _, further := range []string{"firered", "firered, to the card key"} {
		wish, _ := Read("silph co, already did")
		wish, isHeard := wish.Continue(further)
		if m := wish.Resolve(); !isHeard || m.Reply != AskWay || m.From != nil {
			t.Errorf("after %q: got the reply %d from %v", further, m.Reply, m.From)
		}
	}
}

func TestOtherTalkIsNotOurs(t *testing.T) {
	for _, words := range []string{
		"hello", "thanks a lot", "what's the price of this bot", "nice path you found", "going to the gym", "I like red and blue", "black and white",
		"is the gold price up", "my rocket exploded", "temple run", "solve the heat map", "slay the spire seed", "delete my data", "grant me access",
		"tell me", "", "⠀",
	} {
		if _, isOurs := Read(words); isOurs {
			t.Errorf("%q is taken to be about the games", words)
		}
	}
}

func TestBraille(t *testing.T) {
	for typed, want := range map[string]string{
		"what is ⠙⠊⠛ ⠓⠑⠗⠑ here": "DIG HERE", "⠉⠥⠞⠲⠀⠛⠕\n⠥⠏⠂⣿": "CUT. GO UP,?", brailleLetters: printedLetters, "plain": "",
	} {
		if wish, _ := Read(typed); wish.Braille != want {
			t.Errorf("%q reads %q, want %q", typed, wish.Braille, want)
		}
	}
}

func TestAWishHoldsNoStrangeWord(t *testing.T) {
	wish, _ := Read("my name is annabel and im on 5f of silph co, to the card key, fire red")
	stored, err := json.Marshal(wish)
	var again Wish
	if err != nil || json.Unmarshal(stored, &again) != nil || !reflect.DeepEqual(again, wish) || strings.Contains(string(stored), "annabel") {
		t.Errorf("stored as %s: %v", stored, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, words := range []string{"from 5f:a1 to b2 silph co red", "trick house 3 ruby", "⠙⠊⠛", "clair badge gold", "エメラルドのルネジム"} {
		f.Add(words, "im on 2f")
	}
	f.Fuzz(func(t *testing.T, words, further string) {
		wish, _ := Read(words)
		wish, _ = wish.Continue(further)
		if m := wish.Resolve(); m.Reply == GiveRoute && (m.From == nil || m.To == nil) || m.Reply == GiveHint && len(m.Hints) != 1 {
			t.Errorf("%q, then %q: %+v", words, further, m)
		}
	})
}

func BenchmarkUnderstand(b *testing.B) {
	for name, words := range map[string]string{
		"short":   "ice path crystal",
		"usual":   "how do i get to sabrina in fire red, the teleprot pads keep sending me back to the start",
		"vague":   "stuck in the 8th gym, where is giovanni",
		"longest": "victory road " + strings.Repeat("strangely spelled chatter concerning mountains ", 11)[:487],
	} {
		b.Run(name, func(b *testing.B) {
			resolve(words)
			for b.Loop() {
				resolve(words)
			}
		})
	}
}
