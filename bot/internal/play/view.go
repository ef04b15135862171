package play

import (
	"fmt"
	"slices"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/storage"
)

const (
	maxMoveButtons = 20
	maxMovesShown  = 40
	movesField     = "moves"

	undoSlot = maxMoveButtons + 1
	hintSlot = maxMoveButtons + 2
)

func gamesView(catalog games.Catalog, difficulty games.Difficulty, owner string) chat.Reply {
	var buttons []chat.Button
	for _, game := range catalog {
		buttons = append(buttons, playButton(game.Name, difficulty, owner, game.Title))
	}
	return chat.Reply{Text: "**Pick a game.** You solve it, and I give hints.", Buttons: view.Rows(buttons...)}
}

func playButton(game string, difficulty games.Difficulty, owner, label string) chat.Button {
	return chat.Control{Verb: chat.PlayVerb, Subject: game, Detail: difficulty.String(), Owner: owner}.Button(label)
}

// turnView lays out an unfinished play: how it stands, its picture, and what can be done next.
func turnView(s session, picture games.Picture, hint hint) chat.Reply {
	lines := []string{view.Bold(s.title())}
	switch {
	case len(s.Moves) == 0:
		lines = append(lines, view.Escape(s.request.Goal()))
	case len(s.Moves) > maxMovesShown:
		hidden := len(s.Moves) - maxMovesShown
		lines = append(lines, view.Escape("Your last moves: "+s.request.Spell(s.Moves[:hidden], s.Moves[hidden:])))
	default:
		lines = append(lines, view.Escape("Your moves: "+s.request.Spell(nil, s.Moves)))
	}
	if s.position.Status != solvers.Lost && s.position.Remark != "" {
		lines = append(lines, view.Escape(s.position.Remark))
	}
	lines = append(lines, view.Small(fmt.Sprintf("Par is %s · you are at %d · %s", s.count(s.Par), s.position.Score, s.helpUsed())))
	if len(s.Moves) > 0 {
		lines = append(lines, view.Small(s.request.Goal()+" Restart counts as "+text.Count(len(s.Moves), "undo")+"."))
	}
	if s.Withheld != "" {
		lines = append(lines, view.Small(s.unrankedLine()))
	}
	if s.Contest != "" {
		lines = append(lines, "-# Your clock is running. Time is up "+view.Relative(s.Deadline)+".")
	} else if s.Day != 0 && s.Day < s.today {
		lines = append(lines, view.Small("This is yesterday's daily. Finish it or give up, and /daily opens today's."))
	}
	menus, buttons := turnControls(s, hint)
	return chat.Reply{
		Text: strings.Join(lines, "\n"), Attachments: view.Attach(s.Game+".png", picture), Embed: adviceCard(s, hint), Menus: menus, Buttons: buttons,
		WithoutFiles: "**This game needs its picture**, which Discord refused here. Ask a moderator to allow files, or play in a DM with me.",
	}
}

// adviceCard holds a loss and a hint, or is nil. Discord puts a card between the picture and
// the buttons, so a phone shows it to whoever has just pressed one, however tall the picture.
func adviceCard(s session, hint hint) *chat.Embed {
	var lines []string
	if s.position.Status == solvers.Lost {
		lines = append(lines, view.Bold(s.position.Remark)+" Undo to go on.")
		if len(s.TypedRoute) > 0 {
			lines = append(lines, "I kept what you typed. Undo back to the slip, then press Type to correct it.")
		}
	}
	if s.HintsHere > 0 {
		lines = append(lines, "💡 "+hintLine(s, hint))
	}
	if len(lines) == 0 {
		return nil
	}
	return &chat.Embed{Description: strings.Join(lines, "\n"), Color: view.BoardColor}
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
		return line + " Next: " + view.Bold(s.request.Spell(s.Moves, []games.Move{hint.next}))
	} else if s.position.CanWin() {
		line += " Ask again for the next move."
	}
	return line
}

