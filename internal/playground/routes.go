package playground

import (
	"embed"
	"net/http"
	"net/url"
)

//go:embed page
var page embed.FS

// Trusted Types make the browser itself refuse to turn a string into markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

func routes(c *chat) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, page, "page/index.html")
	})
	mux.Handle("GET /page/{file}", http.FileServerFS(page))
	handleSeat := func(pattern string, handle func(http.ResponseWriter, *http.Request, seat)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if at, ok := parseSeat(r.PathValue("player"), r.PathValue("place")); ok {
				handle(w, r, at)
			} else {
				http.NotFound(w, r)
			}
		})
	}
	handleSeat("GET /{player}/{place}/views", c.serveViews)
	handleSeat("GET /{player}/{place}/files/{id}", c.serveFile)
	handleSeat("POST /{player}/{place}/actions", c.serveAction)
	return sameOriginOnly(http.NewCrossOriginProtection().Handler(mux))
}

// sameOriginOnly keeps other sites out. One that points its own name at loopback is the
// same origin to the browser, and only the Host header gives it away.
func sameOriginOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")

		host, origin := (&url.URL{Host: r.Host}).Hostname(), r.Header.Get("Origin")
		if host != "127.0.0.1" && host != "localhost" || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "The playground answers only its own page, at 127.0.0.1 or localhost.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
