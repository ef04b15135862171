package e2e

import (
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/standin"
)

// rivals hold one contest after another while the bot is being killed. They
// repeat whatever got no reply, as people would.
type rivals struct {
	*site
	db   *sql.DB
	life atomic.Pointer[context.Context] // ends when the running bot is killed

	people, duels, challenges int
}

func (s *site) newRivals() *rivals {
	db, err := sql.Open("sqlite", filepath.Join(s.folder, "hintline.db")+"?_pragma=busy_timeout(10000)")
	s.check(err)
	db.SetMaxIdleConns(0) // an open connection would spare the bot its recovery
	s.Cleanup(func() { _ = db.Close() })
	return &rivals{site: s, db: db}
}

// compete goes on until ctx ends, and then finishes the contest in hand.
func (r *rivals) compete(ctx context.Context) {
	for ctx.Err() == nil && !r.Failed() {
		r.duel()
		r.challenge()
		r.crossGym()
	}
}

func (r *rivals) newcomer() standin.Person {
	r.people++
	return r.discord.Person(fmt.Sprint("Rival ", r.people)).InChannel(r.ann.Channel())
}

// insist repeats an action until it gets a reply.
func (r *rivals) insist(act func(context.Context) (*standin.Exchange, error)) (reply standin.Message) {
	var err error
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline) && !r.Failed(); time.Sleep(time.Millisecond) {
		life := r.life.Load()
		if life == nil || (*life).Err() != nil {
			continue
		}
		var x *standin.Exchange
		if x, err = act(*life); err == nil {
			if reply, err = x.Reply(*life); err == nil {
				return reply
			}
		}
	}
	r.Errorf("no reply: %v", err)
	return reply
}

func (r *rivals) press(person standin.Person, on standin.Message, label string) standin.Message {
	return r.insist(func(ctx context.Context) (*standin.Exchange, error) { return person.Press(ctx, on, label) })
}

// win opens a play from a post and types the moves, unless an attempt that got no reply has won already.
func (r *rivals) win(person standin.Person, post standin.Message, open, moves string) {
	r.insist(func(ctx context.Context) (*standin.Exchange, error) {
		opened, err := person.Press(ctx, post, open)
		if err != nil {
			return nil, err
		}
		play, err := opened.Reply(ctx)
		if _, playing := play.Control("Type"); err != nil || !playing {
			return opened, err
		}
		x, err := person.Press(ctx, play, "Type")
		if err != nil {
			return nil, err
		}
		return person.Submit(ctx, x.Modal, map[string]string{"moves": moves})
	})
}

// solution looks up the puzzle that a person has set or offered.
func (r *rivals) solution(host standin.Person) (moves string, err error) {
	var puzzle string
	if err := r.db.QueryRow(`SELECT puzzle FROM contests WHERE user_id = $1`, host.ID()).Scan(&puzzle); err != nil {
		return "", err
	}
	req, err := all.Games.Find("icemaze").Read(puzzle, nil)
	if err != nil {
		return "", err
	}
	result, err := games.NewRunner(games.RunnerConfig{}).Solve(context.Background(), req)
	return req.Spell(nil, result.Best()), err
}

// begin has a newcomer begin a contest. Each try is by new people, since one that got no reply may have begun one.
func (r *rivals) begin(command string) (host, guest standin.Person, post standin.Message, moves string) {
	post = r.insist(func(ctx context.Context) (*standin.Exchange, error) {
		host, guest = r.newcomer(), r.newcomer()
		options := standin.Options{"game": "icemaze"}
		if command == "duel" {
			options["opponent"] = guest.ID()
		}
		return host.Slash(ctx, command, options)
	})
	if r.Failed() { // there may be no host
		return r.ann, r.ann, post, ""
	}
	moves, err := r.solution(host)
	if err != nil {
		r.Errorf("%v, after the post %q", err, post.Content)
	}
	return host, guest, post, moves
}

func (r *rivals) duel() {
	host, opponent, offer, moves := r.begin("duel")
	post := r.press(opponent, offer, "Accept")
	r.win(host, post, "Open my puzzle", moves)
	r.win(opponent, post, "Open my puzzle", moves)
	if _, over := r.press(host, post, "Refresh").Control("Rematch"); !over {
		r.Error("a duel that both have won is not over")
	}
	r.duels++
}

func (r *rivals) challenge() {
	author, player, post, moves := r.begin("challenge")
	r.win(player, post, "Play", moves)
	closed := r.press(author, r.press(author, post, "Standings"), "Close it now")
	if len(closed.Embeds) == 0 || !strings.Contains(closed.Embeds[0].Description, "Rival") {
		r.Errorf("a challenge's winner is lost: %+v", closed)
	}
	r.challenges++
}

// crossGym follows a route by its buttons, each of which needs the request that the last reply stored.
func (r *rivals) crossGym() {
	player := r.newcomer()
	route := r.insist(func(ctx context.Context) (*standin.Exchange, error) {
		return player.Slash(ctx, "pokemon", standin.Options{"place": "juan's gym emerald"})
	})
	for range 4 {
		route = r.press(player, route, "Next")
	}
	if !strings.Contains(route.Content, "Stage 5 of 5") {
		r.Errorf("the route ended in %q", route.Content)
	}
}

// audit checks that each contest has ended, and each duel was rated exactly once.
func (r *rivals) audit() {
	for query, want := range map[string]int{
		`SELECT COUNT(*) FROM contests WHERE state = 'ended'`:                      r.duels + r.challenges,
		`SELECT COUNT(*) FROM plays WHERE contest IS NOT NULL AND outcome = 'won'`: 2*r.duels + r.challenges,
		`SELECT COUNT(*) FROM ratings`:                                             2 * r.duels,
		`SELECT SUM(duels) FROM ratings`:                                           2 * r.duels,
		`SELECT SUM(rating) FROM ratings`:                                          2 * r.duels * 1500,
	} {
		var got int
		if err := r.db.QueryRow(query).Scan(&got); err != nil || got != want {
			r.Errorf("%s: got %d, want %d (%v)", query, got, want, err)
		}
	}
	r.Logf("%d duels and %d challenges", r.duels, r.challenges)
}
