package playground

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"hintline/internal/standin"
)

const (
	players     = 2
	maxNickname = 32 // characters, as in Discord
)

// A seat is one player in one place.
type seat struct {
	player int // from 0
	dm     bool
}

func parseSeat(player, place string) (seat, bool) {
	at := seat{player: slices.Index([]string{"1", "2"}, player), dm: place == "dm"}
	return at, at.player >= 0 && (at.dm || place == "server")
}

// A chat is the server and its players, and what Discord's client would remember for them.
type chat struct {
	discord *standin.Server
	guild   *standin.Guild
	role    standin.Role // which both players have
	people  [players]standin.Person

	mu        sync.Mutex
	bot       *bot
	nicknames [players]string
	forms     map[seat]*standin.Modal // the latest, since a client shows one at a time
}

func newChat(discord *standin.Server, bot *bot) *chat {
	c := &chat{
		bot:     bot,
		discord: discord,
		guild:   discord.AddGuild("Playground"),
		forms:   map[seat]*standin.Modal{},
	}
	for i := range c.people {
		c.people[i] = discord.Person(playerName(i))
	}
	c.people[0] = c.people[0].With(standin.ManageServer | standin.ManageMessages)
	c.role = c.guild.AddRole("Puzzlers", true)
	return c
}

func playerName(player int) string { return fmt.Sprintf("Player %d", player+1) }

// person is the player at a seat, without a nickname.
func (c *chat) person(at seat) standin.Person {
	if at.dm {
		return c.people[at.player].InDM()
	}
	return c.people[at.player].In(c.guild)
}

// rename sets a player's nickname, or with an empty one removes it.
func (c *chat) rename(player int, nickname string) error {
	nickname = strings.TrimSpace(nickname)
	if utf8.RuneCountInString(nickname) > maxNickname {
		return fmt.Errorf("a nickname has at most %d characters", maxNickname)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.nicknames[player] = nickname
	c.discord.Advance(0) // which wakes every view
	return nil
}
