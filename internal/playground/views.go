package playground

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"hintline/internal/standin"
)

// A view is everything that one seat shows. The page's types in api.js mirror it.
type view struct {
	Online     bool              `json:"online"`
	ClockAhead int64             `json:"clockAhead"` // seconds
	Users      []userView        `json:"users"`      // the players in order, then the bot
	Roles      []named           `json:"roles"`
	Channels   []named           `json:"channels"`
	Commands   []standin.Command `json:"commands"`
	Examples   []example         `json:"examples"`
	Messages   []messageView     `json:"messages"`
	MaxUpload  int               `json:"maxUpload"`
}

type userView struct {
	ID       string `json:"id"`
	Name     string `json:"name"` // as this place shows it
	Nickname string `json:"nickname"`
	Bot      bool   `json:"bot"`
}

// A named is a role or a channel.
type named struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type messageView struct {
	ID         string              `json:"id"`
	AuthorID   string              `json:"authorId"`
	Time       int64               `json:"time"` // Unix seconds
	Content    string              `json:"content"`
	Embeds     []standin.Embed     `json:"embeds,omitempty"`
	Rows       []standin.Component `json:"rows,omitempty"`
	Files      []fileView          `json:"files,omitempty"`
	Invocation standin.Invocation  `json:"invocation,omitzero"`
	ReplyTo    string              `json:"replyTo,omitempty"`
	Private    bool                `json:"private"`
	Thinking   bool                `json:"thinking"`
	Edited     bool                `json:"edited"`
	Forwarded  bool                `json:"forwarded"`
	PingsYou   bool                `json:"pingsYou"`
}

// serveViews sends a seat's view as a server-sent event, and again whenever it changes.
func (c *chat) serveViews(w http.ResponseWriter, r *http.Request, at seat) {
	w.Header().Set("Content-Type", "text/event-stream")
	var sent []byte
	_ = c.discord.Wait(r.Context(), func() (pageLeft bool) {
		data, _ := json.Marshal(c.view(at)) // it is plain data
		if bytes.Equal(data, sent) {
			return false
		}
		sent = data
		fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", data)
		return http.NewResponseController(w).Flush() != nil
	})
}

func (c *chat) view(at seat) view {
	c.mu.Lock()
	defer c.mu.Unlock()
	person := c.person(at)
	v := view{
		Online:     c.discord.Gateway().Connected,
		ClockAhead: int64(c.bot.ahead.Seconds()),
		Roles:      []named{{c.role.ID, c.role.Name}},
		Channels:   []named{{c.guild.General().ID(), "general"}},
		Commands:   append([]standin.Command{}, person.Commands()...),
		Examples:   examples(),
		Messages:   []messageView{},
		MaxUpload:  maxUpload,
	}
	for i, p := range c.people {
		user := userView{ID: p.ID(), Name: playerName(i), Nickname: c.nicknames[i]}
		if !at.dm {
			user.Name = cmp.Or(user.Nickname, user.Name)
		}
		v.Users = append(v.Users, user)
	}
	v.Users = append(v.Users, userView{ID: c.discord.Bot().ID, Name: "Hintline", Bot: true})
	for _, m := range person.Messages() {
		v.Messages = append(v.Messages, c.viewMessage(m, person))
	}
	return v
}

func (c *chat) viewMessage(m standin.Message, reader standin.Person) messageView {
	body := bodyOf(m)
	v := messageView{
		ID: m.ID, AuthorID: m.Author.ID, Time: m.Time.Unix(), Content: body.Content, Embeds: body.Embeds, Rows: m.Components,
		Invocation: m.Invocation, ReplyTo: m.ReplyTo, Private: m.Ephemeral, Thinking: m.Thinking, Edited: m.Edited,
		Forwarded: m.Forwarded != nil,
		PingsYou:  slices.Contains(m.Pinged, reader.Mention()) || slices.Contains(m.Pinged, "<@&"+c.role.ID+">"),
	}
	for _, file := range body.Attachments {
		v.Files = append(v.Files, viewFile(file))
	}
	return v
}

// bodyOf is what holds a message's text and files: itself, or the message that it forwards.
func bodyOf(m standin.Message) standin.Message { return *cmp.Or(m.Forwarded, &m) }
