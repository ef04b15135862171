package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"hintline/internal/standin"
	"hintline/internal/tools/traffic"
)

// Half of these are solves, and half are plays.
const (
	largeHistory  = 200_000
	heavyHistory  = 20_000 // of one user
	memberHistory = 100
	historyDays   = 1000
)

// A history is a running bot with years of data.
type history struct {
	discord             *standin.Server
	large, tenth, other *standin.Guild
	heavyUsers          []standin.Person // one for each run
	newcomers           int
}

func (s *subject) needHistory(ctx context.Context) (*history, error) {
	if s.history != nil {
		return s.history, nil
	}
	discord, err := s.newDiscord(standin.Config{})
	if err != nil {
		return nil, err
	}
	h := &history{discord: discord, large: discord.AddGuild("Large"), tenth: discord.AddGuild("Tenth"), other: discord.AddGuild("Other")}
	today := time.Now().Unix() / 86400
	statements := slices.Concat(
		[]string{forEach(historyDays, fmt.Sprintf(`INSERT INTO dailies SELECT %d - 1 - i, 'megaman', 'daily' || i, 'x.1.x' FROM numbers`, today))},
		fillServer(h.large.ID(), discord.Person("Reader of "+h.large.ID()).ID(), largeHistory/memberHistory, largeHistory/2),
		fillServer(h.tenth.ID(), discord.Person("Reader of "+h.tenth.ID()).ID(), largeHistory/memberHistory/10, largeHistory/20),
	)
	for i := range s.runs {
		server := discord.AddGuild("Heavy")
		user := discord.Person(fmt.Sprint("Heavy ", i)).In(server)
		h.heavyUsers = append(h.heavyUsers, user)
		statements = append(append(statements, fillServer(server.ID(), user.ID(), 1, heavyHistory/2)...),
			fmt.Sprintf(`INSERT INTO known SELECT user_id, request_hash, puzzle_hash FROM solves WHERE user_id = '%s'`, user.ID()),
			fmt.Sprintf(`INSERT INTO requests SELECT request_hash, game, '', '', 100, %d, 'puzzle' FROM solves WHERE user_id = '%s'`, today*86400, user.ID()))
	}
	bot, err := s.start(ctx, discord, statements...)
	if err != nil {
		return nil, err
	}
	s.history, s.cleanups = h, append(s.cleanups, bot.Stop)
	time.Sleep(time.Second) // for the chores that a start brings
	return h, nil
}

// forEach gives a statement the table numbers, whose i counts from 0.
func forEach(count int, statement string) string {
	return fmt.Sprintf(`WITH RECURSIVE numbers(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM numbers WHERE i < %d) %s`, count-1, statement)
}

// fillServer gives a server its members, the first with the ID given, and so many solves
// and as many plays, spread over the days. A member's every second play is a daily, while days last.
func fillServer(server, firstMember string, members, count int) []string {
	today := time.Now().Unix() / 86400
	expand := strings.NewReplacer(
		"SERVER", "'"+server+"'",
		"MEMBER", fmt.Sprintf(`CASE WHEN i %% %[1]d = 0 THEN '%[2]s' ELSE '%[3]s-' || (i %% %[1]d) END`, members, firstMember, server),
		"HASH", fmt.Sprintf(`'%s-' || (i * 2654435761 %% 4294967296)`, server),
		"GAME", `CASE i % 7 WHEN 0 THEN 'megaman' WHEN 1 THEN 'zombies' WHEN 2 THEN 'wingboots' WHEN 3 THEN 'heatmap' ELSE 'icemaze' END`,
		"DAILY", fmt.Sprintf(`i / %[1]d %% 2 = 0 AND i / %[1]d < %[2]d`, members, 2*historyDays),
		"DAY", fmt.Sprintf(`(%[1]d - 1 - (i %% %[2]d * 37 + i / %[2]d / 2) %% %[3]d)`, today, members, historyDays),
	).Replace
	return []string{
		forEach(members, expand(`INSERT INTO members SELECT SERVER, MEMBER, 'Member ' || i FROM numbers`)),
		forEach(count, expand(`INSERT INTO solves SELECT SERVER, MEMBER, HASH, GAME, 10 + i % 990, 'some size', HASH, DAY * 86400 + i % 86400 FROM numbers`)),
		forEach(count, expand(`INSERT INTO plays SELECT HASH, SERVER, MEMBER, GAME, CASE WHEN DAILY THEN 'daily' ELSE 'easy' END, CASE WHEN DAILY THEN DAY END,
			3, 3, 'W R2 R2', 0, 0, 0, 'won', 3, 10 + i % 91, '', DAY * 86400 + i % 86400, 'x.2.x' FROM numbers`)),
	}
}

