package standin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

type account struct {
	User
	dm *Channel
}

// A Person is someone with Discord open at one channel. Everyone has installed the
// bot on their account. Methods that return a Person leave the receiver unchanged.
type Person struct {
	server      *Server
	account     *account
	channel     *Channel
	nick        string
	permissions Permissions
	granted     string // a command's name
	replyTo     Message
	replyPings  bool
}

// Person returns the one person of that name, in their DM with the bot.
func (s *Server) Person(name string) Person {
	s.mu.Lock()
	defer s.mu.Unlock()
	a := s.people[name]
	if a == nil {
		user := User{ID: s.newLastingID(), Username: strings.ToLower(name), GlobalName: name, Discriminator: "0"}
		a = &account{User: user, dm: s.newChannel(botDMContext)}
		s.people[name], s.accounts[a.ID] = a, a
	}
	return Person{server: s, account: a, channel: a.dm, permissions: Usual}
}

// ID is the person's snowflake.
func (p Person) ID() string { return p.account.ID }

// Mention is how a message names the person, and how [Message.Pinged] lists them.
func (p Person) Mention() string { return mentionOf(p.ID()) }

// Channel is where the person is.
func (p Person) Channel() *Channel { return p.channel }

// In is the person in a guild's general channel.
func (p Person) In(g *Guild) Person { return p.InChannel(g.general) }

// InDM is the person in their DM with the bot.
func (p Person) InDM() Person { return p.InChannel(p.account.dm) }

// InChannel is the person in the given channel.
func (p Person) InChannel(c *Channel) Person {
	p.channel = c
	return p
}

// Nicknamed is the person with a nickname, which shows in guilds.
func (p Person) Nicknamed(nick string) Person {
	p.nick = nick
	return p
}

// ReplyingTo is the person with what they say a reply, which mentions that message's author unless they switch the ping off.
func (p Person) ReplyingTo(m Message, ping bool) Person {
	p.replyTo, p.replyPings = m, ping
	return p
}

// With is the person with more permissions in guilds.
func (p Person) With(granted Permissions) Person {
	p.permissions |= granted
	return p
}

// Granted is the person with a command allowed to them under the guild's Integrations, whatever permission it asks for.
func (p Person) Granted(command string) Person {
	p.granted = command
	return p
}

// Without is the person with fewer permissions in guilds.
func (p Person) Without(denied Permissions) Person {
	p.permissions &^= denied
	return p
}

func (p Person) can(needed Permissions) bool {
	return p.channel.guild == nil || p.permissions.has(needed)
}

// Messages lists what the person sees in their channel, oldest first.
func (p Person) Messages() []Message {
	s := p.server
	s.mu.Lock()
	defer s.mu.Unlock()
	var seen []Message
	for _, m := range s.messages.Values() {
		if m.channel == p.channel && m.visibleTo(p.account) {
			seen = append(seen, m.Message)
		}
	}
	return seen
}

// Commands lists the commands that the client offers the person in their channel.
func (p Person) Commands() []Command {
	p.server.mu.Lock()
	defer p.server.mu.Unlock()
	return slices.DeleteFunc(p.registered(), func(c Command) bool { return p.mayUse(c) != nil })
}

func (p Person) registered() []Command {
	var local []Command
	if g := p.channel.guild; g != nil && g.hasCommands {
		local = p.server.commands[g.id]
	}
	return slices.Concat(local, p.server.commands[""])
}

func (p Person) command(kind CommandType, name string) (Command, error) {
	for _, command := range p.registered() {
		if command.Type == kind && command.Name == name {
			return command, p.mayUse(command)
		}
	}
	return Command{}, fmt.Errorf("there is no command %q here", name)
}

func (p Person) mayUse(c Command) error {
	if c.Type == EntryPoint || c.GuildID == "" && len(c.Contexts) > 0 && !slices.Contains(c.Contexts, p.channel.context) {
		return fmt.Errorf("%q is not offered in this kind of channel", c.Name)
	}
	if len(p.owners(c.IntegrationTypes)) == 0 {
		return fmt.Errorf("%q needs the bot to be added here", c.Name)
	}
	// The empty set stands for administrators only, and no one here is one.
	if c.Permissions != nil && c.Name != p.granted && (*c.Permissions == 0 || !p.can(*c.Permissions)) {
		return fmt.Errorf("%q needs a permission that %s lacks", c.Name, p.account.GlobalName)
	}
	return nil
}

// owners says which of the given kinds of install apply here, and whose they are.
func (p Person) owners(installs []int) map[string]string {
	owners := map[string]string{}
	if g := p.channel.guild; slices.Contains(installs, guildInstall) && (p.channel.hasBot() || g != nil && g.hasCommands) {
		owners["0"] = cmp.Or(p.channel.guildID(), "0")
	}
	if slices.Contains(installs, userInstall) {
		owners["1"] = p.ID()
	}
	return owners
}
