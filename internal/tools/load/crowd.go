package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"hintline/internal/games"
	"hintline/internal/standin"
	"hintline/solvers"
)

// A crowd is the people who use the bot, at one pace between them.
type crowd struct {
	users   []*user
	pace    *rate.Limiter
	puzzles []solvers.Request
	results results
}

type user struct {
	*crowd
	standin.Person
	random *rand.Rand

	game   standin.Message // being played, if it has an ID
	earned int             // the points that replies have confirmed
}

func newCrowd(discord *standin.Server, pace *rate.Limiter) (*crowd, error) {
	c := &crowd{pace: pace}
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		for _, game := range games.All.Playable() {
			req, err := game.Generate(random, solvers.Easy)
			if err != nil {
				return nil, err
			}
			c.puzzles = append(c.puzzles, req)
		}
	}
	var server *standin.Guild
	for i := range people {
		if i%peoplePerServer == 0 {
			server = discord.AddGuild("Server")
		}
		person := discord.Person(fmt.Sprint("Player ", i)).In(server)
		c.users = append(c.users, &user{crowd: c, Person: person, random: rand.New(rand.NewPCG(2, uint64(i)))})
	}
	return c, nil
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (u *user) keepActing(busy context.Context) {
	for u.pace.Wait(busy) == nil {
		// What has been asked is seen through, even once the run is over.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(busy), time.Minute)
		u.results.add(u.act(ctx))
		cancel()
	}
}

// act does one thing. The numbers are the mix, in hundredths.
func (u *user) act(ctx context.Context) (time.Duration, error) {
	puzzle := pick(u.random, u.puzzles)
	var x *standin.Exchange
	var err error
	switch share := u.random.IntN(100); {
	case share < 25:
		x, err = u.Slash(ctx, puzzle.Game.Name, standin.Options{"map": puzzle.Puzzle.Text()})
	case share < 40:
		x, err = u.Slash(ctx, "icemaze", standin.Options{"preset": pick(u.random, games.All.Find("icemaze").Presets).Name})
	case share < 45:
		x, err = u.Slash(ctx, "spire", standin.Options{"seed": strconv.Itoa(u.random.IntN(1e9))})
	case share < 50:
		x, err = u.Slash(ctx, "solve", nil, standin.File{Name: "puzzle.txt", Data: []byte(puzzle.Puzzle.Text())})
	case share < 55:
		x, err = u.Slash(ctx, "leaderboard", nil)
	case share < 65:
		if x, err = u.Autocomplete(ctx, "icemaze", "preset", standin.Options{"preset": "ice pa"}); err == nil {
			return x.Took, nil
		}
	default:
		return u.play(ctx, puzzle.Game)
	}
	_, took, err := awaitReply(ctx, x, err)
	return took, err
}

var errWrongReply = errors.New("wrong reply")

// awaitReply waits for an exchange's one public message.
func awaitReply(ctx context.Context, x *standin.Exchange, err error) (standin.Message, time.Duration, error) {
	if err != nil {
		return standin.Message{}, 0, err
	}
	messages, err := x.Messages(ctx, 1)
	if err != nil {
		return standin.Message{}, 0, err
	}
	if len(messages) > 1 || messages[0].Ephemeral || len(messages[0].Attachments) == 0 && !strings.Contains(messages[0].Content, "all time") {
		err = fmt.Errorf("%w: %d messages, the first %q", errWrongReply, len(messages), messages[0].Content)
	}
	return messages[0], x.Took, err
}

var points = regexp.MustCompile(`([\d,]+) points?`)

func pointsIn(m standin.Message) int {
	match := points.FindStringSubmatch(m.Content)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(strings.ReplaceAll(match[1], ",", ""))
	return n
}

// play makes the next press of a player who follows the hints. After one that
// was lost, the same press again finds out what became of it.
func (u *user) play(ctx context.Context, game *solvers.Game) (time.Duration, error) {
	var x *standin.Exchange
	var err error
	if u.game.ID == "" {
		x, err = u.Slash(ctx, "play", standin.Options{"game": game.Name})
	} else {
		x, err = u.Press(ctx, u.game, hintedButton(u.game))
	}
	reply, took, err := awaitReply(ctx, x, err)
	if err != nil {
		return took, err
	}
	u.game = reply
	if _, playing := reply.Control("Hint"); !playing {
		u.game, u.earned = standin.Message{}, u.earned+pointsIn(reply)
	}
	return took, nil
}

func hintedButton(game standin.Message) string {
	const primary = 1
	if i := slices.IndexFunc(game.Controls(), func(c standin.Component) bool { return c.Style == primary }); i >= 0 {
		return game.Controls()[i].CustomID
	}
	return "Hint"
}

// checkScores compares each player's record with what they were told that they had earned.
func (c *crowd) checkScores(ctx context.Context) error {
	total := 0
	for _, u := range c.users {
		if u.game.ID != "" { // a last press may have won unseen
			if _, err := u.play(ctx, nil); err != nil {
				return err
			}
		}
		x, err := u.Slash(ctx, "stats", nil)
		stats, _, err := awaitReply(ctx, x, err)
		if err != nil {
			return err
		}
		if got := pointsIn(stats); got != u.earned {
			return fmt.Errorf("a player was told of %d points, but has %d", u.earned, got)
		}
		total += u.earned
	}
	fmt.Printf("scores: %d points confirmed, and as many recorded\n", total)
	return nil
}
