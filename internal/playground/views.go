package playground

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"

	"hintline/internal/standin"
)

// A view is everything that one seat shows. The page's types in api.js mirror it.
type view struct {
	Online    bool              `json:"online"`
	Users     []userView        `json:"users"` // the players in order, then the bot
	Channels  []channelView     `json:"channels"`
	Commands  []standin.Command `json:"commands"`
	Examples  []example         `json:"examples"`
	Messages  []messageView     `json:"messages"`
	MaxUpload int               `json:"maxUpload"`
}

type userView struct {
	ID       string `json:"id"`
	Name     string `json:"name"` // as this place shows it
	Nickname string `json:"nickname"`
	Bot      bool   `json:"bot"`
}

type channelView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type messageView struct {
	ID         string              `json:"id"`
	AuthorID   string              `json:"authorId"`
	Time       int64               `json:"time"` // Unix seconds
	Content    string              `json:"content"`
	Rows       []standin.Component `json:"rows,omitempty"`
	Files      []fileView          `json:"files,omitempty"`
	Invocation invocation          `json:"invocation,omitzero"`
	ReplyTo    string              `json:"replyTo,omitempty"`
	Private    bool                `json:"private"`
	Thinking   bool                `json:"thinking"`
}

// serveViews sends a seat's view as a server-sent event, and again whenever it changes.
func (c *chat) serveViews(w http.ResponseWriter, r *http.Request, at seat) {
	w.Header().Set("Content-Type", "text/event-stream")
	var sent []byte
	for {
		changed := c.discord.Changed()
		v, renamed := c.view(at)
		data, err := json.Marshal(v)
		if err != nil {
			return
		}
		if !bytes.Equal(data, sent) {
			fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", data)
			if http.NewResponseController(w).Flush() != nil {
				return
			}
			sent = data
		}
		select {
		case <-changed:
		case <-renamed:
		case <-r.Context().Done():
			return
		}
	}
}

func (c *chat) view(at seat) (v view, renamed <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	person := c.person(at)
	v = view{
		Online:    c.discord.Gateway().Connected,
		Channels:  []channelView{{c.guild.General().ID(), "general"}},
		Commands:  append([]standin.Command{}, person.Commands()...),
		Messages:  []messageView{},
		MaxUpload: maxUpload,
	}
	v.Examples = examples(v.Commands)
	for i, p := range c.people {
		user := userView{ID: p.ID(), Name: playerName(i), Nickname: c.nicknames[i]}
		if !at.dm {
			user.Name = cmp.Or(user.Nickname, user.Name)
		}
		v.Users = append(v.Users, user)
	}
	v.Users = append(v.Users, userView{ID: c.discord.Bot().ID, Name: "Hintline", Bot: true})
	for _, m := range person.Messages() {
		shown := messageView{
			ID: m.ID, AuthorID: m.Author.ID, Time: m.Time.Unix(), Content: m.Content, Rows: m.Components,
			Invocation: c.invocations[m.ID], ReplyTo: m.ReplyTo, Private: m.Ephemeral, Thinking: m.Thinking,
		}
		for _, file := range m.Attachments {
			shown.Files = append(shown.Files, viewFile(file))
		}
		v.Messages = append(v.Messages, shown)
	}
	return v, c.renamed
}
