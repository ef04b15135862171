package standin

import (
	"regexp"
	"slices"
	"strings"
)

type allowedMentions struct {
	Parse       []string `json:"parse"`
	Users       []string `json:"users"`
	Roles       []string `json:"roles"`
	RepliedUser bool     `json:"replied_user"`
}

func (c *checker) mentions(a allowedMentions) {
	c.require(a.Parse != nil && len(a.Parse) == 0 && !a.RepliedUser, "allowed_mentions", "must have an empty parse, and ping only whom it lists")
	c.size("allowed_mentions.users", len(a.Users), 0, 100)
	c.size("allowed_mentions.roles", len(a.Roles), 0, 100)
}

// forbids reports whether a mention, as [Channel.pings] writes it, is in neither list.
func (a allowedMentions) forbids(mention string) bool {
	id, isRole := strings.CutPrefix(strings.Trim(mention, "<@>"), "&")
	if isRole {
		return !slices.Contains(a.Roles, id)
	}
	return !slices.Contains(a.Users, id)
}

var mentionPattern = regexp.MustCompile(`<@(?:!|(&))?(\d+)>`)

// pings lists the mentions in content that would notify a user or a role.
// Markdown is not read: a mention in a code fence counts, since nothing promises that it is silent.
func (c *Channel) pings(content string) []string {
	var pinged []string
	for _, match := range mentionPattern.FindAllStringSubmatch(content, -1) {
		kind, id := match[1], match[2]
		if role, _ := c.role(id); kind == "" || role.Mentionable {
			pinged = append(pinged, "<@"+kind+id+">")
		}
	}
	return pinged
}

func mentionOf(userID string) string { return "<@" + userID + ">" }
