package standin

import "slices"

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the stand-in acts on.
const (
	Administrator      Permissions = 1 << 3
	ManageServer       Permissions = 1 << 5
	ViewChannel        Permissions = 1 << 10
	SendMessages       Permissions = 1 << 11
	EmbedLinks         Permissions = 1 << 14
	AttachFiles        Permissions = 1 << 15
	ReadMessageHistory Permissions = 1 << 16
	UseExternalApps    Permissions = 1 << 50

	// Usual is what people and the bot have unless told otherwise.
	Usual = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory | UseExternalApps
)

func (p Permissions) has(needed Permissions) bool { return p&needed == needed || p&Administrator != 0 }

// A Guild is what Discord's client calls a server.
type Guild struct {
	server   *Server
	id, name string
	general  *Channel
	hasBot   bool
}

// AddGuild makes a guild with one channel, and adds the bot to it.
func (s *Server) AddGuild(name string) *Guild {
	g := s.AddGuildWithoutBot(name)
	g.setBot(true, "GUILD_CREATE")
	return g
}

// AddGuildWithoutBot makes a guild where the bot is reached only by user install.
func (s *Server) AddGuildWithoutBot(name string) *Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &Guild{server: s, id: s.newID(), name: name}
	g.general = s.newChannel(guildContext)
	g.general.guild, g.general.name = g, "general"
	s.guilds = append(s.guilds, g)
	return g
}

// ID is the guild's snowflake.
func (g *Guild) ID() string { return g.id }

// Shard is the shard, of so many, that gets the guild's events.
func (g *Guild) Shard(shards int) int { return shardOf(g.id, shards) }

// General is the guild's one channel.
func (g *Guild) General() *Channel { return g.general }

// RemoveBot removes the bot, which sends GUILD_DELETE.
func (g *Guild) RemoveBot() { g.setBot(false, "GUILD_DELETE") }

func (g *Guild) setBot(member bool, event string) {
	s := g.server
	s.mu.Lock()
	defer s.mu.Unlock()
	g.hasBot = member
	s.dispatch(event, intentGuilds, g.id, wireGuild{ID: g.id})
	s.changed.fire()
}

// A Channel is a guild's text channel, a DM with the bot, or a group DM.
type Channel struct {
	server   *Server
	id, name string
	context  int
	guild    *Guild
	denied   Permissions // to the bot
	lastSaid *Exchange   // takes the bot's posts that are no replies
}

// AddGroupDM makes a private chat, where the bot is reached only by user install.
func (s *Server) AddGroupDM() *Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.newChannel(privateContext)
}

func (s *Server) newChannel(context int) *Channel {
	c := &Channel{server: s, id: s.newID(), context: context}
	s.channels[c.id] = c
	s.changed.fire()
	return c
}

// ID is the channel's snowflake.
func (c *Channel) ID() string { return c.id }

// DenyBot sets which of the usual permissions the bot lacks here.
func (c *Channel) DenyBot(denied Permissions) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.denied = denied
}

func (c *Channel) botPermissions() Permissions { return Usual &^ c.denied }

func (c *Channel) hasBot() bool { return c.context == botDMContext || c.guild != nil && c.guild.hasBot }

func (c *Channel) guildID() string {
	if c.guild == nil {
		return ""
	}
	return c.guild.id
}

func (c *Channel) wire() wireChannel {
	types := [...]int{guildContext: 0, botDMContext: 1, privateContext: 3}
	return wireChannel{ID: c.id, Type: types[c.context], Name: c.name, GuildID: c.guildID()}
}

// Guilds lists the guilds, oldest first.
func (s *Server) Guilds() []*Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.guilds)
}
