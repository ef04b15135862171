package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hintline/internal/text"
	"hintline/storage"
)

const (
	week  = "week"
	month = "month"

	standingsPerPage = 10
)

var periodChoices = []Choice{{Label: "This week", Value: week}, {Label: "This month", Value: month}, {Label: "All time", Value: "all"}}

// period returns when a period began, in UTC, and its name. A week begins on Monday.
func (b *Bot) period(name string) (since time.Time, label string) {
	today := b.today().Start()
	switch name {
	case week:
		return today.AddDate(0, 0, -(int(today.Weekday())+6)%7), "this week"
	case month:
		return today.AddDate(0, 0, 1-today.Day()), "this month"
	}
	return time.Time{}, "all time"
}

// A ranking is one kind of board.
type ranking struct {
	name, title, unit string
	rank              func(*Bot, context.Context, storage.Board) ([]storage.Standing, error)
}

const dailyBoard = "daily"

var rankings = []ranking{
	{"solved", "Puzzles solved", "puzzle", func(b *Bot, ctx context.Context, board storage.Board) ([]storage.Standing, error) {
		return b.store.RankBySolves(ctx, board)
	}},
	{"points", "Points", "point", func(b *Bot, ctx context.Context, board storage.Board) ([]storage.Standing, error) {
		return b.store.RankByPoints(ctx, board)
	}},
	{dailyBoard, "Daily", "point", func(b *Bot, ctx context.Context, board storage.Board) ([]storage.Standing, error) {
		return b.store.RankByDailies(ctx, board, b.today())
	}},
	{"streaks", "Longest streaks", "day", func(b *Bot, ctx context.Context, board storage.Board) ([]storage.Standing, error) {
		return b.store.RankByStreak(ctx, board)
	}},
}

func boardChoices() (choices []Choice) {
	for _, r := range rankings {
		choices = append(choices, Choice{Label: r.title, Value: r.name})
	}
	return choices
}

func standingLine(standing storage.Standing, unit string) string {
	return fmt.Sprintf("%d) %s · %s", standing.Rank, escape(standing.Name), text.Count(standing.Score, unit))
}

// turnBoard answers a board's paging button.
func (b *Bot) turnBoard(ctx context.Context, c call) (Reply, error) {
	game, period, _ := strings.Cut(c.control.detail, "/")
	c.Values = map[string]string{boardOption: c.control.subject, gameOption: game, periodOption: period}
	return b.leaderboard(ctx, c)
}

func (b *Bot) leaderboard(ctx context.Context, c call) (Reply, error) {
	if c.Place.ServerID == "" {
		reply, err := b.stats(ctx, c)
		reply.Text += "\n" + small("Servers that add Hintline get a leaderboard. Here, this is your own record.")
		return reply, err
	}
	kind := max(slices.IndexFunc(rankings, func(r ranking) bool { return r.name == c.Values[boardOption] }), 0)
	r := rankings[kind]
	since, period := b.period(c.Values[periodOption])
	if r.name == dailyBoard && c.Values[periodOption] == "" && c.Values[gameOption] == "" {
		since, period = b.today().Start(), "today"
	}
	board, title := storage.Board{ServerID: c.Place.ServerID, Since: since}, r.title
	if game := b.games.Find(c.Values[gameOption]); game != nil {
		board.Game, title = game.Name, title+" · "+game.Title
	}
	standings, err := r.rank(b, ctx, board)
	if err != nil {
		return Reply{}, err
	}
	page, pages, from, to := paginate(len(standings), standingsPerPage, c.control.number)
	lines := []string{bold(title + " · " + period)}
	for _, standing := range standings[from:to] {
		lines = append(lines, standingLine(standing, r.unit))
	}
	switch own := slices.IndexFunc(standings, func(s storage.Standing) bool { return s.UserID == c.User.ID }); {
	case len(standings) == 0 && kind == 0:
		lines = append(lines, "No one yet. Be the first: "+code(example(b.games[0])))
	case len(standings) == 0:
		lines = append(lines, "No one yet. Be the first: `/daily`")
	case own < 0:
		lines = append(lines, small("You are not on this board."))
	default:
		lines = append(lines, small(fmt.Sprintf("You rank %d of %d, with %s.", standings[own].Rank, len(standings), text.Count(standings[own].Score, r.unit))))
	}
	at := control{verb: boardVerb, subject: r.name, detail: board.Game + "/" + c.Values[periodOption], number: page, owner: c.User.ID}
	reply := Reply{Text: strings.Join(lines, "\n"), Buttons: pageButtons(at, pages)}
	if kind > 0 || page > 0 {
		return reply, nil
	}
	return b.withHighlights(ctx, reply, board)
}

// withHighlights adds the leaders in points and the hardest puzzles to a board.
func (b *Bot) withHighlights(ctx context.Context, reply Reply, board storage.Board) (Reply, error) {
	const leaders = 3
	standings, err := b.store.RankByPoints(ctx, board)
	if err != nil {
		return Reply{}, err
	}
	lines := []string{reply.Text}
	if len(standings) > 0 {
		lines = append(lines, "", bold("Most points"))
	}
	for _, standing := range standings[:min(len(standings), leaders)] {
		lines = append(lines, standingLine(standing, "point"))
	}
	hardest, buttons, err := b.hardestPuzzles(ctx, board)
	return Reply{Text: strings.Join(append(lines, hardest...), "\n"), Buttons: append(reply.Buttons, inRows(buttons)...)}, err
}

// hardestPuzzles lists each game's hardest puzzle, with a button that shows it.
func (b *Bot) hardestPuzzles(ctx context.Context, board storage.Board) (lines []string, buttons []Button, err error) {
	for _, game := range b.games {
		if board.Game != "" && board.Game != game.Name {
			continue
		}
		hardest, err := b.store.HardestPuzzle(ctx, storage.Board{ServerID: board.ServerID, Game: game.Name, Since: board.Since})
		if errors.Is(err, storage.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, nil, err
		}
		if lines == nil {
			lines = []string{"", bold("Hardest puzzles")}
		}
		lines = append(lines, escape(game.Title+": "+hardest.Size+", from "+hardest.Name))
		buttons = append(buttons, Button{ID: control{verb: pageVerb, subject: hardest.RequestHash}.id(), Label: game.Title})
	}
	return lines, buttons, nil
}

func inRows(buttons []Button) [][]Button { return slices.Collect(slices.Chunk(buttons, 5)) }
