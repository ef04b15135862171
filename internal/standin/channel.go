package standin

import (
	"net/http"
	"slices"
)

const publicThread = 11 // a channel type

// A Channel is a guild's text channel, a DM with the bot, or a group DM.
type Channel struct {
	server   *Server
	id, name string
	context  int
	guild    *Guild
	denied   Permissions // to the bot
	kind     int         // Discord's channel type
	noFiles  *refusal    // answers every upload of the bot's
	lastSaid *Exchange   // the latest person's message, which collects the bot's posts that reply to nothing
}

// AddGroupDM makes a private chat, where the bot is reached only by user install.
func (s *Server) AddGroupDM() *Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.newChannel(privateContext)
}

func (s *Server) newChannel(context int) *Channel {
	kinds := [...]int{guildContext: 0, botDMContext: 1, privateContext: 3}
	c := &Channel{server: s, id: s.newLastingID(), context: context, kind: kinds[context]}
	s.channels[c.id] = c
	s.changed.fire()
	return c
}

// ID is the channel's snowflake.
func (c *Channel) ID() string { return c.id }

// DenyBot sets which of the usual permissions the bot lacks here.
func (c *Channel) DenyBot(denied Permissions) { c.server.change(func() { c.denied = denied }) }

// RefuseFiles has every upload of the bot's refused here with an error code, such as 400001.
func (c *Channel) RefuseFiles(code int) {
	c.server.change(func() { c.noFiles = refuse(http.StatusForbidden, code, "The file was refused") })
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
	w := wireChannel{ID: c.id, Type: c.kind, Name: c.name, GuildID: c.guildID()}
	if c.hasBot() {
		w.AppPermissions = new(c.botPermissions())
	}
	return w
}

// role finds a role of the channel's guild.
func (c *Channel) role(id string) (Role, bool) {
	if c.guild != nil {
		if i := slices.IndexFunc(c.guild.roles, func(r Role) bool { return r.ID == id }); i >= 0 {
			return c.guild.roles[i], true
		}
	}
	return Role{}, false
}
