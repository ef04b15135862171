package posts

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

const yesterdaysRows, weeksRows = 5, 3

// A dailyPost is all that a post shows.
type dailyPost struct {
	storage.Daily
	size      string
	role      string
	yesterday storage.Page

	// Only on Mondays, about the week before:
	leaders   []storage.Row
	streak    storage.Standing
	challenge storage.Contest // the most played
	players   int
}

func (s *Sender) read(ctx context.Context, claim storage.PostClaim) (p dailyPost, err error) {
	day := claim.Day
	p.role = claim.RoleID
	if p.Daily, err = s.Puzzles.Daily(ctx, day); err != nil {
		return p, err
	}
	if puzzle, err := s.Puzzles.ReadStored(p.Game, p.Puzzle); err == nil { // its game may no longer be on offer
		p.size = " of " + puzzle.Size().Label
	}
	board := storage.Leaderboard{ServerID: claim.ServerID, Ranking: storage.ByDailies, Period: (day - 1).Alone()}
	if p.yesterday, err = s.Store.ReadPage(ctx, board, 0, yesterdaysRows, ""); err != nil || day.Start().Weekday() != time.Monday {
		return p, err
	}
	board.Ranking, board.Period = storage.ByPoints, (day - 1).Week()
	if p.leaders, err = s.Store.ReadLeaders(ctx, board, weeksRows); err != nil {
		return p, err
	}
	if p.streak, err = s.Store.LongestRunningStreak(ctx, claim.ServerID, day-1); err != nil && !errors.Is(err, storage.ErrNotFound) {
		return p, err
	}
	if p.challenge, p.players, err = s.Store.MostPlayedChallenge(ctx, claim.ServerID, day-7, day-1); !errors.Is(err, storage.ErrNotFound) {
		return p, err
	}
	return p, nil
}

func postView(p dailyPost, catalog games.Catalog) chat.Reply {
	card := &chat.Embed{Title: "Yesterday", Description: view.Standings(p.yesterday.Rows, "point", ""), Color: view.BoardColor}
	if p.yesterday.Members == 0 {
		card.Description = "No one here solved it."
	} else if more := p.yesterday.Members - len(p.yesterday.Rows); more > 0 {
		card.Description += fmt.Sprintf("\nand %s more", text.Number(more))
	}
	if len(p.leaders) > 0 {
		card.Fields = append(card.Fields, chat.EmbedField{Name: "Last week's leaders", Value: view.Standings(p.leaders, "point", "")})
	}
	if p.streak.Score > 1 {
		card.Fields = append(card.Fields, chat.EmbedField{Name: "Longest streak", Value: "🔥 " + view.Escape(p.streak.Name) + " · " + text.Count(p.streak.Score, "day")})
	}
	if p.players > 0 {
		challenge := view.GameTitle(catalog, p.challenge.Game)
		if host := p.challenge.Host.Name; host != "" {
			challenge += ", set by " + host
		}
		card.Fields = append(card.Fields, chat.EmbedField{Name: "Most played challenge", Value: view.Escape(challenge + " · " + text.Count(p.players, "player"))})
	}
	reply := chat.Reply{
		Text:  view.Bold("Daily "+p.Day.String()+" · "+view.GameTitle(catalog, p.Game)) + "\nOne puzzle" + p.size + ", the same for everyone, played in private.",
		Embed: card, Buttons: view.Rows(view.DailyButton("Play")),
	}
	if p.role != "" {
		reply.Text, reply.PingRoles = reply.Text+" <@&"+p.role+">", []string{p.role}
	}
	return reply
}
