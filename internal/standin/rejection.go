package standin

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// A Rejection is something that the bot did and Discord would refuse.
type Rejection struct {
	Route  string // a route's pattern, which holds no token, or "gateway"
	Status int    // the HTTP status; 0 on the gateway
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
	status, code int
	message      string
	field, fault string // for an invalid body: a dotted path, and what is wrong there
}

func refuse(status, code int, message string) *refusal {
	return &refusal{status: status, code: code, message: message}
}

var (
	unauthorized       = refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
	notFound           = refuse(http.StatusNotFound, 0, "404: Not Found")
	unknownApplication = refuse(http.StatusNotFound, 10002, "Unknown Application")
	unknownChannel     = refuse(http.StatusNotFound, 10003, "Unknown Channel")
	unknownGuild       = refuse(http.StatusNotFound, 10004, "Unknown Guild")
	unknownWebhook     = refuse(http.StatusNotFound, 10015, "Unknown Webhook")
	unknownInteraction = refuse(http.StatusNotFound, 10062, "Unknown interaction")
	tooManyCommands    = refuse(http.StatusBadRequest, 30032, "Maximum number of application commands reached")
	tooManyCreations   = refuse(http.StatusBadRequest, 30034, "Maximum number of daily application command creates reached")
	tooLarge           = refuse(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
	acknowledged       = refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	tooManyFollowUps   = refuse(http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages")
	badUserAgent       = refuse(http.StatusForbidden, 40333, "A User-Agent of the form DiscordBot (url, version) is required")
	missingAccess      = refuse(http.StatusForbidden, 50001, "Missing Access")
	emptyMessage       = refuse(http.StatusBadRequest, 50006, "Cannot send an empty message")
	missingPermissions = refuse(http.StatusForbidden, 50013, "Missing Permissions")
	badWebhookToken    = refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	badJSON            = refuse(http.StatusBadRequest, 50109, "The request body contains invalid JSON.")
)

func invalid(field, format string, args ...any) *refusal {
	r := refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
	r.field, r.fault = field, fmt.Sprintf(format, args...)
	return r
}

func (r *refusal) reason() string {
	if r.fault == "" {
		return r.message
	}
	return fmt.Sprintf("%s: %s %s", r.message, cmp.Or(r.field, "the body"), r.fault)
}

// body is the JSON answer, in which Discord nests a fault under its field's path.
func (r *refusal) body() map[string]any {
	body := map[string]any{"code": r.code, "message": r.message}
	if r.fault != "" {
		tree := map[string]any{"_errors": []map[string]string{{"code": "INVALID", "message": r.fault}}}
		for _, key := range slices.Backward(strings.FieldsFunc(r.field, func(c rune) bool { return c == '.' })) {
			tree = map[string]any{key: tree}
		}
		body["errors"] = tree
	}
	return body
}
