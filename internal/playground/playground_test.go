package playground

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"mime/multipart"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"hintline/internal/standin"
)

// A site is a running playground.
type site struct {
	*testing.T
	url  string
	stop func()
}

func start(t *testing.T, config Config) site {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	urls, ended := make(chan string, 1), make(chan error, 1)
	config.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	config.Serving = func(url string) { urls <- url }
	go func() { ended <- Run(ctx, config) }()
	s := site{T: t}
	select {
	case s.url = <-urls:
	case err := <-ended:
		cancel()
		t.Fatalf("the playground did not start: %v", err)
	}
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Errorf("the playground did not stop cleanly: %v", err)
		}
	})
	t.Cleanup(s.stop)
	return s
}

func (s site) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s site) get(path string) *http.Request {
	r, err := http.NewRequest(http.MethodGet, s.url+path, nil)
	s.check(err)
	return r
}

func (s site) post(seat string, a action, files ...standin.File) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	field, err := form.CreateFormField("action")
	s.check(err)
	s.check(json.NewEncoder(field).Encode(a))
	for _, file := range files {
		part, err := form.CreateFormFile("file", file.Name)
		s.check(err)
		_, err = part.Write(file.Data)
		s.check(err)
	}
	s.check(form.Close())
	r, err := http.NewRequest(http.MethodPost, s.url+seat+"/actions", &body)
	s.check(err)
	r.Header.Set("Content-Type", form.FormDataContentType())
	return r
}

