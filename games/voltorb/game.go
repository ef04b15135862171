// Package voltorb reads, describes and draws a board of Voltorb Flip, and follows its game card by card.
package voltorb

import (
	"context"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/voltorb"
)

const name, levelName, flippedName = "voltorb", "level", "flipped"
const rowsName, columnsName = "rows", "columns"

type findings struct {
	voltorb.Advice
	Cards voltorb.State

	// Where no board fits, these are the changes that would each make one fit.
	OtherLevel bool
	WrongFlips []games.Move
}

type answer = games.Answered[voltorb.Puzzle, findings]

// Game is Voltorb Flip.
var Game = games.New(games.Spec[voltorb.Puzzle, findings]{
	Info: games.Info{
		Name:    name,
		Title:   "Voltorb Flip",
		Summary: "Find the safe cards of a Voltorb Flip board, or the best one to risk",
		Format:  "Write the five rows from the top and the five columns from the left, each as points/Voltorbs.",
		Example: "rows: 3/2 7/0 3/2 6/1 5/1 columns: 3/2 4/1 5/1 5/2 7/0 level: 1",
		Version: 1,
		Options: []games.Option{
			{Name: levelName, Description: "The level, which sharpens the chances", Kind: games.Number, Min: 1, Max: voltorb.Levels},
			{Name: flippedName, Description: "The cards already turned, such as A1=2 C3=1", Kind: games.Moves, Here: true},
		},
		Notation: games.Notation{Hint: "a card from A1 to E5 and what it was, such as A1=2 or C3=V", Read: readFlip},
	},
	Forms: games.Forms{Input: games.Words, HasShape: hasShape, MatchesSentence: input.Matcher(`(?i)voltorb\W?flip`)},
	Read:  read,
	About: about,
	Solve: solve,
	View:  view,
	Print: printAnswer,
	JSON:  jsonMembers,
	Draw:  draw,
	Base:  func(p voltorb.Puzzle) string { return withoutLevel(p).String() },
})

func withoutLevel(p voltorb.Puzzle) voltorb.Puzzle {
	return voltorb.Puzzle{Rows: p.Rows, Columns: p.Columns}
}

// cardNames spells each card in a move.
const cardNames = "?123V"

var typedFlip = input.Pattern(`^(?i)([a-e][1-5]) ?(?:[=:-]|is|was| ) ?(?:an? )?([0-3v])(?:oltorb)?\b`)

func readFlip(typed string) (games.Move, int) {
	match := typedFlip().FindStringSubmatch(typed)
	if match == nil {
		return "", 0
	}
	return games.Move(strings.ToUpper(match[1] + "=" + strings.Replace(match[2], "0", "v", 1))), len(match[0])
}

// cardsAfter takes the moves of readFlip in any order, since a player lists what they see.
func cardsAfter(flips []games.Move) (cards voltorb.State, err error) {
	for _, flip := range flips {
		cell := voltorb.Cell(flip[0] - 'A' + (flip[1]-'1')*voltorb.Side)
		if cards[cell] != voltorb.FaceDown {
			return cards, solvers.Invalid("%s is flipped twice; give each card once", cell)
		}
		cards[cell] = voltorb.Card(strings.IndexByte(cardNames, flip[3]))
	}
	return cards, nil
}

func solve(ctx context.Context, p voltorb.Puzzle, job games.Job) (result games.Result[findings], err error) {
	found := &result.Details
	if found.Cards, err = cardsAfter(job.Moves); err != nil {
		return result, err
	}
	found.Advice, err = voltorb.SolveFrom(ctx, p, found.Cards)
	if result.Solved = found.Boards > 0; result.Solved || err != nil {
		return result, err
	}
	found.OtherLevel = voltorb.Count(withoutLevel(p), found.Cards) > 0
	for i, flip := range job.Moves {
		if others, _ := cardsAfter(slices.Concat(job.Moves[:i], job.Moves[i+1:])); voltorb.Count(p, others) > 0 {
			found.WrongFlips = append(found.WrongFlips, flip)
		}
	}
	return result, ctx.Err()
}
