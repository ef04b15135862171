package spire

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hintline/games"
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

func TestFromHereCarriesTheChargesSpent(t *testing.T) {
	start := ask(t, Game.Example)
	for _, entered := range []games.Options{
		{"floor": "8", "room": "2"}, {"floor": "8"}, {"floor": "8", "room": "2", "charges": ""}, {"floor": " 8 ", "room": "2", "charges": "1"},
	} {
		here := start.follow(t, "here", entered)
		says(t, here.described(), "1 charge, from floor 8, room 2", "2 elites ahead: fly to floor 10", "1 of 1 charge used")
		form, _ := here.links().Find("here")
		if floor, room, charges := form.Fields[0], form.Fields[1], form.Fields[2]; floor.Value != "8" || room.Value != "2" || !strings.HasPrefix(charges.Choices[0].Label, "1,") {
			t.Errorf("the form does not hold what is known: %+v", form.Fields)
		}
		if here.press(t, "here").Hash() != here.Hash() {
			t.Error("the form, sent as it opens, leads elsewhere")
		}
	}
	for want, entered := range map[string]games.Options{
		"act:1 charges:3 floor:8 room:2":  {"floor": "8", "room": "2", "charges": "3"},
		"act:1 charges:2 floor:8 room:3":  {"floor": "8", "room": "3", "charges": "2"},
		"act:1 charges:3 floor:1 room:1":  {"floor": "1", "room": "1"},
		"act:1 charges:1":                 {"charges": "1"},
		"act:1 charges:3":                 {},
		"act:2 charges:0":                 {"floor": "17"},
		"act:2 charges:1 floor:22 room:2": {"floor": "22", "room": "2", "charges": "1"},
	} {
		if got := start.follow(t, "here", entered).Text(); got != "seed:AGCK93XT ascension:1 "+want {
			t.Errorf("%v: got %s, want %s", entered, got, want)
		}
	}
	for want, entered := range map[string]games.Options{
		"choose how many charges": {"floor": "8", "room": "3"},
		"cannot be counted":       {"floor": "22", "room": "2"},
		"floor 8 has no room 7":   {"floor": "8", "room": "7"},
		"needs its floor":         {"floor": "", "room": "2"},
		"whole number":            {"floor": "eight"},
	} {
		if _, err := start.try(t, "here", entered); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", entered, err, want)
		}
	}
}

func TestTheUsualPlans(t *testing.T) {
	start := ask(t, Game.Example+" shops:2")
	for key, want := range map[string]string{
		"elites": "charges:3", "key": "charges:3 burning:take", "safe": "charges:3 prefer:safety", "wishes": "charges:3 shops:2",
		"no-boots": "charges:0 shops:2", "whole-run": "charges:3 shops:2 whole-run:true",
	} {
		if got := start.press(t, key).Text(); got != "seed:AGCK93XT ascension:1 act:1 "+want {
			t.Errorf("%s: got %s, want %s", key, got, want)
		}
	}
	if start.press(t, "no-boots", "boots", "whole-run", "one-act").Hash() != start.Hash() {
		t.Error("the settings cannot be undone")
	}
	wished := start.press(t, "key").follow(t, "wishes", games.Options{"shops": "1", "rest-first": "true"})
	says(t, wished.Text(), "burning:take shops:1 rest-first:true")
	says(t, wished.follow(t, "wishes", games.Options{"burning": "any", "shops": ""}).Text(), "charges:3 rest-first:true")
}

func TestNextFloorKeepsToThePlan(t *testing.T) {
	for _, options := range []string{"", " burning:take shops:1 rest-first max-elites:3", " shops:1 burning:take whole-run"} {
		a := ask(t, Game.Example+options)
		want := a.answer.Solutions[0]
		var walked []games.Move
		for len(walked) < len(want) {
			if len(walked) > 0 {
				a = a.press(t, []string{"act-2", "act-3"}[len(walked)/actRows-1])
			}
			a = a.press(t, next(actRows)...)
			says(t, a.described(), "Only the boss is left")
			walked = append(walked, a.Job.Moves...)
		}
		if !slices.Equal(walked, want) {
			t.Errorf("%s: walked %v, want %v", options, walked, want)
		}
	}
}

func TestGoingElsewhere(t *testing.T) {
	onFloor4 := ask(t, Game.Example+" burning:take").press(t, next(4)...)
	var labels []string
	for _, link := range onFloor4.links().Menus[0].Links {
		labels = append(labels, link.Label)
	}
	want := []string{"1 · monster, FLY left, before rest site", "3 · monster, FLY right, before elite", "4 · unknown, FLY right, before elite"}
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

func TestTheActsOfAWholeRunArePages(t *testing.T) {
	first := ask(t, Game.Example+" whole-run")
	third := first.press(t, "act-2", "act-3")
	says(t, third.described(), "Act 3 by floor: elite on 4", "Act 1: ")
	says(t, third.draw(t).Alt, "Floor 35: ")
	if back := third.press(t, "act-2", "act-1"); third.Hash() != first.Hash() || back.described() != first.described() {
		t.Error("turning a page changes the plan")
	}
	says(t, ask(t, Game.Example+" burning:take shops:1").press(t, "act-2").Text(), "act:2 charges:0 shops:1")
}

// Whatever is pressed, the links keep within their limits and lead somewhere.
func TestPressingAtRandom(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 25 {
		a := askWith(t, randomAct(random), randomWishes(random))
		for range 60 {
			links := a.links()
			all := links.Buttons
			for _, menu := range links.Menus {
				all = append(all, menu.Links...)
			}
			keys := map[string]bool{}
			for _, link := range all {
				if keys[link.Key] || len(link.Key) > 16 || utf8.RuneCountInString(link.Label) > 80 || len(links.Buttons) > 12 {
					t.Fatalf("%s after %v: %q, %q among %d buttons", a.Text(), a.Job.Moves, link.Key, link.Label, len(links.Buttons))
				}
				keys[link.Key] = true
			}
			key := all[random.IntN(len(all))].Key
			if keys["next"] && random.IntN(3) > 0 {
				key = "next"
			}
			if a = a.press(t, key); strings.Contains(a.described(), "costs -") {
				t.Fatal(a.described())
			}
		}
	}
}
