package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	mathrand "math/rand/v2"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/storage"
)

// play resumes the game that the options describe, or else begins one.
func (b *Bot) play(ctx context.Context, c call) (Reply, error) {
	games := b.games.Playable()
	like := storage.Play{Game: c.Values[gameOption], Level: c.Values[difficultyOption]}
	game := games.Find(like.Game)
	if game != nil {
		like.Game = game.Name
	} else if like.Game != "" {
		return Reply{}, refusal("I have no game " + solvers.Quote(like.Game) + " to play. /play lists them.")
	}
	if name := c.Values[presetOption]; name != "" {
		read := games.ReadPreset
		if game != nil {
			read = game.ReadPreset
		}
		req, err := read(name, nil)
		if err != nil {
			return Reply{}, err
		}
		return b.playChosen(ctx, c, req)
	}
	if play, err := b.store.LatestUnfinished(ctx, c.member(), like); !errors.Is(err, storage.ErrNotFound) {
		return b.show(ctx, c, play, err)
	}
	difficulty := solvers.Easy
	if like.Level != "" {
		var err error
		if difficulty, err = solvers.ParseDifficulty(like.Level); err != nil {
			return Reply{}, err
		}
	}
	if game == nil {
		var buttons []Button
		for _, game := range games {
			buttons = append(buttons, newPlayButton(c, game, difficulty, game.Title))
		}
		return Reply{Text: "**Pick a game.** You solve it, and I give hints.", Buttons: inRows(buttons)}, nil
	}
	req, err := b.generate(game, difficulty)
	if err != nil {
		return Reply{}, err
	}
	return b.begin(ctx, c, req, difficulty.String(), 0)
}

func newPlayButton(c call, game *solvers.Game, difficulty solvers.Difficulty, label string) Button {
	return Button{ID: control{verb: playVerb, subject: game.Name, detail: difficulty.String(), owner: c.User.ID}.id(), Label: label}
}

// playPressed answers a newPlayButton.
func (b *Bot) playPressed(ctx context.Context, c call) (Reply, error) {
	c.Values = map[string]string{gameOption: c.control.subject, difficultyOption: c.control.detail}
	return b.play(ctx, c)
}

// playAnswered begins a game of the puzzle that an answer is about.
func (b *Bot) playAnswered(ctx context.Context, c call) (Reply, error) {
	req, err := b.recall(ctx, c)
	if err != nil {
		return Reply{}, err
	}
	req.Job = solvers.Job{}
	if err := b.store.MarkKnown(ctx, c.User.ID, req); err != nil {
		return Reply{}, err
	}
	return b.playChosen(ctx, c, req)
}

func (b *Bot) playChosen(ctx context.Context, c call, req solvers.Request) (Reply, error) {
	like := storage.Play{Game: req.Game.Name, Level: chosenLevel, Puzzle: req.Puzzle.Text()}
	if play, err := b.store.LatestUnfinished(ctx, c.member(), like); !errors.Is(err, storage.ErrNotFound) {
		return b.show(ctx, c, play, err)
	}
	result, err := b.solve(ctx, req)
	if err != nil {
		return Reply{}, err
	}
	if !suitsPlay(req, result.Answer) {
		return Reply{}, refusal(fmt.Sprintf("%s can't be played: it has no solution, needs no move, or is too large. /%s shows its answer.", req.Title(), req.Game.Name))
	}
	return b.begin(ctx, c, req, chosenLevel, 0)
}

func suitsPlay(req solvers.Request, answer solvers.Answer) bool {
	playable, ok := req.Puzzle.(solvers.Playable)
	return ok && playable.Suits(answer)
}

// generate draws its seed from the bot's entropy, so no one can work a puzzle out ahead.
func (b *Bot) generate(game *solvers.Game, difficulty solvers.Difficulty) (solvers.Request, error) {
	var seed [32]byte
	if _, err := io.ReadFull(b.entropy, seed[:]); err != nil {
		return solvers.Request{}, err
	}
	return game.Generate(mathrand.New(mathrand.NewChaCha8(seed)), difficulty)
}

func (b *Bot) begin(ctx context.Context, c call, req solvers.Request, level string, day storage.Day) (Reply, error) {
	start, err := b.runner.Assess(ctx, req)
	if err != nil {
		return Reply{}, err
	}
	if !start.CanWin() {
		return Reply{}, refusal("That one can't be played. " + start.Remark)
	}
	play := storage.Play{
		ID: rand.Text()[:16], ServerID: c.Place.ServerID, UserID: c.User.ID,
		Game: req.Game.Name, Level: level, Day: day, Puzzle: req.Puzzle.Text(), Par: start.BestScore,
	}
	if err := b.store.StartPlay(ctx, c.member(), play); errors.Is(err, storage.ErrStale) {
		play, err = b.store.LoadDailyPlay(ctx, c.User.ID, day)
		return b.show(ctx, c, play, err)
	} else if err != nil {
		return Reply{}, err
	}
	return b.display(ctx, c, table{play, req, start})
}

// A table is a play, with the position that replaying its moves gives.
type table struct {
	storage.Play
	req      solvers.Request
	position solvers.Position
}

func (t table) count(score int) string { return text.Count(score, t.req.Game.Play.Unit) }

// setOut returns a play's table with its position left for the caller, since finding that takes a solve.
func (b *Bot) setOut(play storage.Play) (table, error) {
	req, err := b.readStored(play.Game, play.Puzzle)
	return table{Play: play, req: req}, err
}

func (b *Bot) replay(ctx context.Context, play storage.Play) (table, error) {
	t, err := b.setOut(play)
	if err == nil {
		t.position, err = b.assess(ctx, t, play.Moves)
	}
	return t, err
}

func (b *Bot) readStored(name, puzzle string) (solvers.Request, error) {
	game := b.games.Playable().Find(name)
	if game == nil {
		return solvers.Request{}, refusal("That game is no longer on offer.")
	}
	return game.Read(puzzle, nil)
}

func (b *Bot) assess(ctx context.Context, t table, moves []solvers.Move) (solvers.Position, error) {
	t.req.Job.Moves = moves
	return b.runner.Assess(ctx, t.req)
}

// show displays a play as it was loaded, unless loading it failed.
func (b *Bot) show(ctx context.Context, c call, play storage.Play, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	t, err := b.replay(ctx, play)
	if err != nil {
		return Reply{}, err
	}
	return b.display(ctx, c, t)
}
