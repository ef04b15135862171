package voltorb

import (
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/voltorb"
)

var form = &input.Form{
	Alphabet:  "0123456789/-|.",
	IsTypical: input.Matcher(`^\d+[/-]\d+$`),
	Numeric:   true,
	Settings: []input.Setting{
		{Names: []string{rowsName, "row"}},
		{Names: []string{columnsName, "column", "cols", "col"}},
		{Names: []string{levelName, "lvl", "lv"}, Value: input.Count},
	},
	Advice: "write each clue as points/Voltorbs, such as 5/1",
}

var (
	hasShape  = input.Matcher(`(?is)\brows?\W+\d+\W+\d.*\bcol(umn)?s?\W+\d+\W+\d|\bcol(umn)?s?\W+\d+/\d.*\brows?\W+\d+/\d|(\b\d\d?/\d\b\W*){10}`)
	namesGame = input.Matcher(`(?i)\bflip\b|voltorb|^\s*$`)
	hasLabel  = input.Matcher(`(?i)\b(?:row|col|column)s?\b`)
	title     = input.Pattern(`(?i)voltorb\W?flip\b|^\s*flip\b`) // "voltorb" may have been cut off, as a command
	number    = input.Pattern(`\d+|[^\d/|.-]+`)
)

func read(doc *input.Document, options games.Options) (p voltorb.Puzzle, _ *games.Question, err error) {
	isNamed := namesGame(doc.Text)
	doc.Text = title().ReplaceAllStringFunc(doc.Text, text.Blank) // a label that follows other words would be a note
	if err := doc.Split(form); err != nil {
		return p, nil, err
	} else if len(doc.Lines) == 0 { // a sentence, which may give the level among its words
		_, doc.Settings = form.Cut(doc.Text, true)
	}
	level, err := doc.Setting(levelName)
	if n, given := options.Number(levelName); given {
		p.Level = n
	} else if level.Text != "" && err == nil {
		p.Level, err = level.Int(levelName, 1, voltorb.Levels)
	}
	if err != nil {
		return p, nil, err
	} else if len(doc.Lines) == 0 && isNamed {
		doc.Notes = nil // they only named the game
		return p, askForClues(p), nil
	}
	numbers, err := numbersByLabel(doc)
	if err != nil {
		return p, nil, err
	}
	if all := numbers[""]; all != nil && hasLabel(doc.Text) { // to guess could turn the board on its side
		return p, nil, solvers.Invalid(`write "rows:" and "columns:" before their clues, with no other words between`)
	} else if len(all) == 4*voltorb.Side {
		numbers[rowsName], numbers[columnsName] = all[:2*voltorb.Side], all[2*voltorb.Side:]
	} else if all != nil {
		return p, nil, solvers.Invalid(`a board is 20 numbers, not %d: the points and then the Voltorbs of each row, and then of each column. Write a level as "level: 3"`, len(all))
	}
	for _, label := range []string{rowsName, columnsName} {
		if n := len(numbers[label]); n != 2*voltorb.Side {
			return p, nil, solvers.Invalid("the %s have %s, but need ten: five clues such as 5/1", label, text.Count(n, "number"))
		}
	}
	for i := range voltorb.Side {
		p.Rows[i] = voltorb.Clue{Points: numbers[rowsName][2*i], Voltorbs: numbers[rowsName][2*i+1]}
		p.Columns[i] = voltorb.Clue{Points: numbers[columnsName][2*i], Voltorbs: numbers[columnsName][2*i+1]}
	}
	return p, nil, p.Validate()
}

// numbersByLabel gives each number to the label before it, or to "" if there is none.
func numbersByLabel(doc *input.Document) (map[string][]int, error) {
	numbers := map[string][]int{}
	for _, line := range doc.Lines {
		for word := range line.Words() {
			label := ""
			for _, setting := range doc.Settings {
				if setting.Name != levelName && setting.Compare(word) <= 0 {
					label = setting.Name
				}
			}
			for _, digits := range number().FindAllString(word.Text, 4*voltorb.Side+1) {
				n, err := strconv.Atoi(digits)
				if numbers[label] = append(numbers[label], n); err != nil || len(numbers[label]) > 100 {
					return nil, word.Errorf("%s is not one of a board's ten clues, such as 5/1", word.Quote())
				}
			}
		}
	}
	return numbers, nil
}

// askForClues opens the way to the form, for someone who has only named the game.
func askForClues(p voltorb.Puzzle) *games.Question {
	q := &games.Question{State: "Voltorb Flip\nlevel: " + levelText(p), Refusal: `there are no clues here; write "rows:" and "columns:", each with five clues such as 5/1`}
	q.View.Headline, q.View.Figures = "What are your board's clues?", "Each row and column shows its points, and under them its Voltorbs."
	q.View.Links.Buttons = []games.Link{cluesForm("Enter the clues…", p, nil)}
	return q
}

// cluesForm asks for a board's clues. To correct a board, it is filled in, and keeps the flipped cards.
func cluesForm(label string, p voltorb.Puzzle, flips []games.Move) games.Link {
	fields := []games.Field{
		{Name: rowsName, Label: "Rows, from the top", Description: "Points, then Voltorbs, five times: 5 1 4 2 6 0 3 3 7 1"},
		{Name: columnsName, Label: "Columns, from the left", Description: "The same for the clues along the bottom"},
		{Name: levelName, Label: "Level", Description: "From 1 to 8. Leave it empty if you don't know", Value: levelText(p)},
	}
	if p.Rows != [voltorb.Side]voltorb.Clue{} {
		fields[0].Value, fields[1].Value = strings.Join(names(p.Rows[:]), " "), strings.Join(names(p.Columns[:]), " ")
	}
	return games.Link{Key: "clues", Label: label, Prompt: "Voltorb Flip", Fields: fields, Follow: func(entered games.Options) (games.Query, error) {
		clues := text.Clean("rows: " + entered[rowsName] + "\ncolumns: " + entered[columnsName])
		return games.Query{Game: name, Text: clues, Options: games.Options{levelName: entered[levelName]}, Moves: flips}, nil
	}}
}
