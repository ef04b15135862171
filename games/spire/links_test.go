package spire

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"hintline/games"
	"hintline/solvers/spire"
)

func (a asked) links() games.Links { return a.View(a.answer).Links }

// try follows a link, with its form as it opens but for the changes.
func (a asked) try(t *testing.T, key string, changes games.Options) (games.Request, error) {
	t.Helper()
	link, found := a.links().Find(key)
	if !found {
		t.Fatalf("%s after %v has no link %q", a.Text(), a.Job.Moves, key)
	}
	entered := games.Options{}
	for _, field := range link.Fields {
		entered[field.Name] = field.Value
	}
	maps.Copy(entered, changes)
	query, err := link.Follow(entered)
	if err != nil {
		return games.Request{}, err
	}
	return games.Catalog{Game}.ReadQuery(query)
}

func (a asked) follow(t *testing.T, key string, changes games.Options) asked {
	t.Helper()
	req, err := a.try(t, key, changes)
	if err != nil {
		t.Fatalf("%s after %v, then %s: %v", a.Text(), a.Job.Moves, key, err)
	}
	return answered(t, req)
}

func (a asked) press(t *testing.T, keys ...string) asked {
	t.Helper()
	for _, key := range keys {
		a = a.follow(t, key, nil)
	}
	return a
}

func next(floors int) []string { return slices.Repeat([]string{"next"}, floors) }

func (a asked) now() spire.State { return now(a.run().With(eventsOf(a.Job.Moves...)...)) }

func TestFromHereCarriesTheChargesSpent(t *testing.T) {
	start := ask(t, Game.Example)
	for _, entered := range []games.Options{
		{"floor": "8", "room": "2"}, {"floor": "8"}, {"floor": "8", "room": "2", "charges": ""}, {"floor": " 8 ", "room": "2", "charges": "1"},
	} {
		here := start.follow(t, "here", entered)
		says(t, here.described(), "1 charge, from floor 8, room 2", "2 elites ahead: fly to floor 10", "1 of 1 charge used")
		if here.press(t, "here").Hash() != here.Hash() {
			t.Error("the form, sent as it opens, leads elsewhere")
		}
		says(t, here.follow(t, "here", games.Options{"floor": "10"}).described(), "from floor 10, room 4")
		says(t, here.follow(t, "here", games.Options{"floor": "6"}).described(), "3 charges, from floor 6, room 2")
	}
	for want, entered := range map[string]games.Options{
		"act 1, ascension 1+, 3 charges, from floor 8, room 2": {"floor": "8", "room": "2", "charges": "3"},
		"act 1, ascension 1+, 2 charges, from floor 8, room 3": {"floor": "8", "room": "3", "charges": "2"},
		"act 1, ascension 1+, 3 charges, from floor 1, room 1": {"floor": "1", "room": "1"},
		"act 1, ascension 1+, 1 charge.":                       {"charges": "1"},
		"act 1, ascension 1+, 3 charges.":                      {},
		"act 2, ascension 1+, with the emerald key.":           {"floor": "17"},
		"act 2, ascension 1+.":                                 {"floor": "16", "key": "missing"},
		"act 2, ascension 1+, 1 charge, from floor 22, room 2": {"floor": "22", "room": "2", "charges": "1"},
	} {
		says(t, start.follow(t, "here", entered).described(), want)
	}
	for want, entered := range map[string]games.Options{
		"add how many charges":        {"floor": "8", "room": "3"},
		"key is held or missing":      {"floor": "14", "room": "1", "charges": "0"},
		"floor 8 has no room 7":       {"floor": "8", "room": "7"},
		"needs its floor":             {"floor": "", "room": "2"},
		"whole number":                {"floor": "eight"},
		"past the last choice of rou": {"floor": "52"},
	} {
		if _, err := start.press(t, "key").try(t, "here", entered); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", entered, err, want)
		}
	}
}

func TestTheUsualPlans(t *testing.T) {
	start := ask(t, Game.Example+" shops:2")
	for key, want := range map[string]string{
		"key": "charges:3 burning:take shops:2", "safe": "charges:3 shops:2 prefer:safety", "wishes": "charges:3 shops:2",
		"no-boots": "charges:0 shops:2", "whole-run": "charges:3 shops:2 whole-run:true",
	} {
		if got := start.press(t, key).Text(); got != "seed:AGCK93XT ascension:1 act:1 "+want {
			t.Errorf("%s: got %s, want %s", key, got, want)
		}
	}
	if start.press(t, "no-boots", "boots", "whole-run", "one-act", "safe", "elites").Hash() != start.Hash() {
		t.Error("the settings cannot be undone")
	}
	wished := start.press(t, "key").follow(t, "wishes", games.Options{"shops": "1", "rest-first": "true"})
	says(t, wished.Text(), "burning:take shops:1 rest-first:true")
	says(t, wished.follow(t, "wishes", games.Options{"burning": "any", "shops": ""}).Text(), "charges:3 rest-first:true")
}

