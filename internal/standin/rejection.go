package standin

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// A Rejection is something that the bot did and Discord would refuse.
type Rejection struct {
	Route  string // a route's pattern, which holds no token, or "gateway"
	Code   int    // Discord's error code, or the gateway's close code or opcode
	Reason string
}

func (r Rejection) String() string { return fmt.Sprintf("%s: %d: %s", r.Route, r.Code, r.Reason) }

// Rejections lists what was refused, oldest first. A correct bot leaves it empty.
func (s *Server) Rejections() []Rejection {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.rejections)
}

func (s *Server) reject(r Rejection) {
	s.rejections = appendCapped(s.rejections, r, s.config.History)
	s.changed.fire()
}

// A refusal is an error answer to a REST request.
type refusal struct {
	status  int
	Code    int    `json:"code"`
	Message string `json:"message"`

	RetryAfter float64 `json:"retry_after,omitempty"` // in seconds
	Global     bool    `json:"global,omitempty"`
}

func refuse(status, code int, message string) *refusal {
	return &refusal{status: status, Code: code, Message: message}
}

func rateLimited(wait time.Duration, global bool) *refusal {
	return &refusal{status: http.StatusTooManyRequests, Message: "You are being rate limited.", RetryAfter: wait.Seconds(), Global: global}
}

var (
	unauthorized       = refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
	notFound           = refuse(http.StatusNotFound, 0, "404: Not Found")
	unknownApplication = refuse(http.StatusNotFound, 10002, "Unknown Application")
	unknownChannel     = refuse(http.StatusNotFound, 10003, "Unknown Channel")
	unknownGuild       = refuse(http.StatusNotFound, 10004, "Unknown Guild")
	unknownMessage     = refuse(http.StatusNotFound, 10008, "Unknown Message")
	unknownWebhook     = refuse(http.StatusNotFound, 10015, "Unknown Webhook")
	unknownInteraction = refuse(http.StatusNotFound, 10062, "Unknown interaction")
	tooManyCommands    = refuse(http.StatusBadRequest, 30032, "Maximum number of application commands reached")
	tooLarge           = refuse(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
	acknowledged       = refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	tooManyFollowUps   = refuse(http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages")
	badUserAgent       = refuse(http.StatusForbidden, 40333, "A User-Agent of the form DiscordBot (url, version) is required")
	missingAccess      = refuse(http.StatusForbidden, 50001, "Missing Access")
	notTheAuthor       = refuse(http.StatusForbidden, 50005, "Cannot edit a message authored by another user")
	emptyMessage       = refuse(http.StatusBadRequest, 50006, "Cannot send an empty message")
	missingPermissions = refuse(http.StatusForbidden, 50013, "Missing Permissions")
	badWebhookToken    = refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	entryPointRemoved  = refuse(http.StatusBadRequest, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.")
	noHistory          = refuse(http.StatusBadRequest, 160002, "Cannot reply without permission to read message history")
	badJSON            = refuse(http.StatusBadRequest, 50109, "The request body contains invalid JSON.")
)

func invalid(field, format string, args ...any) *refusal {
	return refuse(http.StatusBadRequest, 50035, "Invalid Form Body: "+cmp.Or(field, "the body")+" "+fmt.Sprintf(format, args...))
}
