package standin

import (
	"net/http"
	"regexp"
	"strings"
	"time"
)

var userAgentPattern = regexp.MustCompile(`^DiscordBot \([^,\s]+, [^)]+\)`)

// A handler answers a request with a value for JSON, or with nil for 204.
// It runs with the server locked.
type handler func(*request) (any, *refusal)

// about makes a handler of two steps: finding what the request's path names, and acting on it.
func about[T any](find func(*request) (T, *refusal), act func(T, *request) (any, *refusal)) handler {
	return func(r *request) (any, *refusal) {
		found, refused := find(r)
		if refused != nil {
			return nil, refused
		}
		return act(found, r)
	}
}

// withBody decodes a request's JSON for a step that acts on it.
func withBody[T, Body any](act func(T, Body, []File) (any, *refusal)) func(T, *request) (any, *refusal) {
	return func(found T, r *request) (any, *refusal) {
		var body Body
		if refused := r.decode(&body); refused != nil {
			return nil, refused
		}
		return act(found, body, r.uploads)
	}
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	open := func(method, path string, h handler) { mux.Handle(method+" /api/v10"+path, s.rest(h)) }
	forBot := func(method, path string, h handler) { open(method, path, s.authorized(h)) }

	forBot("GET", "/gateway/bot", s.getGatewayBot)
	forBot("GET", "/applications/@me", s.getApplication)
	for _, path := range []string{"/applications/{app}/commands", "/applications/{app}/guilds/{guild}/commands"} {
		forBot("GET", path, about(s.commandScope, s.getCommands))
		forBot("PUT", path, about(s.commandScope, withBody(s.putCommands)))
	}

	open("POST", "/interactions/{id}/{token}/callback", about(s.unanswered, withBody(s.postCallback)))
	open("POST", "/webhooks/{app}/{token}", about(s.webhook, withBody(s.postFollowUp)))
	open("GET", "/webhooks/{app}/{token}/messages/@original", about(s.webhook, getOriginal))
	open("PATCH", "/webhooks/{app}/{token}/messages/@original", about(s.webhook, withBody(s.patchOriginal)))
	forBot("POST", "/channels/{channel}/messages", about(s.botChannel, withBody(s.postMessage)))
	forBot("PATCH", "/channels/{channel}/messages/{message}", about(s.botMessage, withBody(s.patchMessage)))
	forBot("POST", "/channels/{channel}/typing", about(s.botChannel, func(*Channel, *request) (any, *refusal) { return nil, nil }))

	mux.HandleFunc("GET /attachments/{channel}/{id}/{name}", s.serveFile)
	mux.HandleFunc("GET /ephemeral-attachments/{channel}/{id}/{name}", s.serveFile)
	mux.HandleFunc("GET /gateway", s.serveGateway)
	mux.HandleFunc("GET /gateway/{$}", s.serveGateway)
	mux.Handle("/", s.rest(func(r *request) (any, *refusal) {
		// Three segments tell the version and the resource, and stop short of any token.
		segments := strings.Split(r.URL.Path, "/")
		r.Pattern = r.Method + " " + strings.Join(segments[:min(len(segments), 4)], "/")
		return nil, notFound
	}))
	return mux
}

func (s *Server) rest(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// The body is read first: upload time counts against the response window.
		req, refused := readRequest(w, r)
		if !userAgentPattern.MatchString(r.UserAgent()) {
			refused = badUserAgent
		}
		if s.config.Observe != nil && refused == nil {
			s.config.Observe(r.Method, r.URL.Path, req.payload)
		}
		time.Sleep(s.config.Latency / 2)
		answer, refused := s.answer(h, req, refused)
		time.Sleep(s.config.Latency / 2)
		switch {
		case refused != nil:
			writeJSON(w, refused.status, refused)
		case answer == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			writeJSON(w, http.StatusOK, answer)
		}
	}
}

// answer runs a handler unless the request is already refused, and records any refusal.
func (s *Server) answer(h handler, r *request, refused *refusal) (any, *refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var answer any
	if refused == nil {
		answer, refused = h(r)
	}
	if refused != nil {
		s.reject(Rejection{Route: r.Pattern, Code: refused.Code, Reason: refused.Message})
	}
	return answer, refused
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(encode(body))
}

func (s *Server) authorized(h handler) handler {
	return func(r *request) (any, *refusal) {
		if r.Header.Get("Authorization") != "Bot "+s.token || s.gateway.tokenReset {
			return nil, unauthorized
		}
		if limit := s.config.GlobalLimit; limit > 0 {
			now := s.now()
			if s.authorizedAt = timesAfter(s.authorizedAt, now.Add(-time.Second)); len(s.authorizedAt) >= limit {
				return nil, rateLimited(time.Second-now.Sub(s.authorizedAt[0]), true)
			}
			s.authorizedAt = append(s.authorizedAt, now)
		}
		return h(r)
	}
}

// ApplicationSettings are what an operator sets in the developer portal.
type ApplicationSettings struct {
	Scopes      []string    `json:"scopes"` // with Permissions, what the Add App link asks a guild for
	Permissions Permissions `json:"permissions,string"`

	EndpointURL      string `json:"-"` // if set, the gateway gets no interactions
	Public           bool   `json:"-"`
	RequireCodeGrant bool   `json:"-"`
}

// Configure changes the application's settings.
func (s *Server) Configure(edit func(*ApplicationSettings)) { s.change(func() { edit(&s.settings) }) }

func (s *Server) application() map[string]any {
	return map[string]any{
		"id": s.bot.ID, "name": s.bot.Username, "interactions_endpoint_url": s.settings.EndpointURL,
		"bot_public": s.settings.Public, "bot_require_code_grant": s.settings.RequireCodeGrant,
		"integration_types_config": map[string]any{"0": map[string]any{"oauth2_install_params": s.settings}, "1": struct{}{}},
	}
}

func (s *Server) getApplication(*request) (any, *refusal) { return s.application(), nil }

func (s *Server) getGatewayBot(*request) (any, *refusal) {
	spent, resetAfter := s.identifiesToday(), day
	if len(spent) > 0 {
		resetAfter -= s.now().Sub(spent[0])
	}
	return map[string]any{"url": gatewayURL(s.main), "shards": 1, "session_start_limit": map[string]int{
		"total": identifyBudget, "remaining": identifyBudget - len(spent), "reset_after": int(resetAfter.Milliseconds()), "max_concurrency": 1,
	}}, nil
}
