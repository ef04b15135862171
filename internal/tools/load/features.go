package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/standin"
)

// newMaze returns a maze that nobody has seen, and its best moves.
func (u *user) newMaze(ctx context.Context) (maze, moves string, err error) {
	req, err := all.Games.Find("icemaze").Generate(u.random, games.Medium)
	if err != nil {
		return "", "", err
	}
	answer, err := req.Solve(ctx)
	return req.Text(), req.Spell(nil, answer.Best()), err
}

func (u *user) check(ctx context.Context) error {
	maze, moves, err := u.newMaze(ctx)
	if err != nil {
		return err
	}
	return u.solve(ctx, "icemaze", standin.Options{"map": maze, "check": moves})
}

func (u *user) wish(ctx context.Context) error {
	return u.solve(ctx, "spire", standin.Options{"seed": "I" + strconv.Itoa(u.random.IntN(1e9)), "ascension": "20", "charges": "3", "shops": "1", "rest-first": "true", "max-elites": "3"})
}

// A script is the requests that are left of a contest. Its user sends these before any other.
type script []func(context.Context) error

// next sends a request. After a failure no one knows how the contest stands, so it is left to lapse.
func (s *script) next(ctx context.Context) error {
	err := (*s)[0](ctx)
	if *s = (*s)[1:]; err != nil {
		*s = nil
	}
	return err
}

// A screen is the message that a script's player last got.
type screen struct {
	standin.Message
	form *standin.Modal
}

// expect waits for a reply that holds a phrase, and shows it.
func (u *user) expect(s *screen, phrase string, send func(context.Context) (*standin.Exchange, error)) func(context.Context) error {
	return func(ctx context.Context) error {
		x, err := send(ctx)
		if err == nil && x.Modal != nil {
			s.form = x.Modal
			return nil
		}
		if s.Message, err = u.awaitReply(ctx, x, err); err == nil && !strings.Contains(s.Words(), phrase) {
			return fmt.Errorf("%q is missing from %q", phrase, s.Words())
		}
		return err
	}
}

func (s *screen) press(person standin.Person, label string) func(context.Context) (*standin.Exchange, error) {
	return func(ctx context.Context) (*standin.Exchange, error) { return person.Press(ctx, s.Message, label) }
}

// guest is a new person in the user's server, whom no earlier contest holds up.
func (u *user) guest() standin.Person {
	u.guests++
	return u.discord.Person(fmt.Sprint("Guest ", u.guests, " of ", u.ID())).InChannel(u.Channel())
}

// challenge begins one that is set, won at par, and closed.
func (u *user) challenge(ctx context.Context) error {
	maze, moves, err := u.newMaze(ctx)
	if err != nil {
		return err
	}
	author, player := u.guest(), u.guest()
	var post, play, standings screen
	u.contest = script{
		u.expect(&post, "Challenge", func(ctx context.Context) (*standin.Exchange, error) {
			return author.Slash(ctx, "challenge", standin.Options{"game": "icemaze", "map": maze, "hours": "1"})
		}),
		u.expect(&play, "Par is", post.press(player, "Play")),
		u.expect(&play, "", play.press(player, "Type")),
		u.expect(&play, "Par!", func(ctx context.Context) (*standin.Exchange, error) {
			if play.form == nil { // a form that came too late for Discord is behind a button
				x, err := player.Press(ctx, play.Message, play.Controls()[0].CustomID)
				if err != nil {
					return nil, err
				}
				play.form = x.Modal
			}
			return player.Submit(ctx, play.form, map[string]string{"moves": moves})
		}),
		u.expect(&standings, "🥇", post.press(author, "Standings")),
		u.expect(&standings, "closed", standings.press(author, "Close it now")),
	}
	return u.contest.next(ctx)
}

// duel begins one that both give up: its puzzle is secret, and it has no hints.
func (u *user) duel(ctx context.Context) error {
	host, opponent := u.guest(), u.guest()
	var post screen
	u.contest = script{
		u.expect(&post, "offers you", func(ctx context.Context) (*standin.Exchange, error) {
			return host.Slash(ctx, "duel", standin.Options{"opponent": opponent.ID()})
		}),
		u.expect(&post, "not finished", post.press(opponent, "Accept")),
	}
	for _, player := range []standin.Person{host, opponent} {
		var play screen
		u.contest = append(u.contest,
			u.expect(&play, "Par is", post.press(player, "Open my puzzle")),
			u.expect(&play, "", play.press(player, "Give up")),
			u.expect(&play, "gave up", play.press(player, "Yes, give up")))
	}
	u.contest = append(u.contest, u.expect(&post, "No one wins", post.press(host, "Refresh")))
	return u.contest.next(ctx)
}