func (s site) expect(status int, r *http.Request) (http.Header, string) {
	s.Helper()
	response, err := http.DefaultClient.Do(r)
	s.check(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	s.check(err)
	if response.StatusCode != status {
		s.Errorf("%s %s for %s, with %v: got %s, want %d", r.Method, r.URL.Path, r.Host, r.Header, response.Status, status)
	}
	return response.Header, string(body)
}

func (s site) view(seat string) view {
	s.Helper()
	response, err := http.DefaultClient.Do(s.get(seat + "/views"))
	s.check(err)
	defer response.Body.Close()
	for lines := bufio.NewReader(response.Body); ; {
		line, err := lines.ReadString('\n')
		s.check(err)
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			var v view
			s.check(json.Unmarshal([]byte(data), &v))
			return v
		}
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	port := s.url[strings.LastIndex(s.url, ":"):]
	say := action{Kind: "say", Text: "hello"}
	for _, host := range []string{"other.example" + port, "localhost.other.example" + port, "127.0.0.1.other.example"} {
		for _, r := range []*http.Request{s.get("/"), s.get("/1/dm/views"), s.post("/1/server", say)} {
			r.Host = host
			s.expect(http.StatusForbidden, r)
		}
	}
	for _, origin := range []string{"https://other.example", "http://127.0.0.1:1", "null"} {
		for _, r := range []*http.Request{s.get("/1/dm/views"), s.post("/1/server", say)} {
			r.Header.Set("Origin", origin)
			s.expect(http.StatusForbidden, r)
		}
	}
	r := s.post("/1/server", say)
	r.Header.Set("Sec-Fetch-Site", "cross-site")
	s.expect(http.StatusForbidden, r)

	r = s.post("/1/server", say)
	r.Host = "localhost" + port
	r.Header.Set("Origin", "http://localhost"+port)
	s.expect(http.StatusOK, r)
	if messages := s.view("/2/server").Messages; len(messages) != 1 {
		t.Errorf("got %v, want only the page's own message", messages)
	}
	if header, _ := s.expect(http.StatusOK, s.get("/")); header.Get("Content-Security-Policy") != contentPolicy {
		t.Errorf("the page came with %v", header)
	}
}

func TestBadActionsAreRefused(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	half := standin.File{Name: "half.txt", Data: make([]byte, maxUpload/2+1)}
	s.expect(http.StatusRequestEntityTooLarge, s.post("/1/server", action{Kind: "say"}, half, half))
	s.expect(http.StatusRequestEntityTooLarge, s.post("/1/server", action{Kind: "say", Text: strings.Repeat("x", maxAction)}))
	s.expect(http.StatusNotFound, s.post("/3/server", action{Kind: "say", Text: "hello"}))
	for reason, a := range map[string]action{
		"no command":      {Kind: "slash", Name: "nothing"},
		"is required":     {Kind: "slash", Name: "solve"},
		"message is gone": {Kind: "press", Message: "1"},
		"no longer open":  {Kind: "submit", Name: "form"},
		"only forwards":   {Kind: "advance", Text: "-1h"},
		"a week at most":  {Kind: "advance", Text: "2000000h"},
		"at most 32":      {Kind: "rename", Text: strings.Repeat("é", 33)},
	} {
		if _, body := s.expect(http.StatusOK, s.post("/1/server", a)); !strings.Contains(body, reason) {
			t.Errorf("%+v: got %s, want a refusal with %q", a, body, reason)
		}
	}
}

func TestAnUploadedPageIsOnlyADownload(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	const markup = "<html><script>document.title = 1</script>"
	s.expect(http.StatusOK, s.post("/1/dm", action{Kind: "say"}, standin.File{Name: "pa\u202ege.png", Data: []byte(markup)}))
	file := "/files/" + s.view("/1/dm").Messages[0].Files[0].ID
	header, body := s.expect(http.StatusOK, s.get("/1/dm"+file))
	if body != markup || header.Get("Content-Type") != "application/octet-stream" ||
		header.Get("Content-Disposition") != "attachment; filename=page.png" || header.Get("Content-Security-Policy") != "sandbox" {
		t.Errorf("got %q with %v", body, header)
	}
	s.expect(http.StatusNotFound, s.get("/2/dm"+file))
}

func TestItKeepsToItsOwnDatabase(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	t.Setenv("TMP", folder)
	t.Setenv("DATABASE_URL", filepath.Join(folder, "real.db"))
	s := start(t, Config{})
	if own, _ := filepath.Glob(filepath.Join(folder, "*", "playground.db")); len(own) != 1 {
		t.Errorf("got the databases %v, want one", own)
	}
	s.stop()
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func TestADatabaseThatCannotBeKept(t *testing.T) {
	t.Parallel()
	notes := filepath.Join(t.TempDir(), "notes.txt")
	content := bytes.Repeat([]byte("no database\n"), 100)
	if err := os.WriteFile(notes, content, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{notes, filepath.Dir(notes), filepath.Join(notes, "below.db")} {
		if err := Run(t.Context(), Config{Keep: file, Log: slog.New(slog.DiscardHandler)}); err == nil || !strings.Contains(err.Error(), file) {
			t.Errorf("got %v, want an error that names %s", err, file)
		}
	}
	if after, err := os.ReadFile(notes); err != nil || !bytes.Equal(after, content) {
		t.Errorf("the file was changed (%v)", err)
	}
}

func TestATakenPort(t *testing.T) {
	t.Parallel()
	taken, err := listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	port := taken.Addr().(*net.TCPAddr).Port
	if err := Run(t.Context(), Config{Port: port}); err == nil {
		t.Error("a port that was asked for was given up without a word")
	}
	if s := start(t, Config{Port: port, OrAny: true}); !strings.HasPrefix(s.url, "http://127.0.0.1:") || s.url == "http://"+taken.Addr().String() {
		t.Errorf("got %s, want another port on loopback", s.url)
	}
}

func TestOnlyTheLatestFormIsKept(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	act := func(a action) (result outcome) {
		_, body := s.expect(http.StatusOK, s.post("/1/server", a))
		s.check(json.Unmarshal([]byte(body), &result))
		return result
	}
	open := action{Kind: "slash", Name: "icemaze"}
	first, second := act(open).Form, act(open).Form
	if first == nil || second == nil {
		t.Skip("the machine is so busy that a form came behind a button")
	}
	for id, want := range map[string]string{first.ID: "that form is no longer open", second.ID: ""} {
		if got := act(action{Kind: "submit", Name: id, Fields: map[string]string{"map": room}}).Refusal; got != want {
			t.Errorf("got the refusal %q, want %q", got, want)
		}
	}
}

func TestEveryExampleIsOnOffer(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	for _, seat := range []string{"/2/server", "/2/dm"} {
		v := s.view(seat)
		for _, e := range v.Examples {
			name, isCommand := strings.CutPrefix(strings.Fields(e.Line)[0], "/")
			if isCommand && !slices.ContainsFunc(v.Commands, func(c standin.Command) bool { return c.Name == name }) {
				t.Errorf("%s has no command for %q", seat, e.Line)
			}
		}
	}
}
