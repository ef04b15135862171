package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"hintline/solvers"
)

// solveAs answers a game's own command.
func (b *Bot) solveAs(ctx context.Context, c call, game *solvers.Game) (Reply, error) {
	preset := strings.TrimSpace(c.Values[presetOption])
	typed, attached := strings.TrimSpace(c.Values[mapOption]) != "", len(c.Files) > 0
	if typed && attached || preset != "" && (typed || attached) {
		return Reply{}, refusal("Give just one of map, file and preset, so that I know which puzzle you mean.")
	}
	input, err := c.input(ctx)
	if err != nil {
		return Reply{}, err
	}

	var req solvers.Request
	switch {
	case preset == "" && (attached || c.Kind == FormSubmit || game.Input == solvers.OnlyOptions || strings.TrimSpace(input) != ""):
		req, err = game.Read(input, c.Values)
	case preset != "" || game.DefaultPreset != "":
		req, err = game.ReadPreset(cmp.Or(preset, game.DefaultPreset), c.Values)
	case c.Kind == DirectMessage:
		return gameHelp(c, game), nil // only an interaction can open a form
	default:
		return puzzleForm(c, game), nil
	}
	if err != nil {
		return Reply{}, err
	}
	return b.answer(ctx, c, req)
}

// solveAny answers a puzzle whose game no command names.
func (b *Bot) solveAny(ctx context.Context, c call) (Reply, error) {
	input, err := c.input(ctx)
	if err != nil {
		return Reply{}, err
	}
	req, err := b.games.Read(input, c.Values)
	if unknown, ok := errors.AsType[*solvers.UnknownGameError](err); ok &&
		len(unknown.Candidates) == 0 && c.Kind == DirectMessage && len(c.Files) == 0 {
		return b.shortHelp(input), nil
	}
	if err != nil {
		return Reply{}, err
	}
	return b.answer(ctx, c, req)
}

// input returns the puzzle that a call brings. Words beside a file are its caption.
func (c call) input(ctx context.Context) (string, error) {
	if len(c.Files) == 0 {
		return cmp.Or(c.Values[mapOption], c.Text), nil
	}
	file := c.Files[0]
	if strings.HasPrefix(file.ContentType, "image/") {
		return "", solvers.ErrPicture
	}
	if file.Size > solvers.MaxInput {
		return "", refusal(fmt.Sprintf("%s is larger than the limit of %d MiB.", solvers.Quote(file.Name), solvers.MaxInput>>20))
	}
	if err := c.pass.makeRoom(ctx, file.Size); err != nil {
		return "", err
	}
	data, err := file.Download(ctx)
	if err != nil {
		return "", fmt.Errorf("%w: %w", errDownload, err)
	}
	return string(data), nil
}

func (b *Bot) solve(ctx context.Context, req solvers.Request) (solvers.Result, error) {
	if err := b.refuseDaily(ctx, req); err != nil {
		return solvers.Result{}, err
	}
	return b.runner.Solve(ctx, req)
}

// answer solves a request that someone brought, and counts it for them.
func (b *Bot) answer(ctx context.Context, c call, req solvers.Request) (Reply, error) {
	result, err := b.solve(ctx, req)
	if err != nil {
		return Reply{}, err
	}
	reply := b.present(ctx, req, result, control{owner: c.User.ID})

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storePatience)
	defer cancel()
	if err := b.store.RecordSolve(ctx, c.member(), req, c.private); err != nil {
		b.log.Error("could not record a solve", "error", err)
		reply.Text += "\n" + small("I could not save this: it is not counted on any board, and has no buttons.")
		reply.Buttons = nil
	}
	return reply, nil
}
