package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"hintline/internal/standin"
	"hintline/internal/tools/traffic"
)

// startPosting starts a bot in so many servers, whose daily posts are all due.
func (s *subject) startPosting(ctx context.Context, config standin.Config, servers int) (*standin.Server, *traffic.Bot, error) {
	discord, err := s.newDiscord(config)
	if err != nil {
		return nil, nil, err
	}
	var values []string
	for range servers {
		server := discord.AddGuild("Server")
		values = append(values, fmt.Sprintf("('%s', '%s', 0)", server.ID(), server.General().ID()))
	}
	bot, err := s.start(ctx, discord, "INSERT INTO servers (server_id, post_channel, post_hour) VALUES "+strings.Join(values, ", "))
	return discord, bot, err
}

func measureRush(ctx context.Context, s *subject) (err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	discord, bot, err := s.startPosting(ctx, standin.Config{}, 1)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bot.Stop()) }()
	server := discord.Guilds()[0]
	reader := discord.Person("Reader").In(server)
	if err := discord.Wait(ctx, func() bool { return len(reader.Messages()) > 0 }); err != nil {
		return fmt.Errorf("no daily post: %w", err)
	}

	var refused atomic.Int64
	var pressing sync.WaitGroup
	post, began := reader.Messages()[0], time.Now()
	for i := range 300 {
		pressing.Go(func() {
			x, err := discord.Person(fmt.Sprint("Player ", i)).In(server).Press(ctx, post, "Play")
			if _, err := traffic.Picture(ctx, x, err); err != nil {
				refused.Add(1)
			}
		})
	}
	pressing.Wait()
	s.record(figure{"Refused, of 300 who press the daily's Play at once", "", "0"}, float64(refused.Load()))
	s.record(figure{"Until the last of them has a reply", " ms", ""}, milliseconds(time.Since(began)))
	return nil
}

// measurePosts leaves out the first second of posts, which may be a burst that could not be kept up.
func measurePosts(ctx context.Context, s *subject) error {
	discord, bot, err := s.startPosting(ctx, standin.Config{Latency: 200 * time.Millisecond, GlobalLimit: 50}, 1000)
	if err != nil {
		return err
	}
	time.Sleep(4 * time.Second)
	end := time.Now()
	if err := bot.Stop(); err != nil {
		return err
	}
	var times []time.Time
	for _, server := range discord.Guilds() {
		posts := discord.Person("Reader").In(server).Messages()
		if len(posts) > 1 {
			return fmt.Errorf("a server got %d posts", len(posts))
		} else if len(posts) == 1 && posts[0].Time.Before(end) {
			times = append(times, posts[0].Time)
		}
	}
	if rejections := discord.Rejections(); len(rejections) > 0 || len(times) == 0 {
		return fmt.Errorf("%d posts, and Discord refused %v", len(times), rejections)
	}
	from := slices.MinFunc(times, time.Time.Compare).Add(time.Second)
	times = slices.DeleteFunc(times, from.After)
	s.record(figure{"Daily posts, with Discord 200 ms away", " a second", "40"}, float64(len(times))/end.Sub(from).Seconds())
	return nil
}
