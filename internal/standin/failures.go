package standin

import (
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Failure is something that Discord may do to a request for REST or for an
// attachment. Like a [Fault], it is not the bot's doing.
type Failure func(w http.ResponseWriter, r *http.Request, next http.Handler)

// RateLimit answers 429, as Discord's API does.
func RateLimit(wait time.Duration, global bool) Failure {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
		writeJSON(w, http.StatusTooManyRequests, rateLimited(wait, global))
	}
}

// Block answers 429 with no JSON, as the network in front of Discord does.
func Block(wait time.Duration) Failure {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Retry-After", strconv.Itoa(int(wait.Seconds())))
		http.Error(w, "<html>Access denied</html>", http.StatusTooManyRequests)
	}
}

// ServerError answers with a status and no JSON. With 404, an attachment is missing.
func ServerError(status int) Failure {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		http.Error(w, http.StatusText(status), status)
	}
}

// Refusal answers with one of Discord's error codes.
func Refusal(status, code int) Failure {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		writeJSON(w, status, refuse(status, code, http.StatusText(status)))
	}
}

// LostAnswer carries the request out, and then answers 502.
func LostAnswer() Failure {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(httptest.NewRecorder(), r)
		w.WriteHeader(http.StatusBadGateway)
	}
}

// Redirect sends the bot to the same path under another scheme and host.
func Redirect(to string) Failure {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		http.Redirect(w, r, to+r.URL.RequestURI(), http.StatusFound)
	}
}

type pendingFailure struct {
	serve Failure
	path  string
}

// FailNext gives the next requests whose path holds the given text one failure each.
func (s *Server) FailNext(path string, failures ...Failure) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, failure := range failures {
		s.failures = append(s.failures, pendingFailure{failure, path})
	}
}

// Failing returns how many failures are still to come.
func (s *Server) Failing() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.failures)
}

func (s *Server) injectFailures(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		i := slices.IndexFunc(s.failures, func(f pendingFailure) bool { return strings.Contains(r.URL.Path, f.path) })
		if i < 0 {
			s.mu.Unlock()
			next.ServeHTTP(w, r)
			return
		}
		failure := s.failures[i]
		s.failures = slices.Delete(s.failures, i, i+1)
		s.changed.fire()
		s.mu.Unlock()
		failure.serve(w, r, next)
	}
}
