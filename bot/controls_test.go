package bot

import (
	"testing"
	"time"

	"hintline/bot/chat"
)

// People still hold the buttons, menus and forms that a release sent. These are
// its IDs, letter for letter, about what its database holds. Never change one.
func TestTheReleasesControlsKeepWorking(t *testing.T) {
	const (
		level = "81d5985f3e8a0f75c1c0d316d410d7a4" // x.2.x
		maze  = "78edef1c9fd9bba35664c624101c866b"
		lawn  = "ebc8fee81ab2c2f0f470d3453c5d9d5c"
		paper = "81a441a1aef85b52889d5939ab81b772" // Reksio's
		act   = "17ebb1d42c8127877ad3766ab8fb6d7d"
		game  = "OLTRAD7RMCZP27NC" // Bob's warm-up at revision 3, after R2 R2 and a hint
		daily = "UUIJ6BO7HDZTXP64" // Ann's, won
	)
	for _, test := range []struct {
		who    string
		kind   chat.Kind
		id     string
		values []string
		want   string // in the reply's text, or the name of its form's first field
		shown  appearance
	}{
		{"Ann", chat.Press, "page:" + paper + "::1:ida", nil, "Solutions 6–10", inPlace},
		{"Bob", chat.Press, "page:" + level + "::0:", nil, "W R2×2", inPrivate},
		{"Ann", chat.Press, "why:" + lawn + "::0:ida", nil, "Impossible", inPlace},
		{"Ann", chat.Press, "animate:" + level + "::0:", nil, "Mega Man", inPrivate},
		{"Ann", chat.Press, "here:" + maze + "::0:ida", nil, "from", inPlace},
		{"Ann", chat.FormSubmit, "here:" + maze + "::0:ida", []string{"from", "B1", "to", ""}, "From B1", inPlace},
		{"Ann", chat.FormSubmit, "here:" + level + "::0:ida", []string{"moves", "W"}, "**R2×2**", inPlace},
		{"Ann", chat.FormSubmit, "here:" + paper + "::0:ida", []string{"moves", "1"}, "Proven", inPlace},
		{"Ann", chat.FormSubmit, "here:" + act + "::0:ida", []string{"charges", "1", "floor", "3", "room", "1"}, "from floor 3", inPlace},
		{"Ann", chat.Press, "preset:::0:", []string{"chosen", "crystal-mahogany-gym"}, "11 moves", inPrivate},
		{"Ann", chat.Press, "private-form:icemaze::0:", nil, "map", inPrivate},
		{"Ann", chat.FormSubmit, "private-form:megaman::1:", []string{"map", "x.2.x", "moves", ""}, "**3 seconds**", inPrivate},
		{"Away", chat.FormSubmit, "form:heatmap::1:", []string{"map", "reksio", "moves", ""}, "43,046,721", inPublic},
		{"Ann", chat.Press, "board:points:icemaze/week:0:ida", nil, "900 points", inPlace},
		{"Ann", chat.Press, "forget:::0:ida", nil, "Done", inPlace},
		{"Ann", chat.Press, "keep:::0:ida", nil, "Nothing was deleted", inPlace},
		{"Ann", chat.Press, "play:heatmap:medium:0:ida", nil, "medium", inPlace},
		{"Ann", chat.Press, "play-it:" + level + "::0:", nil, "Par is 3 seconds", inPrivate},
		{"Bob", chat.Press, "daily:::0:", nil, "Daily 2026-03-04", inPrivate},
		{"Ann", chat.Press, "share:" + daily + "::0:", nil, "Par, with 1 hint", inPublic},
		{"Bob", chat.Press, "move:" + game + ":W:3:idb", nil, "R2×2 W", inPlace},
		{"Bob", chat.Press, "move:" + game + "::3:idb", []string{"chosen", "W"}, "R2×2 W", inPlace},
		{"Bob", chat.Press, "type:" + game + "::3:idb", nil, "moves", inPlace},
		{"Bob", chat.FormSubmit, "type:" + game + "::3:idb", []string{"moves", "W W R2 R2"}, "Par!", inPlace},
		{"Bob", chat.Press, "undo:" + game + "::3:idb", nil, "1 undo", inPlace},
		{"Bob", chat.Press, "restart:" + game + "::3:idb", nil, "2 undos", inPlace},
		{"Bob", chat.Press, "hint:" + game + "::3:idb", nil, "Next: **W**", inPlace},
		{"Bob", chat.Press, "give-up:" + game + "::3:idb", nil, "You gave up", inPlace},
	} {
		t.Run(test.id, func(t *testing.T) {
			w := openPinned(t, "testdata/v1.db")
			w.pass(time.Hour)
			asker := w.person(test.who, "server")
			if test.who == "Away" { // the pinned server has private replies
				asker.place.ServerID = "elsewhere"
			}
			reply := asker.ask(chat.Request{Kind: test.kind, Name: test.id, Values: pairs(test.values)})
			if reply.Form != nil {
				reply.Text = reply.Form.Fields[0].Name
			}
			reply.says(test.want).appears(test.shown)
		})
	}
}