func TestNextFloorKeepsToThePlan(t *testing.T) {
	for _, options := range []string{"", " burning:take shops:1 rest-first max-elites:3", " shops:1 burning:take whole-run"} {
		a := ask(t, Game.Example+options)
		want := a.plan(t).Steps()
		for act := range len(want) / actRows {
			if act > 0 {
				a = a.press(t, fmt.Sprint("act-", act+1))
			}
			a = a.press(t, next(actRows)...)
			says(t, a.described(), "Only the boss is left")
		}
		if walked := a.now().Path; !slices.Equal(entering(walked...), entering(want...)) {
			t.Errorf("%s: walked %v, want %v", options, walked, want)
		}
	}
}

func TestAKeyThatWasMissedIsStillWanted(t *testing.T) {
	missed := ask(t, "seed:2CAJIN5LPXFBF charges:0 burning:take shops:1").press(t, append(next(4), "room-3")...)
	says(t, missed.described(), "No route fits")
	second := missed.press(t, "drop-b", "act-2", "start")
	says(t, second.described(), "act 2", "take the burning elite; at least 1 shop")
	if burning, _ := second.now().Map.BurningElite(); !enters(second.plan(t).Steps(), burning) {
		t.Error("act 2's route misses the key")
	}
}

func TestAStartOnTheBurningEliteHasTheKey(t *testing.T) {
	a := ask(t, "AGCK93XT A20 floor:13 room:3 burning:take")
	says(t, a.described(), "Proven best", "with the emerald key", "take the burning elite (done)")
	for _, correction := range []games.Options{{"key": "missing"}, {"room": "2"}, {"floor": "10", "room": "4"}} {
		if got := a.follow(t, "here", correction).now().Key; got != spire.KeyMissing {
			t.Errorf("after %v the key is %s", correction, got)
		}
	}
}

func TestALookAtAnotherActChangesNothing(t *testing.T) {
	for _, first := range []asked{ask(t, Game.Example+" burning:take"), ask(t, Game.Example+" burning:take whole-run").press(t, "next", "next", "map")} {
		second := first.press(t, "act-2")
		says(t, second.described(), "A look at act 2")
		says(t, second.draw(t).Alt, "Floor 18: ", "with the emerald key")
		if strings.Contains(second.press(t, "floors").described(), "burning") {
			t.Error("act 2 has a burning elite after the key")
		}
		if back := second.press(t, "act-3", "act-2", "act-1"); back.Hash() != first.Hash() || back.described() != first.described() {
			t.Error("turning a page changes the plan")
		}
	}
}

func TestNewWishesCountTheRoomsWalked(t *testing.T) {
	walked := ask(t, Game.Example).press(t, next(7)...)
	wished := walked.follow(t, "wishes", games.Options{"max-elites": "3"})
	if got := wished.total(t).Elites; got != 1 || len(wished.now().Path) != 7 {
		t.Errorf("after 2 elites, %d more are planned from %s", got, wished.Text())
	}
}

func TestGoingElsewhere(t *testing.T) {
	onFloor4 := ask(t, Game.Example+" burning:take").press(t, next(4)...)
	var labels []string
	for _, link := range onFloor4.links().Menus[0].Links {
		labels = append(labels, link.Label)
	}
	want := []string{"1 · monster, by flying", "3 · monster, by flying", "4 · unknown, by flying"}
	if !slices.Equal(labels, want) {
		t.Errorf("the menu has %q, want %q", labels, want)
	}
	flown := onFloor4.press(t, "room-1")
	says(t, flown.described(), "Next: rest site, up and left", "on floor 5, with 2 charges left")
	says(t, flown.press(t, "map").described(), "2 charges, from floor 5, room 1", "take the burning elite")
	if flown.press(t, "back").Hash() != onFloor4.Hash() {
		t.Error("Back does not undo it")
	}
	if _, offered := flown.press(t, "map").links().Find("no-boots"); offered {
		t.Error("a player who has flown is offered no boots")
	}
	for _, menu := range onFloor4.press(t, "map", "no-boots").links().Menus {
		if slices.ContainsFunc(menu.Links, func(link games.Link) bool { return strings.Contains(link.Label, "FLY") }) {
			t.Error("a flight is offered with no charge")
		}
	}
}

// A diary is what a player did and told, kept apart from the run's own history.
type diary struct {
	rooms    []spire.Step
	told     int // the charges last told
	toldAt   int // after so many rooms
	wishes   spire.Wishes
	wholeRun bool
}

func (d *diary) cutTo(rooms int) { d.rooms, d.toldAt = d.rooms[:rooms], min(d.toldAt, rooms) }

