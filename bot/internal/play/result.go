package play

import (
	"context"
	"fmt"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

// A result is a session that has ended, with what its view adds.
type result struct {
	session
	best   games.Solution // for one who gave up, unless it is still secret
	streak int            // days, after a daily
}

func (h *Handlers) result(ctx context.Context, s session) (r result, err error) {
	r.session = s
	if s.Outcome == storage.GaveUp && s.Day != s.today && s.Contest == "" {
		start, err := h.Runner.Assess(ctx, s.after(nil))
		if err != nil {
			return r, err
		}
		r.best = start.Best
	}
	if s.Day != 0 {
		r.streak, _, err = h.Store.Streaks(ctx, s.UserID)
	}
	return r, err
}

var withheldWords = map[storage.Withheld]string{
	storage.Known:  "You had played this puzzle or seen it solved, so it earns nothing.",
	storage.Helped: "You had the solver's help while it was open, so it earns nothing.",
	storage.Capped: fmt.Sprintf("That is all %d of today's practice points. /daily pays on top of them.", practiceCap),
}

func resultView(r result, picture games.Picture) chat.Reply {
	var body view.Draft
	body.Add(r.title(), view.Bold)
	switch {
	case r.Outcome == storage.Won:
		verdict := "Solved!"
		if r.Score == r.Par {
			verdict = "⭐ Par!"
		}
		body.AddMarkdown(fmt.Sprintf("**%s** You took %s; par is %d.", verdict, r.count(r.Score), r.Par))
		earned := text.Count(r.Points, "point")
		if elapsed, _ := r.Elapsed(); r.Contest != "" {
			earned = view.Duration(elapsed)
		}
		body.AddMarkdown(fmt.Sprintf("**%s**, with %s.", earned, r.helpUsed()))
	case r.Outcome == storage.TimedOut:
		body.AddMarkdown("**Time ran out**: the " + r.Level + " is over for you.")
	case r.Outcome == storage.CalledOff && r.Level == duelLevel:
		body.AddMarkdown("**This duel is off**, because one of its players is no longer on this server's boards. No rating has changed.")
	case r.Outcome == storage.CalledOff:
		body.AddMarkdown("**This challenge was closed early**, by its author or a moderator.")
	case r.Level == duelLevel && r.Withheld == storage.Helped:
		body.AddMarkdown("You conceded, to have the solver's help with another puzzle.")
	case r.Contest != "":
		body.AddMarkdown("You gave up. Par is " + r.count(r.Par) + "; the way stays secret while the " + r.Level + " lasts.")
	case r.best == nil:
		body.AddMarkdown("You gave up. Par is " + r.count(r.Par) + "; the way stays secret until tomorrow.")
	default:
		body.Add(r.request.Spell(nil, r.best), func(moves string) string { return "You gave up. Par is " + r.count(r.Par) + ": " + view.Bold(moves) })
	}
	if r.Outcome == storage.Won && r.Withheld != "" && r.Level == challengeLevel {
		body.Add(r.unrankedLine(), view.Small)
	} else if r.Outcome == storage.Won && r.Withheld != "" {
		body.Add(withheldWords[r.Withheld], view.Small)
	}
	if r.Points > 0 && r.streak > 0 {
		body.AddMarkdown("🔥 Your streak is " + text.Count(r.streak, "day") + ".")
	}
	if r.Day == r.today {
		body.AddMarkdown("-# It counts in each server where you open or share it. The next daily opens " + view.Relative((r.Day + 1).Start()) + ".")
	}
	return body.Reply(chat.Reply{Attachments: view.Attach(r.Game+".png", picture), Buttons: view.Rows(r.nextSteps()...)})
}

func (r result) nextSteps() []chat.Button {
	share := chat.Control{Verb: chat.ShareVerb, Subject: r.ID}.Button("Share")
	switch {
	case r.Level == challengeLevel:
		return []chat.Button{chat.Control{Verb: chat.StandingsVerb, Subject: r.Contest}.Button("Standings")}
	case r.Level == duelLevel:
		return []chat.Button{chat.Control{Verb: chat.ShowDuelVerb, Subject: r.Contest}.Button("How the duel stands")}
	case r.Day == r.today:
		return []chat.Button{share, playButton(r.Game, games.Medium, r.UserID, "Next puzzle")}
	case r.Day != 0:
		return []chat.Button{share, view.DailyButton("Today's daily")}
	}
	difficulty, _ := games.ParseDifficulty(r.Level) // after a chosen puzzle, an easy one
	buttons := []chat.Button{view.Primary(playButton(r.Game, difficulty, r.UserID, "Next puzzle"))}
	if difficulty < games.Hard {
		buttons = append(buttons, playButton(r.Game, difficulty+1, r.UserID, "A harder one"))
	}
	return buttons
}

// shareView holds no move, and not even par.
func shareView(r result, player string) chat.Reply {
	parts := []string{fmt.Sprintf("✅ %d over par, with %s", r.Score-r.Par, r.helpUsed()), text.Count(r.Points, "point")}
	switch {
	case r.Outcome == storage.GaveUp:
		parts[0] = "🏳️ Gave up"
	case r.Withheld == storage.Helped:
		parts[0] = "✅ Finished unranked, with the solver's help"
	case r.Score == r.Par:
		parts[0] = "⭐ Par, with " + r.helpUsed()
	}
	if r.Points > 0 && r.streak > 1 {
		parts = append(parts, "🔥 "+text.Count(r.streak, "day"))
	}
	return chat.Reply{Text: view.Bold(r.title()) + "\n" + view.Escape(player) + "\n" + strings.Join(parts, " · "), Buttons: view.Rows(view.DailyButton("Play"))}
}
