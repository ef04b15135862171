package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/standin"
)

// A request is one thing that a user asks. It returns once the right reply has come.
type request func(*user, context.Context) error

// times gives a request its weight in a mix, from which requests are picked evenly.
func times(weight int, send request) []request { return slices.Repeat([]request{send}, weight) }

var everything = slices.Concat(small, times(25, (*user).journey), times(2, (*user).save), times(1, (*user).screenshot))

// A challenge goes on for six requests, and a duel for nine.
var small = slices.Concat(
	times(35, (*user).play),
	times(25, (*user).solveText),
	times(15, (*user).solveRoom),
	times(10, (*user).autocomplete),
	times(5, (*user).solveSeed),
	times(5, (*user).solveFile),
	times(5, (*user).readBoard),
	times(2, (*user).challenge),
	times(1, (*user).duel),
	times(6, (*user).check),
	times(4, (*user).wish),
	times(3, (*user).voltorb),
)

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

var puzzles = sync.OnceValue(func() (made []games.Request) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		for _, game := range []string{"megaman", "icemaze", "zombies", "wingboots", "heatmap"} {
			req, err := all.Games.Find(game).Generate(random, games.Easy)
			if err != nil {
				panic(err) // the games' tests show that it does not fail
			}
			made = append(made, req)
		}
	}
	return made
})

// awaitReply waits for an exchange's one message. A second would come after that, so it is looked for when the user next waits.
func (u *user) awaitReply(ctx context.Context, x *standin.Exchange, err error) (standin.Message, error) {
	if err != nil {
		return standin.Message{}, err
	}
	previous := cmp.Or(u.last, x)
	u.last = x
	sent, _ := previous.Messages(ctx, 0) // it does not wait
	if err := checkOneReply(sent); err != nil {
		return standin.Message{}, err
	}
	return x.Reply(ctx)
}

// checkOneReply allows only the line that pings for a deferred reply, since an edit cannot.
func checkOneReply(sent []standin.Message) error {
	if len(sent) <= 1 || len(sent) == 2 && strings.HasSuffix(sent[1].Content, "the message above is for you.") {
		return nil
	}
	return fmt.Errorf("%d replies, the last %q", len(sent), sent[len(sent)-1].Words())
}

// awaitPicture waits for a reply with a picture, which no refusal has.
func (u *user) awaitPicture(ctx context.Context, x *standin.Exchange, err error) (standin.Message, error) {
	reply, err := u.awaitReply(ctx, x, err)
	if err == nil && len(reply.Attachments) == 0 {
		err = fmt.Errorf("no picture came with %q", reply.Words())
	}
	return reply, err
}

func (u *user) solve(ctx context.Context, command string, options standin.Options, files ...standin.File) error {
	x, err := u.Slash(ctx, command, options, files...)
	reply, err := u.awaitPicture(ctx, x, err)
	if err == nil && strings.Contains(reply.Content, "could not save") {
		return errUnsaved
	}
	return err
}

func (u *user) solveText(ctx context.Context) error {
	puzzle := pick(u.random, puzzles())
	return u.solve(ctx, puzzle.Game.Name, standin.Options{"map": puzzle.Text()})
}

func (u *user) solveFile(ctx context.Context) error {
	return u.solve(ctx, "solve", nil, standin.File{Name: "puzzle.txt", Data: []byte(pick(u.random, puzzles()).Text())})
}

func (u *user) solveRoom(ctx context.Context) error {
	return u.solve(ctx, "icemaze", standin.Options{"preset": pick(u.random, all.Games.Find("icemaze").Presets).Name})
}

func (u *user) solveSeed(ctx context.Context) error {
	return u.solve(ctx, "spire", standin.Options{"seed": "I" + strconv.Itoa(u.random.IntN(1e9)), "ascension": "20", "charges": "3"})
}

func (u *user) autocomplete(ctx context.Context) error {
	_, err := u.Autocomplete(ctx, "icemaze", "preset", standin.Options{"preset": "ice pa"})
	return err
}

func (u *user) readBoard(ctx context.Context) error {
	x, err := u.Slash(ctx, "leaderboard", nil)
	board, err := u.awaitReply(ctx, x, err)
	if err == nil && !strings.Contains(board.Words(), "all time") {
		err = fmt.Errorf("not a board: %q", board.Words())
	}
	return err
}

// play makes the next press of a player who follows the hints. After one that
// was lost, the same press again finds out what became of it.
func (u *user) play(ctx context.Context) error {
	var x *standin.Exchange
	var err error
	if u.game.ID == "" {
		x, err = u.Slash(ctx, "play", standin.Options{"game": pick(u.random, puzzles()).Game.Name})
	} else {
		button, _ := primaryButton(u.game)
		x, err = u.Press(ctx, u.game, cmp.Or(button, "Hint"))
	}
	reply, err := u.awaitPicture(ctx, x, err)
	if err != nil {
		return err
	}
	u.game = reply
	if _, playing := reply.Control("Hint"); !playing {
		u.game, u.earned = standin.Message{}, u.earned+pointsIn(reply)
	}
	return nil
}

func primaryButton(m standin.Message) (customID string, found bool) {
	const primary = 1
	if i := slices.IndexFunc(m.Controls(), func(c standin.Component) bool { return c.Style == primary }); i >= 0 {
		return m.Controls()[i].CustomID, true
	}
	return "", false
}

var points = regexp.MustCompile(`([\d,]+) points?`)

func pointsIn(m standin.Message) int {
	match := points.FindStringSubmatch(m.Words())
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(strings.ReplaceAll(match[1], ",", ""))
	return n
}
