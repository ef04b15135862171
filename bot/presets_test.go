package bot

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"hintline/bot/chat"
	"hintline/bot/internal/typed"
	"hintline/bot/internal/view"
	"hintline/games/all"
	"hintline/solvers"
)

func (p person) suggestions(command, option, typed string) (values []string) {
	for _, choice := range p.ask(chat.Request{Kind: chat.Autocomplete, Name: command, Focused: option, Values: map[string]string{option: typed}}).Choices {
		values = append(values, choice.Value)
	}
	return values
}

func (s seen) shows(magic string) seen {
	s.t.Helper()
	if len(s.Attachments) == 0 || !bytes.HasPrefix(s.Attachments[0].Data, []byte(magic)) || s.Attachments[0].Alt == "" {
		s.t.Errorf("no %q picture with alt text under:\n%s", magic, s.Text)
	}
	return s
}

const aPNG, aGIF = "\x89PNG", "GIF89a"

func TestPresetsAutocomplete(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for typed, want := range map[string][]string{
		"Mahogany gy":      {"crystal-mahogany-gym"},
		"GYM pokemon gold": {"crystal-mahogany-gym"},
		"temple":           {"platinum-snowpoint-temple-b3f", "platinum-snowpoint-temple-b5f"},
		"heartgold":        nil,
	} {
		if got := ann.suggestions("icemaze", "preset", typed); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", typed, got, want)
		}
	}
	if got := ann.suggestions("icemaze", "preset", ""); len(got) != 10 {
		t.Errorf("with nothing typed: %v", got)
	}
	for typed, want := range map[string]string{"x.1.x": "x.1.x", "x": "x", "chasm": "long-chasm"} {
		if got := ann.suggestions("megaman", "map", typed); !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %v, want %v", typed, got, want)
		}
	}
}

func TestANameWorksWhereverAPuzzleDoes(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for _, reply := range []seen{
		ann.slash("icemaze", "preset", "Mahogany Gym (Gold/Silver/Crystal)"),
		ann.slash("icemaze", "map", "gym mahogany"),
		ann.submit(ann.slash("icemaze"), "map", "Mahogany gy"),
		ann.dm("crystal-mahogany-gym"),
		ann.dm("icemaze mahogany gym"),
		ann.dm("/icemaze preset: Mahogany Gym"),
	} {
		reply.says("11 moves", "Mahogany Gym").shows(aPNG)
	}
	ann.slash("icemaze", "map", "Victory Road").appears(inPrivate).says("No preset matches", "Shoal Cave", "Snowpoint")
	list := ann.dm("/icemaze snowpoint").says("B3F", "B5F").omits("Shoal")
	ann.ask(chat.Request{Kind: chat.Press, Name: list.Menus[0].ID, Values: pairs([]string{chat.Chosen, list.Menus[0].Choices[1].Value})}).says("12 moves")
}

func TestSolvingFromHere(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	ann.slash("icemaze", "preset", "mahogany gym", "from", "h5", "to", "H5").says("Already at the finish", "Mahogany Gym")
	ann.dm("icemaze mahogany gym from: G4 to: K4").says("**→**", "From G4 to K4")
	ann.slash("icemaze", "preset", "mahogany gym", "from", "A1").appears(inPrivate).says("a wall")
	ann.dm("/megaman x.2.x moves: W R2").says("**R2**", "from here")
	ann.slash("megaman", "map", "x.2.x", "moves", "R2").appears(inPrivate).says("You fell")
	ann.slash("heatmap", "map", "1: 2; 2: 1 3; 3: 2", "moves", "1x2").says("Click 3×2").shows(aPNG)
}

func TestAnimateSendsAGIF(t *testing.T) {
	w := newWorld(t)
	ann := w.person("Ann", "server")
	answer := ann.slash("megaman", "map", "x.2.x")
	w.restart()
	ann.press(answer, "Animate").shows(aGIF)
	ann.press(ann.slash("icemaze", "preset", "shoal"), "Animate").shows(aGIF)
}

func TestAnImpossiblePuzzleSaysWhy(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	for puzzle, why := range map[string]string{"x.x...x": "both gaps", "SBB.F": "With 2 breaks", "1... .... 0 0 9 0 1 3": "hold it: 3"} {
		reply := ann.dm(puzzle).says("Impossible").shows(aPNG)
		if slices.ContainsFunc(slices.Concat(reply.Buttons...), func(b chat.Button) bool { return b.Label == "Tell me more" }) { // on a busy machine
			reply = ann.press(reply, "Tell me more")
		}
		reply.says(why)
	}
}

func FuzzTypedCommands(f *testing.F) {
	b := New(Config{Games: all.Games})
	for _, game := range all.Games {
		f.Add(strings.Trim(view.Example(game), "`") + ` private:true --moves "W R2" from: C7`)
	}
	f.Fuzz(func(t *testing.T, message string) {
		req := typed.Read(chat.Request{Kind: chat.DirectMessage, Text: message}, b.Commands(), all.Games)
		if !slices.ContainsFunc(b.Commands(), func(c chat.Command) bool { return c.Name == req.Name }) {
			t.Errorf("%q became the command %q", message, req.Name)
		}
		if _, err := all.Games.Read(req.Text, req.Values); err != nil && !errors.As(err, new(*solvers.InputError)) {
			t.Errorf("%q: got %v, want an *InputError", message, err)
		}
	})
}

func TestFromHereAsksWhereThePlayerIs(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.person("Ann", "server"), w.person("Bob", "server")
	gym := ann.slash("icemaze", "preset", "mahogany gym", "private", "true")
	ann.submit(ann.press(gym, "From here"), "from", "e4", "to", "").appears(inPlace).says("**→**", "From E4 to G4")
	ann.submit(ann.press(gym, "From here"), "from", "A1").appears(inPrivate).says("a wall")
	bob.slash("leaderboard").omits("Hardest")

	level := ann.slash("megaman", "map", "x.2.x", "seconds", "true")
	bob.submit(bob.press(level, "From here"), "moves", "W W W W").appears(inPrivate).says("**2 seconds**")
	run := ann.slash("spire", "seed", "AGCK93XT", "ascension", "20")
	ann.submit(ann.press(run, "From here"), "floor", "22", "room", "2", "charges", "1").says("act 2, ascension 20, 1 charge, from floor 22")
}

func TestAPlaceIsRecognisedInASentence(t *testing.T) {
	world := newWorld(t)
	ann := world.person("Ann", "")
	ann.dm("/icemaze I'm stuck in ice path").says("HM07", "B2F").omits("Shoal")
	ann.dm("I'm stuck in ice path").says("Which version", "Ice Path").omits("Shoal")
	ann.dm("mahogany gym").says("Which version").omits("11 moves")
	ann.dm("how do I get through the Mahogany Gym?").says("Which version", "Mahogany").omits("Ice Path")
	ann.dm("thanks for the map").omits("If you mean")
	world.person("Bob", "").dm("mahogany gym from: E4").says("From E4 to G4")
}
