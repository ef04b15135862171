package playground

import (
	"errors"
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

// An invocation is the line above a reply: who asked for it, and how.
type invocation struct {
	UserID  string `json:"userId"`
	Command string `json:"command"`
}

// An openForm is a modal that a player has not sent yet.
type openForm struct {
	modal   *standin.Modal
	command string // that opened it
}

type formKey struct {
	seat
	customID string
}

// A chat is the server and its players, and what Discord's client would remember for them.
type chat struct {
	discord *standin.Server
	guild   *standin.Guild
	role    standin.Role // which both players have
	people  [players]standin.Person

	// mu is held until an interaction's first response, so that no view shows a reply without its invocation.
	mu          sync.Mutex
	bot         *bot
	nicknames   [players]string
	renamed     chan struct{}         // closed and replaced when a nickname changes
	invocations map[string]invocation // by the reply's ID
	forms       map[formKey]openForm
}

func newChat(discord *standin.Server, bot *bot) *chat {
	c := &chat{
		bot:         bot,
		discord:     discord,
		guild:       discord.AddGuild("Playground"),
		renamed:     make(chan struct{}),
		invocations: map[string]invocation{},
		forms:       map[formKey]openForm{},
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
	c.nicknames[player] = nickname
	close(c.renamed)
	c.renamed = make(chan struct{})
	return nil
}

func (c *chat) message(at seat, id string) (standin.Message, error) {
	for _, m := range c.person(at).Messages() {
		if m.ID == id {
			return m, nil
		}
	}
	return standin.Message{}, errors.New("that message is gone")
}
