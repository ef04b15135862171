package challenges

import (
	"fmt"
	"slices"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

const (
	winnersOnPost    = 3
	standingsPerPage = 10
	maxApart         = 5
)

// openChallengeView is a running challenge's post. It shows neither the puzzle nor its name, which are seen only by opening it.
func openChallengeView(c contest, req games.Request) chat.Reply {
	return chat.Reply{
		Text: strings.Join([]string{
			heading("Challenge", req.Game.Title, c.Level),
			view.Escape(req.Size().Label) + " · par is " + text.Count(c.Par, req.Game.Play.Unit),
			"Set by " + name(c.Host) + " · closes " + view.Relative(c.Deadline),
			view.Small("Play shows you the puzzle in private, and starts your one try. The best score wins, then the least help, then the shortest time."),
		}, "\n"),
		Buttons: view.Rows(
			view.Primary(chat.Control{Verb: chat.PlayChallengeVerb, Subject: c.ID}.Button("Play")),
			chat.Control{Verb: chat.StandingsVerb, Subject: c.ID, Detail: onOpenPost}.Button("Standings")),
	}
}

// heading leaves out the level of a puzzle that was brought, which has none.
func heading(kind, title, level string) string {
	return view.Bold(strings.TrimSuffix(kind+" · "+title+" · "+level, " · "))
}

// closedChallengeView is the post of a challenge that has ended. Its position is the end of the best solution.
func closedChallengeView(c contest, req games.Request, position games.Position, picture games.Picture) chat.Reply {
	unit := req.Game.Play.Unit
	var body view.Draft
	body.AddMarkdown(heading("Challenge", req.Title(), c.Level))
	body.AddMarkdown("Set by " + name(c.Host) + " · par is " + text.Count(c.Par, unit) + " · **closed**")
	ranked := c.standings().ranked
	for i, entry := range ranked[:min(len(ranked), winnersOnPost)] {
		body.AddMarkdown(entryLine(view.Medal(i+1), entry, unit, ""))
	}
	if len(ranked) == 0 {
		body.AddMarkdown("No one won it.")
	}
	body.Add(req.Spell(nil, position.Moves), func(moves string) string { return "The best solution: " + view.Bold(moves) })
	standings := chat.Control{Verb: chat.StandingsVerb, Subject: c.ID}.Button("Standings")
	return body.Reply(chat.Reply{Attachments: view.Attach(c.Game+".png", picture), Buttons: view.Rows(standings)})
}

func entryLine(mark string, entry storage.Entry, unit, askerID string) string {
	parts := []string{mark + " " + view.Escape(entry.Name), text.Count(entry.Score, unit), view.HelpUsed(entry.Hints, entry.Undos), view.Duration(entry.Elapsed)}
	if entry.UserID == askerID {
		return strings.Join(parts, " · ") + view.You
	}
	return strings.Join(parts, " · ")
}

// standingsView shows the page that the call's control names.
func standingsView(c contest, catalog games.Catalog, call chat.Call) chat.Reply {
	s, unit := c.standings(), "move"
	if game := catalog.Find(c.Game); game != nil {
		unit = game.Play.Unit
	}
	page, pages, from, to := view.Paginate(len(s.ranked), standingsPerPage, call.Control.Number)
	var lines []string
	for i, entry := range s.ranked {
		if entry.UserID == call.User.ID || from <= i && i < to {
			lines = append(lines, entryLine(view.Medal(i+1), entry, unit, call.User.ID))
		}
	}
	if len(lines) == 0 {
		lines = []string{"No one is ranked."}
	}
	embed := &chat.Embed{Title: "Standings · " + view.GameTitle(catalog, c.Game), Description: strings.Join(lines, "\n"), Color: view.BoardColor}
	if len(s.apart) > 0 {
		embed.Fields = []chat.EmbedField{{Name: "Unranked: they set it, knew it, or had the solver's help", Value: apartLines(s.apart, unit, call.User.ID)}}
	}
	embed.Footer = fmt.Sprintf("Par is %s · %d playing · %d did not finish", text.Count(c.Par, unit), s.playing, s.stopped)

	at := chat.Control{Verb: chat.StandingsVerb, Subject: c.ID, Detail: onStandings, Number: page}
	reply := chat.Reply{Text: "This challenge has closed.", Embed: embed, Buttons: view.PageButtons(at, pages)}
	if c.State == storage.Running {
		reply.Text = "It closes " + view.Relative(c.Deadline) + "."
		if c.mayBeClosedBy(call) {
			reply.Buttons = append(reply.Buttons, []chat.Button{closeButton(c.Contest, call.User.ID)})
		}
	}
	return reply
}

// apartLines names the first few, and the asker.
func apartLines(apart []storage.Entry, unit, askerID string) string {
	var lines []string
	for i, entry := range apart {
		if entry.UserID == askerID || i < maxApart {
			lines = append(lines, entryLine("-", entry, unit, askerID))
		}
	}
	if more := len(apart) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

func closeButton(c storage.Contest, owner string) chat.Button {
	return chat.Button{ID: chat.Control{Verb: chat.CloseVerb, Subject: c.ID, Owner: owner}.ID(), Label: "Close it now", Danger: true}
}

// ownChallengesView tells an author at their limit how to close one, even if its post is gone.
func ownChallengesView(own []storage.Contest, catalog games.Catalog) chat.Reply {
	slices.SortFunc(own, func(a, b storage.Contest) int { return a.Deadline.Compare(b.Deadline) })
	lines := []string{fmt.Sprintf("You have %d open challenges here, which is the most. You can close one from its standings.", len(own))}
	var buttons []chat.Button
	for i, c := range own {
		lines = append(lines, fmt.Sprintf("%d) %s, closing %s", i+1, view.Escape(view.GameTitle(catalog, c.Game)), view.Relative(c.Deadline)))
		buttons = append(buttons, chat.Control{Verb: chat.StandingsVerb, Subject: c.ID}.Button(fmt.Sprintf("Standings %d", i+1)))
	}
	return chat.Reply{Text: strings.Join(lines, "\n"), Buttons: view.Rows(buttons...), Private: true}
}