// timeBoard asks for a board as its first member.
func (h *history) timeBoard(ctx context.Context, server *standin.Guild, board string) (time.Duration, error) {
	began := time.Now()
	x, err := h.discord.Person("Reader of "+server.ID()).In(server).Slash(ctx, "leaderboard", standin.Options{"board": board, "period": "all"})
	reply, err := traffic.Reply(ctx, x, err)
	if err == nil && !strings.Contains(traffic.Words(reply), "Member ") {
		err = fmt.Errorf("not a board: %q", traffic.Words(reply))
	}
	return time.Since(began), err
}

// newcomer is someone whom no quota holds back.
func (h *history) newcomer(server *standin.Guild) standin.Person {
	h.newcomers++
	return h.discord.Person(fmt.Sprint("Newcomer ", h.newcomers)).In(server)
}

// measureBoards records the slowest of the four boards, by the median of a few draws.
func measureBoards(ctx context.Context, s *subject) error {
	h, err := s.needHistory(ctx)
	if err != nil {
		return err
	}
	slowest := map[*standin.Guild]time.Duration{}
	for _, board := range []string{"solved", "points", "daily", "streaks"} {
		for _, server := range []*standin.Guild{h.tenth, h.large} {
			var times []time.Duration
			for began := time.Now(); len(times) < 9 && time.Since(began) < 200*time.Millisecond; {
				took, err := h.timeBoard(ctx, server, board)
				if err != nil {
					return err
				}
				times = append(times, took)
			}
			slices.Sort(times)
			slowest[server] = max(slowest[server], times[len(times)/2])
		}
	}
	s.record(figure{"The slowest board, with 200,000 solves and plays", " ms", "20 ms"}, milliseconds(slowest[h.large]))
	s.record(figure{"The same, against a tenth of the history", "×", "2×"}, float64(slowest[h.large])/float64(slowest[h.tenth]))
	return nil
}

func measureNeighbour(ctx context.Context, s *subject) error {
	h, err := s.needHistory(ctx)
	if err != nil {
		return err
	}
	var drawing sync.WaitGroup
	defer drawing.Wait()
	for range 6 {
		reader := h.newcomer(h.large)
		drawing.Go(func() {
			x, err := reader.Slash(ctx, "leaderboard", nil)
			_, _ = traffic.Reply(ctx, x, err) // they are only the load, and the release lets some time out
		})
	}
	time.Sleep(2 * time.Millisecond) // so that the boards are first
	began := time.Now()
	x, err := h.newcomer(h.other).Slash(ctx, "daily", nil)
	var notes []string
	if _, err := traffic.Picture(ctx, x, err); err != nil {
		notes = []string{"failed"}
	}
	s.record(figure{"Another server's `/daily`, while six such boards are drawn", " ms", "100 ms"}, milliseconds(time.Since(began)), notes...)
	return nil
}

// measureForget has others solve new puzzles, one after another, while a heavy user is deleted.
func measureForget(ctx context.Context, s *subject) error {
	h, err := s.needHistory(ctx)
	if err != nil {
		return err
	}
	user := h.heavyUsers[0]
	h.heavyUsers = h.heavyUsers[1:]
	x, err := user.Slash(ctx, "forget-me", nil)
	question, err := traffic.Reply(ctx, x, err)
	if err != nil {
		return err
	}
	forgotten := make(chan error, 1)
	go func() {
		x, err := user.Press(ctx, question, "Delete it all")
		reply, err := traffic.Reply(ctx, x, err)
		if err == nil && !strings.Contains(reply.Content, "Done") {
			err = fmt.Errorf("not forgotten: %q", reply.Content)
		}
		forgotten <- err
	}()
	var longest time.Duration
	for len(forgotten) == 0 || longest == 0 {
		time.Sleep(20 * time.Millisecond) // a server may ask 50 times a second
		person, began := h.newcomer(h.other), time.Now()
		level := strings.NewReplacer("0", "x", "1", ".x").Replace(fmt.Sprintf("x%b", h.newcomers))
		x, err := person.Slash(ctx, "megaman", standin.Options{"map": level})
		if _, err := traffic.Picture(ctx, x, err); err != nil {
			return errors.Join(err, <-forgotten)
		}
		longest = max(longest, time.Since(began))
	}
	s.record(figure{"The longest wait of others, while a user with 20,000 solves and plays is forgotten", " ms", "100 ms"}, milliseconds(longest))
	return <-forgotten
}
