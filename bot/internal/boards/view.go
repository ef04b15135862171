package boards

import (
	"fmt"
	"slices"
	"strings"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/view"
	"hintline/internal/text"
	"hintline/solvers"
	"hintline/storage"
)

const (
	standingsPerPage = 10
	pointsLeaders    = 3
)

// leaderboardView shows the page that the call's control names. An empty board suggests the example's game.
func leaderboardView(call chat.Call, l leaderboard, example *solvers.Game) chat.Reply {
	title, gameName := l.kind.title, ""
	if l.game != nil {
		title, gameName = title+" · "+l.game.Title, l.game.Name
	}
	page, pages, from, to := view.Paginate(len(l.standings), standingsPerPage, call.Control.Number)
	lines := []string{view.Bold(title + " · " + l.period.label)}
	for _, standing := range l.standings[from:to] {
		lines = append(lines, view.Standing(standing, l.kind.unit))
	}
	switch own := slices.IndexFunc(l.standings, func(s storage.Standing) bool { return s.UserID == call.User.ID }); {
	case len(l.standings) == 0 && l.kind == bySolves:
		lines = append(lines, "No one yet. Be the first: "+view.Example(example))
	case len(l.standings) == 0:
		lines = append(lines, "No one yet. Be the first: `/daily`")
	case own < 0:
		lines = append(lines, view.Small("You are not on this board."))
	default:
		lines = append(lines, view.Small(fmt.Sprintf("You rank %d of %d, with %s.", l.standings[own].Rank, len(l.standings), text.Count(l.standings[own].Score, l.kind.unit))))
	}

	if len(l.mostPoints) > 0 {
		lines = append(lines, "", view.Bold("Most points"))
	}
	for _, standing := range l.mostPoints[:min(len(l.mostPoints), pointsLeaders)] {
		lines = append(lines, view.Standing(standing, byPoints.unit))
	}
	if len(l.hardest) > 0 {
		lines = append(lines, "", view.Bold("Hardest puzzles"))
	}
	var puzzles []chat.Button
	for _, hardest := range l.hardest {
		lines = append(lines, view.Escape(hardest.game.Title+": "+hardest.Size+", from "+hardest.Name))
		puzzles = append(puzzles, chat.Control{Verb: chat.PageVerb, Subject: hardest.RequestHash}.Button(hardest.game.Title))
	}
	at := chat.Control{Verb: chat.BoardVerb, Subject: l.kind.name, Detail: gameName + "/" + l.period.name, Number: page, Owner: call.User.ID}
	return chat.Reply{Text: strings.Join(lines, "\n"), Buttons: append(view.PageButtons(at, pages), view.Rows(puzzles...)...)}
}
