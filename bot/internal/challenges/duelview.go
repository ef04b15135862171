package challenges

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

// duelView is a duel's post. It shows neither score until both players are done.
func duelView(c contest, req games.Request, routes games.Picture, now time.Time) chat.Reply {
	button := func(verb, label string) chat.Button { return chat.Control{Verb: verb, Subject: c.ID}.Button(label) }
	host, opponent := name(c.Host), "<@"+c.Opponent.UserID+">" // their name is not stored unless they accept
	lines := []string{heading("Duel", req.Game.Title, c.Level) + " · " + view.Escape(req.Size().Label)}
	var buttons []chat.Button
	switch {
	case c.lostAPlayer() || c.State == storage.Cancelled:
		lines = append(lines, "This duel is off: one of its players is no longer on this server's boards.")
	case c.State == storage.Offered:
		lines = append(lines, opponent+", "+host+" offers you a duel: the same new puzzle for both, in private, with no hints.",
			"The better score wins, then the shorter time. The offer lapses "+view.Relative(c.Deadline)+".")
		buttons = []chat.Button{
			view.Primary(button(chat.AcceptVerb, "Accept")), button(chat.DeclineVerb, "Decline"),
			chat.Control{Verb: chat.DeclineVerb, Subject: c.ID, Detail: ownOffer}.Button("Withdraw"),
			chat.Control{Verb: chat.OffersVerb}.Button("Stop offers"),
		}
	case c.State == storage.Declined:
		lines = append(lines, opponent+" declined "+host+"'s offer.")
	case c.State == storage.Withdrawn:
		lines = append(lines, host+" took the offer back.")
	case c.State == storage.Lapsed:
		lines = append(lines, host+"'s offer lapsed.")
	case c.State == storage.Running:
		mayOpen := now.Before(c.Deadline)
		lines = append(lines, progressLine(c, c.Host, mayOpen), progressLine(c, c.Opponent, mayOpen))
		if mayOpen { // a time of day still reads rightly once it has passed, which "in 5 minutes" does not
			lines = append(lines, fmt.Sprintf("-# The last time to open yours is <t:%d:t>. That starts your clock, and you then have 15 minutes.", c.Deadline.Unix()))
		}
		// Refresh is where Accept was, so that a double tap starts no clock.
		buttons = []chat.Button{button(chat.ShowDuelVerb, "Refresh"), view.Primary(button(chat.OpenDuelVerb, "Open my puzzle"))}
	default:
		lines = append(lines, resultLines(c, req.Game.Play.Unit)...)
		buttons = []chat.Button{view.Primary(button(chat.RematchVerb, "Rematch"))}
	}
	return chat.Reply{Text: strings.Join(lines, "\n"), Attachments: view.Attach("duel.png", routes), Buttons: view.Rows(buttons...)}
}

func name(member storage.Member) string { return view.Escape(plainName(member)) }

func plainName(member storage.Member) string { return cmp.Or(member.Name, "Someone") }

func progressLine(c contest, player storage.Member, mayOpen bool) string {
	if entry, opened := c.entry(player.UserID); entry.Outcome != storage.Unfinished {
		return "🏁 " + name(player) + " has finished."
	} else if !opened && !mayOpen {
		return "🏳️ " + name(player) + " did not open it in time."
	}
	return "⏳ " + name(player) + " has not finished yet."
}

func resultLines(c contest, unit string) []string {
	v := c.verdict()
	headline := "🏆 " + view.Bold(plainName(v.winner)+" wins!")
	if v.draw {
		headline = "**A draw**, to the millisecond."
	} else if v == (verdict{}) {
		headline = "**No one wins**: neither solved it."
	}
	lines := []string{headline,
		outcomeLine(c, c.Host, unit) + ratingWords(c.Ratings.Host, c.Ratings.Change),
		outcomeLine(c, c.Opponent, unit) + ratingWords(c.Ratings.Opponent, -c.Ratings.Change),
	}
	note := "Par is " + text.Count(c.Par, unit) + "."
	if c.Ratings == (storage.Ratings{}) && v != (verdict{}) {
		note += fmt.Sprintf(" Not rated: only a pair's first %d duels in a day are.", ratedEachDay)
	}
	return append(lines, view.Small(note))
}

func outcomeLine(c contest, player storage.Member, unit string) string {
	return name(player) + " · " + outcomeWords(c, player, unit)
}

func outcomeWords(c contest, player storage.Member, unit string) string {
	switch entry, opened := c.entry(player.UserID); {
	case !opened:
		return "did not open it"
	case entry.Outcome == storage.Won:
		return text.Count(entry.Score, unit) + " in " + view.Duration(entry.Elapsed)
	case entry.Withheld == storage.Helped:
		return "conceded"
	case entry.Outcome == storage.GaveUp:
		return "gave up"
	}
	return "ran out of time"
}

func ratingWords(rating, change int) string {
	if rating == 0 {
		return ""
	}
	return fmt.Sprintf(" · rated %d (%+d)", rating, change)
}

const offersOn, offersOff = "on", "off"

func offersView(takes bool, owner string) chat.Reply {
	message, to, label := "**No one can offer you a duel**, in any server. You can still offer one.", offersOn, "Allow offers"
	if takes {
		message, to, label = "**People can offer you a duel**, which pings you once.", offersOff, "Stop all offers"
	}
	return chat.Reply{Text: message, Buttons: view.Rows(chat.Control{Verb: chat.OffersVerb, Detail: to, Owner: owner}.Button(label))}
}
