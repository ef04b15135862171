package standin

import (
	"slices"
	"strconv"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the stand-in acts on.
const (
	ManageServer       Permissions = 1 << 5
	ViewChannel        Permissions = 1 << 10
	SendMessages       Permissions = 1 << 11
	ManageMessages     Permissions = 1 << 13
	EmbedLinks         Permissions = 1 << 14
	AttachFiles        Permissions = 1 << 15
	ReadMessageHistory Permissions = 1 << 16
	SendInThreads      Permissions = 1 << 38
	UseExternalApps    Permissions = 1 << 50

	// Usual is what people and the bot have unless told otherwise.
	Usual = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory | SendInThreads | UseExternalApps
)

func (p Permissions) has(needed Permissions) bool { return p&needed == needed }

func (p Permissions) String() string { return strconv.FormatUint(uint64(p), 10) }

// A Guild is what Discord's client calls a server.
type Guild struct {
	server   *Server
	id, name string
	general  *Channel
	roles    []Role

	hasBot      bool // the bot's user is a member
	hasCommands bool // the application is installed, perhaps without that user
}

// A Role is a guild's role.
type Role struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Mentionable bool   `json:"mentionable"` // by anyone; otherwise the bot's mention of it is silent
}

// AddGuild makes a guild with one channel, and adds the bot to it.
func (s *Server) AddGuild(name string) *Guild {
	g := s.AddGuildWithoutBot(name)
	g.AddBot()
	return g
}

// AddGuildWithCommandsOnly makes a guild that granted applications.commands but not bot.
func (s *Server) AddGuildWithCommandsOnly(name string) *Guild {
	g := s.AddGuildWithoutBot(name)
	s.change(func() { g.hasCommands = true })
	return g
}

// AddGuildWithoutBot makes a guild where the bot is reached only by user install.
func (s *Server) AddGuildWithoutBot(name string) *Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &Guild{server: s, id: s.newLastingID(), name: name}
	g.general = s.newChannel(guildContext)
	g.general.guild, g.general.name = g, "general"
	s.guilds = append(s.guilds, g)
	return g
}

// ID is the guild's snowflake.
func (g *Guild) ID() string { return g.id }

// Shard is the number of the shard that gets the guild's events, for a given shard count.
func (g *Guild) Shard(shards int) int { return shardOf(g.id, shards) }

// General is the guild's text channel.
func (g *Guild) General() *Channel { return g.general }

// AddThread makes a public thread.
func (g *Guild) AddThread() (thread *Channel) {
	g.server.change(func() {
		thread = g.server.newChannel(guildContext)
		thread.guild, thread.kind = g, publicThread
	})
	return thread
}

// AddRole makes a role.
func (g *Guild) AddRole(name string, mentionable bool) Role {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	role := Role{g.server.newLastingID(), name, mentionable}
	g.roles = append(g.roles, role)
	return role
}

// AddBot adds the bot, which sends GUILD_CREATE.
func (g *Guild) AddBot() { g.setBot(true, "GUILD_CREATE") }

// RemoveBot removes the bot, which sends GUILD_DELETE.
func (g *Guild) RemoveBot() { g.setBot(false, "GUILD_DELETE") }

func (g *Guild) setBot(member bool, event string) {
	g.server.change(func() {
		g.hasBot, g.hasCommands = member, member
		g.server.dispatch(event, intentGuilds, g.id, wireGuild{ID: g.id, Name: g.name})
	})
}

// Guilds lists the guilds, oldest first.
func (s *Server) Guilds() []*Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.guilds)
}
