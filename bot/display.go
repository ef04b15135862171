package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/storage"
)

const (
	mostMoveButtons = 20
	mostRecalled    = 40 // moves
)

// display lays a play out: its picture, how it stands, and what can be done next.
func (b *Bot) display(ctx context.Context, c call, t table) (reply Reply, err error) {
	if t.Outcome == storage.Unfinished {
		reply, err = b.displayTurn(ctx, t)
	} else {
		reply, err = b.displayEnd(ctx, c, t)
	}
	if err != nil {
		return Reply{}, err
	}
	reply.Text = bold(t.title()) + "\n" + reply.Text
	picture, err := b.runner.DrawPosition(ctx, t.req, t.position)
	reply.Attachments = attach(t.Game+".png", picture)
	return reply, err
}

func (t table) title() string {
	switch t.Level {
	case dailyLevel:
		return "Daily " + t.Day.String() + " · " + t.req.Game.Title
	case chosenLevel:
		return t.req.Title()
	}
	return t.req.Game.Title + " · " + t.Level
}

// spell writes moves as their buttons do, where they still have one.
func (t table) spell(moves []solvers.Move) string {
	labels := make([]string, len(moves))
	for i, move := range moves {
		labels[i] = string(move)
		if j := slices.IndexFunc(t.position.Choices, func(c solvers.Choice) bool { return c.Move == move }); j >= 0 {
			labels[i] = t.position.Choices[j].Label
		}
	}
	return text.Runs(labels)
}

// help says what help the player has had.
func (t table) help() string {
	var used []string
	if t.Hints > 0 {
		used = append(used, text.Count(t.Hints, "hint"))
	}
	if t.Undos > 0 {
		used = append(used, text.Count(t.Undos, "undo"))
	}
	if len(used) == 0 {
		return "no help"
	}
	return text.Join(used, "and")
}

func (b *Bot) displayTurn(ctx context.Context, t table) (Reply, error) {
	var lines []string
	switch {
	case len(t.Moves) == 0:
		lines = append(lines, escape(t.req.Game.Play.Goal))
	case len(t.Moves) > mostRecalled:
		lines = append(lines, escape("Your last moves: "+t.spell(t.Moves[len(t.Moves)-mostRecalled:])))
	default:
		lines = append(lines, escape("Your moves: "+t.spell(t.Moves)))
	}
	if t.position.Status == solvers.Lost {
		lines = append(lines, bold(t.position.Remark)+" Undo to go on.")
	} else if t.position.Remark != "" {
		lines = append(lines, escape(t.position.Remark))
	}
	if t.HintsHere > 0 {
		hint, err := b.hint(ctx, t)
		if err != nil {
			return Reply{}, err
		}
		lines = append(lines, "💡 "+hint)
	}
	lines = append(lines, small(fmt.Sprintf("Par is %s · you are at %d · %s", t.count(t.Par), t.position.Score, t.help())))
	if t.Day != 0 && t.Day < b.today() {
		lines = append(lines, small("This is yesterday's daily. Finish it or give up, and /daily opens today's."))
	}
	reply := t.controls()
	reply.Text = strings.Join(lines, "\n")
	return reply, nil
}

func (t table) controls() (reply Reply) {
	id := func(verb string, move solvers.Move) string {
		return control{verb: verb, subject: t.ID, detail: string(move), number: t.Revision, owner: t.UserID}.id()
	}
	lost, choices := t.position.Status == solvers.Lost, t.position.Choices
	open := slices.DeleteFunc(slices.Clone(choices), func(c solvers.Choice) bool { return c.Blocked || lost })
	if len(choices) <= mostMoveButtons {
		var buttons []Button
		for _, choice := range choices {
			buttons = append(buttons, Button{
				ID: id(moveVerb, choice.Move), Label: choice.Label, Disabled: choice.Blocked || lost, Primary: choice == t.hintedMove(),
			})
		}
		reply.Buttons = inRows(buttons)
	} else if len(open) > 0 && len(open) <= mostChoices {
		reply.Menu = &Menu{ID: id(moveVerb, ""), Placeholder: "Your next move"}
		for _, choice := range open {
			reply.Menu.Choices = append(reply.Menu.Choices, Choice{Label: choice.Label, Value: string(choice.Move)})
		}
	}
	reply.Buttons = append(reply.Buttons, []Button{
		{ID: id(undoVerb, ""), Label: "Undo", Disabled: len(t.Moves) == 0, Primary: lost},
		{ID: id(restartVerb, ""), Label: "Restart", Disabled: len(t.Moves) == 0},
		{ID: id(hintVerb, ""), Label: "Hint", Disabled: t.HintsHere == t.hintsOnOffer()},
		{ID: id(giveUpVerb, ""), Label: "Give up"},
		{ID: id(typeVerb, ""), Label: "Type", Disabled: lost, Primary: len(open) > mostChoices},
	})
	return reply
}

var withheldWords = map[storage.Withheld]string{
	storage.Known:  "You had played this puzzle or seen it solved, so it earns nothing.",
	storage.Capped: fmt.Sprintf("That is all %d of today's practice points. /daily pays on top of them.", practiceCap),
}

func (b *Bot) displayEnd(ctx context.Context, c call, t table) (Reply, error) {
	var lines []string
	switch {
	case t.Outcome == storage.Won:
		verdict := "Solved!"
		if t.Score == t.Par {
			verdict = "⭐ Par!"
		}
		lines = append(lines, fmt.Sprintf("**%s** You took %s; par is %d.", verdict, t.count(t.Score), t.Par),
			fmt.Sprintf("**%s**, with %s.", text.Count(t.Points, "point"), t.help()))
	case t.Day == b.today():
		lines = append(lines, "You gave up. Par is "+t.count(t.Par)+"; the way stays secret until tomorrow.")
	default:
		start, err := b.assess(ctx, t, nil)
		if err != nil {
			return Reply{}, err
		}
		lines = append(lines, "You gave up. Par is "+t.count(t.Par)+": "+bold(shorten(t.spell(start.Best), longestLine)))
	}
	if t.Withheld != "" {
		lines = append(lines, small(withheldWords[t.Withheld]))
	}
	if t.Day != 0 {
		return b.displayDailyEnd(ctx, c, t, lines)
	}
	difficulty, _ := solvers.ParseDifficulty(t.Level) // after a chosen puzzle, an easy one
	buttons := []Button{newPlayButton(c, t.req.Game, difficulty, "Next puzzle")}
	if buttons[0].Primary = true; difficulty < solvers.Hard {
		buttons = append(buttons, newPlayButton(c, t.req.Game, difficulty+1, "A harder one"))
	}
	return Reply{Text: strings.Join(lines, "\n"), Buttons: inRows(buttons)}, nil
}