// turnControls offers the moves as buttons, or if there are too many as a menu, or else leaves them to Type.
func turnControls(s session, hint hint) (menus []chat.Menu, rows [][]chat.Button) {
	id := func(verb string, move games.Move, slot int) string {
		return s.control(verb, tap{move, slot, slot == s.lastSlot}.String()).ID()
	}
	lost, choices := s.position.Status == solvers.Lost, s.position.Choices
	open := slices.DeleteFunc(slices.Clone(choices), func(c games.Choice) bool { return c.Blocked || lost })
	if len(choices) <= maxMoveButtons {
		for i, choice := range choices {
			rows = view.AddButton(rows, chat.Button{
				ID: id(chat.MoveVerb, choice.Move, i+1), Label: choice.Label, Disabled: choice.Blocked || lost, Primary: choice.Move == hint.next,
			})
		}
	} else if len(open) > 0 && len(open) <= view.MaxChoices {
		menus = []chat.Menu{{ID: id(chat.MoveVerb, "", 0), Placeholder: "Your next move"}}
		for _, choice := range open {
			menus[0].Choices = append(menus[0].Choices, chat.Choice{Label: choice.Label, Value: string(choice.Move)})
		}
	}
	last := []chat.Button{
		{ID: id(chat.UndoVerb, "", undoSlot), Label: "Undo", Disabled: len(s.Moves) == 0, Primary: lost},
		{ID: id(chat.RestartVerb, "", 0), Label: "Restart", Disabled: len(s.Moves) == 0},
		{ID: id(chat.HintVerb, "", hintSlot), Label: "Hint", Disabled: s.HintsHere == s.hintsOnOffer()},
		{ID: id(chat.GiveUpVerb, "", 0), Label: "Give up"},
		{ID: id(chat.TypeVerb, "", 0), Label: "Type", Disabled: lost, Primary: len(open) > view.MaxChoices},
	}
	return menus, append(rows, slices.DeleteFunc(last, func(b chat.Button) bool { return s.Level == duelLevel && b.Label == "Hint" }))
}

func giveUpView(s session) chat.Reply {
	giveUp := s.control(chat.GiveUpVerb, confirmed).Button("Yes, give up")
	giveUp.Danger = true
	return chat.Reply{
		Text:    view.Bold(s.title()) + "\nGive up? You can't try this one again.",
		Buttons: view.Rows(view.Primary(s.control(chat.ResumeVerb, "").Button("Keep playing")), giveUp),
	}
}

func movesForm(s session) chat.Reply {
	field := chat.Field{Name: movesField, Label: "Your whole solution, or its start", Description: "Each move is " + s.request.Game.Notation.Hint, Required: true}
	if len(s.Moves) > 0 {
		field.Label = "Your moves from here"
	}
	field.Value = text.Runs(s.unplayed())
	return chat.Reply{Form: &chat.Form{ID: s.control(chat.TypeVerb, "").ID(), Title: s.request.Game.Title, Fields: []chat.Field{field}}}
}

func (s *session) control(verb, detail string) chat.Control {
	return chat.Control{Verb: verb, Subject: s.ID, Detail: detail, Number: s.Revision, Owner: s.UserID}
}

func (s *session) title() string {
	switch s.Level {
	case dailyLevel:
		return "Daily " + s.Day.String() + " · " + s.request.Game.Title
	case challengeLevel, duelLevel:
		return text.Capitalised(s.Level) + " · " + s.request.Title()
	case chosenLevel:
		return s.request.Title()
	}
	return s.request.Game.Title + " · " + s.Level
}

func (s *session) unrankedLine() string {
	if s.Withheld == storage.Helped {
		return "This game is unranked, because you have had the solver's help."
	}
	return "This game is unranked, because you set this puzzle, played it before or saw it solved."
}

func (s *session) count(score int) string { return text.Count(score, s.request.Game.Play.Unit) }

func (s *session) helpUsed() string { return view.HelpUsed(s.Hints, s.Undos) }
