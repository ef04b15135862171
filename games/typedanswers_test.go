package games_test

import (
	"testing"

	"hintline/games"
	"hintline/games/all"
	"hintline/solvers"
)

// to returns links whose queries are small valid puzzles, and hold their labels.
func to(labels ...string) (links []games.Link) {
	for _, label := range labels {
		links = append(links, games.LinkTo(label, label, games.Query{Game: "megaman", Text: "x.1.x", Moves: []games.Move{games.Move(label)}}))
	}
	return links
}

func TestHear(t *testing.T) {
	answer := games.Links{
		Menus:   []games.LinkMenu{{Links: to("1: north ladder", "2: south ladder", "Exit")}, {Links: to("Card Key", "Exit")}},
		Buttons: to("Next floor", "Next act", "I fell", "I have no Wing Boots"),
		Hear: func(words string) (games.Query, bool) {
			return games.Query{Moves: []games.Move{"heard"}}, words == "F12" || words == "x.2.x"
		},
	}
	answer.Buttons[0].Primary = true
	versions := games.Links{Buttons: to("Gold", "HeartGold", "SoulSilver")}
	rooms := games.Links{Menus: []games.LinkMenu{{Links: to("Room 2", "Room 5", "Room 7")}}}
	value := games.Links{Buttons: append(to("None"), games.Link{
		Label: "Type it…", Fields: []games.Field{{Name: "n", Choices: []games.Suggestion{{Label: "A few", Value: "3"}}}},
		Follow: func(entered games.Options) (games.Query, error) {
			if n := entered["n"]; n == "1" || n == "3" || n == "lots" {
				return to("value " + n)[0].Follow(nil)
			}
			return games.Query{}, solvers.Invalid("refused")
		},
	})}
	for _, c := range []struct {
		links    games.Links
		question bool
		means    map[string]string // "" for no answer
	}{
		{answer, false, map[string]string{
			"i fell": "I fell", "Fell!": "I fell", "next": "Next floor", "ok next please": "Next floor", "next act": "Next act",
			"2": "2: south ladder", "I'm at the north ladder": "1: north ladder", "F12": "heard", "no boots": "I have no Wing Boots",
			"ladder": "", "exit": "", "3": "", "wing boots": "", "not next": "", "the": "", "thanks": "", "/next": "", "next\nnext": "",
			"x.2.x": "", "..2..": "", "how do I get to the next gym": "",
		}},
		{versions, true, map[string]string{"soul silver": "SoulSilver", "its soul silver": "SoulSilver", "gold": "Gold", "2": "HeartGold", "4": "", "0": ""}},
		{versions, false, map[string]string{"2": ""}},
		{rooms, false, map[string]string{"2": "Room 2", "3": "", "room 7": "Room 7"}},
		{value, true, map[string]string{"1": "value 1", "lots": "value lots", "a few": "value 3", "9": "refused", "hello": "", "none": "None"}},
	} {
		req := games.Request{Game: all.Games.Find("pokemon")}
		if c.question {
			req.Question = &games.Question{}
		}
		for words, want := range c.means {
			got := ""
			if link, heard := all.Games.Hear(req, c.links, words); heard {
				if query, err := link.Follow(nil); err != nil {
					got = err.Error()
				} else {
					got = string(query.Moves[0])
				}
			}
			if got != want {
				t.Errorf("%q means %q, want %q", words, got, want)
			}
		}
	}
}
