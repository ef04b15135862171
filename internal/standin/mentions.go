package standin

import (
	"regexp"
	"slices"
)

type allowedMentions struct {
	Parse       []string `json:"parse"`
	Users       []string `json:"users"`
	Roles       []string `json:"roles"`
	RepliedUser bool     `json:"replied_user"`
}

// What Discord allows when a send or an edit does not say.
var (
	channelMentions     = allowedMentions{Parse: []string{"users", "roles", "everyone"}, RepliedUser: true}
	interactionMentions = allowedMentions{Parse: []string{"users"}}
)

var mentionPattern = regexp.MustCompile(`<@([!&]?)(\d+)>|@everyone|@here`)

func (c *checker) mentions(a allowedMentions) {
	for i, kind := range a.Parse {
		c.require(slices.Contains(channelMentions.Parse, kind), indexed("allowed_mentions.parse", i), "must be users, roles or everyone")
	}
	list := func(kind string, ids []string) {
		c.size("allowed_mentions."+kind, len(ids), 0, 100)
		c.require(len(ids) == 0 || !slices.Contains(a.Parse, kind), "allowed_mentions."+kind, "cannot also be in parse")
	}
	list("users", a.Users)
	list("roles", a.Roles)
}

// pings lists the mentions in content that would notify someone. Markdown is not
// read: a mention in a code fence counts, since nothing promises that it is silent.
func (a allowedMentions) pings(content string, in *Channel) []string {
	var pinged []string
	for _, match := range mentionPattern.FindAllStringSubmatch(content, -1) {
		mention, id := match[0], match[2]
		kind, listed := "everyone", []string(nil)
		if match[1] == "&" {
			if role, _ := in.role(id); !role.Mentionable {
				continue
			}
			kind, listed = "roles", a.Roles
		} else if id != "" {
			kind, listed, mention = "users", a.Users, mentionOf(id)
		}
		if slices.Contains(a.Parse, kind) || slices.Contains(listed, id) {
			pinged = append(pinged, mention)
		}
	}
	return pinged
}

func mentionOf(userID string) string { return "<@" + userID + ">" }