// record notes what a control means to the player, given the plan that they saw.
func (d *diary) record(t *testing.T, seen plan, key string, entered games.Options) {
	shown, _ := seen.shown()
	follow := func(floor int) {
		for _, r := range seen.allRoutes() {
			d.rooms = append(d.rooms, slices.DeleteFunc(slices.Clone(r.Steps), func(s spire.Step) bool { return s.Floor > floor })...)
		}
	}
	switch name, value, _ := strings.Cut(key, "-"); {
	case key == "next":
		follow(shown.Steps[0].Floor)
	case key == "start":
		follow(shown.From.Room.Floor)
	case key == "here":
		floor, _ := entered.Number("floor")
		follow(floor)
	case name == "room":
		at := seen.now().Room
		room := seen.now().Map.Floor(at.Floor + 1)[value[0]-'1']
		d.rooms = append(d.rooms, spire.Step{Room: room, Flew: !at.LeadsTo(room)})
	case key == "back":
		if last, _ := stepBack(seen.run); len(now(last).Path) < len(d.rooms) {
			d.cutTo(len(d.rooms) - 1)
		}
	case key == "boots":
		d.told, d.toldAt = 3, len(d.rooms)
	case key == "no-boots":
		d.told, d.toldAt = 0, len(d.rooms)
	case key == "whole-run", key == "one-act":
		d.wholeRun = key == "whole-run"
	case key == "key":
		d.wishes.Burning = spire.Take
	case key == "safe":
		d.wishes.Prefer = spire.Safety
	case key == "elites":
		d.wishes.Prefer = spire.Elites
	case key == "wishes":
		for name, value := range entered {
			d.wishes.Set(name, value)
		}
	case name == "drop" || name == "ease":
		links := seen.remedyLinks()
		if r := seen.Remedies[slices.IndexFunc(links, func(l games.Link) bool { return l.Key == key })]; !r.SufficesForAct {
			d.wishes = r.applyTo(d.wishes)
		}
	case name != "act" && key != "map" && key != "floors":
		t.Fatalf("the walk does not know what %q means", key)
	}
}

// Whatever is pressed, the run holds all that the player did and told, and the links keep within their limits.
func TestNothingIsForgottenOnAWalkOverTheButtons(t *testing.T) {
	random, pressed := rand.New(rand.NewPCG(9, 10)), map[string]bool{}
	for i := range 15 {
		a := askWith(t, fmt.Sprint(randomAct(random), " charges:", random.IntN(4)), randomWishes(random))
		if i%5 == 0 {
			a = ask(t, sequelJSON(random, 3, `{"id":"RELIC.WINGED_BOOTS"}`))
		}
		start := a.run()
		d := diary{told: start.Charges, wishes: start.Wishes}
		for range 45 {
			key, entered, seen := pickLink(t, random, a), games.Options{}, a.plan(t)
			if key == "wishes" {
				if entered = randomWishes(random); start.Sequel != nil {
					delete(entered, "burning")
				}
			} else if steps := seen.Steps(); key == "here" && len(steps) > 0 {
				entered["floor"] = strconv.Itoa(steps[random.IntN(len(steps))].Floor)
			}
			d.record(t, seen, key, entered)
			a, pressed[strings.TrimRight(key, "1234567")] = a.follow(t, key, entered), true
			run, s := a.run(), a.now()
			if run.SeedText() != start.SeedText() || run.Ascension != start.Ascension || run.Wishes != d.wishes || run.WholeRun != d.wholeRun ||
				!slices.Equal(entering(s.Path...), entering(d.rooms...)) || s.Charges != d.told-spire.Count(d.rooms[d.toldAt:]...).Flights ||
				(s.Key == spire.KeyHeld) != slices.ContainsFunc(d.rooms, func(s spire.Step) bool { return s.Burning }) || strings.Contains(a.described(), "costs -") {
				t.Fatalf("after %s %v, %s does not hold %+v", key, entered, a.Text(), d)
			}
		}
	}
	for key := range strings.FieldsSeq("next back room- here start act- map floors boots no-boots whole-run one-act key safe elites wishes drop-b ease-shops") {
		if !pressed[key] {
			t.Errorf("%s was never pressed", key)
		}
	}
}

func pickLink(t *testing.T, random *rand.Rand, a asked) string {
	links := a.links()
	all := links.Buttons
	for _, menu := range links.Menus {
		all = append(all, menu.Links...)
	}
	keys := map[string]bool{}
	for _, link := range all {
		if keys[link.Key] || len(link.Key) > 16 || utf8.RuneCountInString(link.Label) > 80 || len(links.Buttons) > 12 {
			t.Fatalf("%s: %q, %q among %d buttons", a.Text(), link.Key, link.Label, len(links.Buttons))
		}
		keys[link.Key] = true
	}
	if keys["next"] && random.IntN(3) == 0 {
		return "next"
	}
	return all[random.IntN(len(all))].Key
}
