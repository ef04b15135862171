package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/view"
	"hintline/internal/text"
	"hintline/solvers"
)

const (
	mostMoveButtons = 20
	mostMovesShown  = 40
	movesField      = "moves"
)

func gamesView(games solvers.Catalog, difficulty solvers.Difficulty, owner string) chat.Reply {
	var buttons []chat.Button
	for _, game := range games {
		buttons = append(buttons, playButton(game.Name, difficulty, owner, game.Title))
	}
	return chat.Reply{Text: "**Pick a game.** You solve it, and I give hints.", Buttons: view.Rows(buttons...)}
}

func playButton(game string, difficulty solvers.Difficulty, owner, label string) chat.Button {
	return chat.Control{Verb: chat.PlayVerb, Subject: game, Detail: difficulty.String(), Owner: owner}.Button(label)
}

// turnView lays out an unfinished play: how it stands, its picture, and what can be done next.
func turnView(s session, picture solvers.Picture, hint hint) chat.Reply {
	lines := []string{view.Bold(s.title())}
	switch {
	case len(s.Moves) == 0:
		lines = append(lines, view.Escape(s.request.Game.Play.Goal))
	case len(s.Moves) > mostMovesShown:
		lines = append(lines, view.Escape("Your last moves: "+s.spell(s.Moves[len(s.Moves)-mostMovesShown:])))
	default:
		lines = append(lines, view.Escape("Your moves: "+s.spell(s.Moves)))
	}
	if s.position.Status == solvers.Lost {
		lines = append(lines, view.Bold(s.position.Remark)+" Undo to go on.")
	} else if s.position.Remark != "" {
		lines = append(lines, view.Escape(s.position.Remark))
	}
	if s.HintsHere > 0 {
		lines = append(lines, "💡 "+hintLine(s, hint))
	}
	lines = append(lines, view.Small(fmt.Sprintf("Par is %s · you are at %d · %s", s.count(s.Par), s.position.Score, s.helpUsed())))
	if s.Day != 0 && s.Day < s.today {
		lines = append(lines, view.Small("This is yesterday's daily. Finish it or give up, and /daily opens today's."))
	}
	menu, buttons := turnControls(s, hint)
	return chat.Reply{Text: strings.Join(lines, "\n"), Attachments: view.Attach(s.Game+".png", picture), Menu: menu, Buttons: buttons}
}

func hintLine(s session, hint hint) string {
	line := "Par is still within reach."
	if hint.undos > 0 {
		line = "Undo " + text.Count(hint.undos, "move") + " to get back on par."
		if s.position.CanWin() {
			line += " From here the best is " + s.count(s.position.BestScore) + "."
		}
	}
	if hint.next != "" {
		return line + " Next: " + view.Bold(s.spell([]solvers.Move{hint.next}))
	} else if s.position.CanWin() {
		line += " Ask again for the next move."
	}
	return line
}

// turnControls offers the moves as buttons, or if there are too many as a menu, or else leaves them to Type.
func turnControls(s session, hint hint) (menu *chat.Menu, rows [][]chat.Button) {
	lost, choices := s.position.Status == solvers.Lost, s.position.Choices
	open := slices.DeleteFunc(slices.Clone(choices), func(c solvers.Choice) bool { return c.Blocked || lost })
	if len(choices) <= mostMoveButtons {
		var buttons []chat.Button
		for _, choice := range choices {
			buttons = append(buttons, chat.Button{
				ID: s.controlID(chat.MoveVerb, choice.Move), Label: choice.Label, Disabled: choice.Blocked || lost, Primary: choice.Move == hint.next,
			})
		}
		rows = view.Rows(buttons...)
	} else if len(open) > 0 && len(open) <= view.MostChoices {
		menu = &chat.Menu{ID: s.controlID(chat.MoveVerb, ""), Placeholder: "Your next move"}
		for _, choice := range open {
			menu.Choices = append(menu.Choices, chat.Choice{Label: choice.Label, Value: string(choice.Move)})
		}
	}
	return menu, append(rows, []chat.Button{
		{ID: s.controlID(chat.UndoVerb, ""), Label: "Undo", Disabled: len(s.Moves) == 0, Primary: lost},
		{ID: s.controlID(chat.RestartVerb, ""), Label: "Restart", Disabled: len(s.Moves) == 0},
		{ID: s.controlID(chat.HintVerb, ""), Label: "Hint", Disabled: s.HintsHere == s.hintsOnOffer()},
		{ID: s.controlID(chat.GiveUpVerb, ""), Label: "Give up"},
		{ID: s.controlID(chat.TypeVerb, ""), Label: "Type", Disabled: lost, Primary: len(open) > view.MostChoices},
	})
}

func movesForm(s session) chat.Reply {
	label := "Your whole solution, or its start"
	if len(s.Moves) > 0 {
		label = "Your moves from here"
	}
	return chat.Reply{Form: &chat.Form{ID: s.controlID(chat.TypeVerb, ""), Title: s.request.Game.Title, Fields: []chat.Field{
		{Name: movesField, Label: label, Placeholder: "Each move is " + s.request.Game.Notation.Hint, Required: true},
	}}}
}

func (s *session) controlID(verb string, move solvers.Move) string {
	return chat.Control{Verb: verb, Subject: s.ID, Detail: string(move), Number: s.Revision, Owner: s.UserID}.ID()
}

func (s *session) title() string {
	switch s.Level {
	case dailyLevel:
		return "Daily " + s.Day.String() + " · " + s.request.Game.Title
	case chosenLevel:
		return s.request.Title()
	}
	return s.request.Game.Title + " · " + s.Level
}

func (s *session) count(score int) string { return text.Count(score, s.request.Game.Play.Unit) }

// spell writes moves as their buttons do, where they still have one.
func (s *session) spell(moves []solvers.Move) string {
	labels := make([]string, len(moves))
	for i, move := range moves {
		labels[i] = string(move)
		if j := slices.IndexFunc(s.position.Choices, func(c solvers.Choice) bool { return c.Move == move }); j >= 0 {
			labels[i] = s.position.Choices[j].Label
		}
	}
	return text.Runs(labels)
}

func (s *session) helpUsed() string {
	var used []string
	if s.Hints > 0 {
		used = append(used, text.Count(s.Hints, "hint"))
	}
	if s.Undos > 0 {
		used = append(used, text.Count(s.Undos, "undo"))
	}
	return cmp.Or(text.Join(used, "and"), "no help")
}
