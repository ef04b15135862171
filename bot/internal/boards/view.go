package boards

import (
	"cmp"
	"fmt"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

var footers = map[storage.Ranking]string{
	storage.BySolves:  fmt.Sprintf("A puzzle counts once. Win it in play, or bring up to %d a day.", puzzles.CountedADay),
	storage.ByDailies: "Ties go to the shorter time from first opening.",
	storage.ByRating:  "Elo ratings, over all games.",
}

func leaderboardView(asker chat.User, l leaderboard, catalog games.Catalog) chat.Reply {
	card := &chat.Embed{
		Title: l.title + " · " + l.label(), Description: view.Standings(l.Rows, l.unit, asker.ID),
		Footer: footers[l.ranking], Color: view.BoardColor,
	}
	if l.Members == 0 {
		card.Description = emptyBoard(l, catalog)
	} else if l.Own.Rank > 0 && !strings.Contains(card.Description, view.You) {
		card.Description += "\n…\n" + view.Standings([]storage.Row{l.Own}, l.unit, asker.ID)
	}
	if len(l.mostPoints) > 0 {
		card.Fields = append(card.Fields, chat.EmbedField{Name: "Most points", Value: view.Standings(l.mostPoints, "point", asker.ID)})
	}
	var lines []string
	var buttons []chat.Button
	for _, hardest := range l.hardest {
		lines = append(lines, view.Escape(hardest.game.Title+": "+hardest.Size+", from "+hardest.Name))
		buttons = append(buttons, chat.Control{Verb: chat.PageVerb, Subject: hardest.RequestHash}.Button(hardest.game.Title))
	}
	if len(lines) > 0 {
		card.Fields = append(card.Fields, chat.EmbedField{Name: "Hardest puzzles", Value: strings.Join(lines, "\n")})
	}
	at := chat.Control{Verb: chat.BoardVerb, Subject: string(l.ranking), Detail: l.gameName() + "/" + l.periodName, Number: l.Number, Owner: asker.ID}
	another := chat.Control{Verb: chat.BoardVerb, Detail: at.Detail, Owner: asker.ID}
	return chat.Reply{
		Text: view.Escape(asker.Name + ", " + ownPlace(l)), Embed: card,
		Private: l.Removed, // which is no one else's business
		Menus:   []chat.Menu{{ID: another.ID(), Placeholder: "Another board", Choices: boardChoices()}},
		Buttons: append(view.PageButtons(at, (l.Members+rowsPerPage-1)/rowsPerPage), view.Rows(buttons...)...),
	}
}

func (f filter) label() string {
	if f.game == nil {
		return f.periodLabel
	}
	return f.game.Title + " · " + f.periodLabel
}

func ownPlace(l leaderboard) string {
	switch {
	case l.Removed:
		return "a moderator has taken you off this server's boards. /stats still has your record."
	case l.Own.Rank == 0:
		return "you are not on this board yet."
	}
	return fmt.Sprintf("you rank %s of %s, with %s.", text.Number(l.Own.Rank), text.Number(l.Members), view.Score(l.Own.Score, l.unit))
}

// emptyBoard names a command that leads onto this very board.
func emptyBoard(l leaderboard, catalog games.Catalog) string {
	const first = "No one yet. Be the first: "
	switch {
	case l.ranking == storage.BySolves:
		return first + view.Example(cmp.Or(l.game, catalog[0]))
	case l.ranking == storage.ByRating:
		return first + view.Code("/duel")
	case l.game == nil:
		return first + view.Code("/daily")
	case !l.game.Generates():
		return view.Escape(l.game.Title) + " is solved, not played, so it has no such board."
	case l.ranking == storage.ByPoints:
		return first + view.Code("/play "+chat.GameKey+":"+l.game.Name)
	}
	return first + view.Code("/daily") + ", when it is " + view.Escape(l.game.Title) + "'s turn."
}
