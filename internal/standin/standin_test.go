package standin

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A rawBot speaks the wire by hand, so that it can make any mistake.
type rawBot struct {
	*testing.T
	server *Server
	conn   *websocket.Conn
}

const identify = `{"op":2,"d":{"token":"TOKEN","intents":4097}}`

func dialRaw(t *testing.T, login string) *rawBot {
	t.Parallel()
	server, err := Start(Config{ResponseWindow: time.Minute, IdentifyInterval: time.Hour})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	b := &rawBot{T: t, server: server}
	b.dial(gatewayURL(server.main), login)
	return b
}

// dial opens another connection, and sends a frame on it.
func (b *rawBot) dial(url, login string) {
	conn, resp, err := websocket.DefaultDialer.Dial(url+"/?v=10&encoding=json", nil)
	b.check(err)
	defer resp.Body.Close()
	b.Cleanup(func() { _ = conn.Close() })
	b.conn = conn
	b.check(conn.WriteMessage(websocket.TextMessage, []byte(strings.ReplaceAll(login, "TOKEN", b.server.Token()))))
}

func (b *rawBot) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// loginAnswer reads past Hello, and returns the event that follows it, or else the op.
func (b *rawBot) loginAnswer() string {
	f := frame{Op: opHello}
	for f.Op == opHello {
		b.check(b.conn.ReadJSON(&f))
	}
	return cmp.Or(f.Event, fmt.Sprint("op ", f.Op))
}

// ready waits for READY, and returns where and how to resume its session.
func (b *rawBot) ready() (url, resume string) {
	var ready struct {
		ID  string `json:"session_id"`
		URL string `json:"resume_gateway_url"`
	}
	b.check(json.Unmarshal(b.next("READY"), &ready))
	return ready.URL, `{"op":6,"d":{"token":"TOKEN","seq":1,"session_id":"` + ready.ID + `"}}`
}

func newRawBot(t *testing.T) *rawBot {
	b := dialRaw(t, identify)
	b.next("READY")
	b.expect(0, "PUT", "/applications/"+b.server.Bot().ID+"/commands", `[{"name":"ask","description":"Ask","integration_types":[0,1]}]`)
	return b
}

func (b *rawBot) next(event string) json.RawMessage {
	for {
		var f frame
		if err := b.conn.ReadJSON(&f); err != nil {
			b.Fatal(err)
		}
		if f.Event == event {
			return f.Data
		}
	}
}

// asked has someone use a command, and returns the routes that answer it.
func (b *rawBot) asked(by Person) (callback, webhook string) {
	gone, leave := context.WithCancel(b.Context())
	leave()
	_, _ = by.Slash(gone, "ask", nil)
	var in struct{ ID, Token string }
	if err := json.Unmarshal(b.next("INTERACTION_CREATE"), &in); err != nil {
		b.Fatal(err)
	}
	return "/interactions/" + in.ID + "/" + in.Token + "/callback", "/webhooks/" + b.server.Bot().ID + "/" + in.Token
}

// noCode stands for a refusal that has a status only.
const noCode = -1

// expect makes a request, and checks Discord's error code: 0 for success.
func (b *rawBot) expect(code int, method, path, body string) {
	b.Helper()
	req, _ := http.NewRequestWithContext(b.Context(), method, b.server.URL()+"/api/v10"+path, strings.NewReader(body))
	req.Header = http.Header{
		"Authorization": {"Bot " + b.server.Token()}, "Content-Type": {"application/json"}, "User-Agent": {"DiscordBot (test, 1)"},
	}
	req.Close = true
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		b.Fatal(err)
	}
	defer resp.Body.Close()
	var refusal struct{ Code int }
	if failed := resp.StatusCode >= 400; failed != (code != 0) || failed && (json.NewDecoder(resp.Body).Decode(&refusal) != nil || refusal.Code != max(code, 0)) {
		b.Errorf("%s %.80s: status %d and code %d, want code %d", method, body, resp.StatusCode, refusal.Code, code)
	}
}

// quiet and whole are what every message, and every edit, must hold besides its content.
const (
	quiet = `"allowed_mentions":{"parse":[]}`
	whole = quiet + `,"embeds":[],"components":[],"attachments":[]`
)

func saying(content string) string { return `{"content":"` + content + `",` + whole + `}` }

func responding(message string) string { return `{"type":4,"data":` + message + `}` }

var hello = responding(saying("hello"))

func TestLateAndRepeatedResponsesAreRefused(t *testing.T) {
	b := newRawBot(t)
	callback, webhook := b.asked(b.server.Person("Ann"))
	b.expect(10015, "POST", webhook, saying("too soon"))
	b.expect(0, "POST", callback, hello)
	b.expect(40060, "POST", callback, hello)
	b.expect(0, "PATCH", webhook+"/messages/@original", saying("edited"))

	late, _ := b.asked(b.server.Person("Ann"))
	b.server.Advance(time.Minute + time.Millisecond)
	b.expect(10062, "POST", late, hello)
	b.server.Advance(15 * time.Minute)
	b.expect(50027, "PATCH", webhook+"/messages/@original", saying("edited"))
	if got := len(b.server.Rejections()); got != 4 {
		t.Errorf("%d rejections are listed, want 4", got)
	}
}

func TestOversizedAndMalformedResponsesAreRefused(t *testing.T) {
	b := newRawBot(t)
	button := func(id, label string) string {
		return fmt.Sprintf(`{"type":2,"style":1,"custom_id":%q,"label":%q}`, id, label)
	}
	row := func(controls ...string) string {
		return `{"type":4,"data":{` + quiet + `,"components":[{"type":1,"components":[` + strings.Join(controls, ",") + `]}]}}`
	}
	labelled := func(field string) string {
		return `{"type":9,"data":{"custom_id":"f","title":"F","components":[{"type":18,"label":"L","component":` + field + `}]}}`
	}
	for body, code := range map[string]int{
		responding(saying(strings.Repeat("🧊", 1000))):                                                                   0,
		responding(saying(strings.Repeat("🧊", 1000) + "a")):                                                             50035,
		responding(saying(" ")):                                                                                         50006,
		`{"type":4,"data":{"content":7}}`:                                                                               50035,
		`{"type":4,`:                                                                                                    50109,
		`{"type":7,"data":` + saying("no message to update") + `}`:                                                      50035,
		`{"type":8,"data":{"choices":[]}}`:                                                                              50035,
		`{"type":5,"data":{"flags":4}}`:                                                                                 50035,
		labelled(`{"type":4,"custom_id":"a","style":1}`):                                                                0,
		labelled(`{"type":4,"custom_id":"a","style":1,"label":"Its own"}`):                                              50035,
		labelled(`{"type":19,"custom_id":"a","min_values":0,"required":false}`):                                         0,
		labelled(`{"type":19,"custom_id":"a","min_values":0}`):                                                          50035,
		labelled(`{"type":3,"custom_id":"a","options":[{"label":"A","value":"a"}]}`):                                    0,
		labelled(`{"type":3,"custom_id":"a","options":[{"label":"A","value":"a"}],"disabled":true}`):                    50035,
		labelled(button("a", "")):                                                                                       50035,
		`{"type":9,"data":{"custom_id":"a","title":"No fields"}}`:                                                       50035,
		responding(`{"content":"a","attachments":[{"id":"0"}],` + quiet + `}`):                                          50035,
		`{"type":4,"data":{"content":"a","allowed_mentions":{"parse":["users"],"users":["1"]}}}`:                        50035,
		responding(`{"content":"a"}`):                                                                                   50035,
		responding(`{"content":"a","allowed_mentions":{"parse":null}}`):                                                 50035,
		responding(`{"content":"a","allowed_mentions":{"parse":[],"replied_user":true}}`):                               50035,
		row(button("a", "A"), button("b", "B")):                                                                         0,
		row(button("a", "A"), button("a", "B")):                                                                         50035,
		row(button("a", strings.Repeat("A", 81))):                                                                       50035,
		row(button(strings.Repeat("a", 101), "A")):                                                                      50035,
		row(button("a", "A"), button("b", "A"), button("c", "A"), button("d", "A"), button("e", "A"), button("f", "A")): 50035,
	} {
		callback, _ := b.asked(b.server.Person("Ann"))
		b.expect(code, "POST", callback, body)
	}
}

func TestPrivacyIsFixedByTheDeferAndMentionsByEachEdit(t *testing.T) {
	b := newRawBot(t)
	ann := b.server.Person("Ann").InChannel(b.server.AddGroupDM())
	callback, webhook := b.asked(ann)
	b.expect(0, "POST", callback, `{"type":5}`)
	b.expect(0, "POST", webhook, `{"content":"`+ann.Mention()+`","flags":64,"allowed_mentions":{"parse":[]}}`)
	if seen := ann.Messages(); len(seen) != 1 || seen[0].Ephemeral || len(seen[0].Pinged) > 0 {
		t.Errorf("after the follow-up: %+v", seen)
	}
	edit := `{"content":"` + ann.Mention() + `<@7>","embeds":[],"components":[],"attachments":[]`
	b.expect(50035, "PATCH", webhook+"/messages/@original", edit+`}`)
	b.expect(0, "PATCH", webhook+"/messages/@original", edit+`,"allowed_mentions":{"parse":[],"users":["`+ann.ID()+`"],"roles":["7"]}}`)
	if pinged := ann.Messages()[0].Pinged; !slices.Equal(pinged, []string{ann.Mention()}) {
		t.Errorf("an edit that allows one user pinged %v", pinged)
	}
	for range 5 {
		b.expect(0, "POST", webhook, saying("more"))
	}
	b.expect(40094, "POST", webhook, saying("more"))
}

func TestPostsNeedPermissionAndKeepTheirNonce(t *testing.T) {
	b := newRawBot(t)
	club := b.server.AddGuild("Club")
	route, post := "/channels/"+club.General().ID()+"/messages", `{"content":"a","nonce":"1","enforce_nonce":true,`+quiet+`}`
	b.expect(0, "POST", route, post)
	b.expect(0, "POST", route, post)
	if seen := b.server.Person("Ann").In(club).Messages(); len(seen) != 1 {
		t.Errorf("one nonce made %d messages", len(seen))
	}
	club.General().DenyBot(SendMessages)
	b.expect(50013, "POST", route, post)
	club.RemoveBot()
	b.expect(50001, "POST", route, post)
	b.expect(10003, "POST", "/channels/1/messages", post)
}

func TestOnlyTheBotsOwnLiveMessagesCanBeEdited(t *testing.T) {
	b := newRawBot(t)
	club := b.server.AddGuild("Club")
	ann, route := b.server.Person("Ann").In(club), "/channels/"+club.General().ID()+"/messages"
	b.expect(0, "POST", route, saying("a"))
	post := ann.Messages()[0]
	b.expect(0, "PATCH", route+"/"+post.ID, saying("b"))
	if now := ann.Messages()[0]; post.Edited || !now.Edited || now.Content != "b" {
		t.Errorf("%+v became %+v", post, now)
	}
	for _, part := range []string{`"content":"b",`, `,"embeds":[]`, `,"components":[]`, `,"attachments":[]`} {
		b.expect(50035, "PATCH", route+"/"+post.ID, strings.Replace(saying("b"), part, "", 1))
	}
	b.expect(50005, "PATCH", route+"/"+ann.SayRich(Message{Content: "mine"}).Said.ID, saying("b"))
	club.General().DenyBot(EmbedLinks)
	b.expect(50013, "PATCH", route+"/"+post.ID, `{"embeds":[{"title":"T"}]}`)
	if ann.Delete(post) == nil || ann.With(ManageMessages).Delete(post) != nil || len(ann.Messages()) != 1 {
		t.Errorf("after deleting: %+v", ann.Messages())
	}
	b.expect(10008, "PATCH", route+"/"+post.ID, saying("c"))
}

func TestTheGlobalLimitSparesInteractions(t *testing.T) {
	b := newRawBot(t)
	b.server.mu.Lock()
	b.server.config.GlobalLimit = 2
	b.server.authorizedAt = slices.Repeat([]time.Time{time.Now().Add(time.Hour)}, 2)
	b.server.mu.Unlock()
	callback, _ := b.asked(b.server.Person("Ann"))
	b.expect(0, "POST", callback, hello)
	b.expect(noCode, "GET", "/gateway/bot", "")
	b.server.Advance(time.Hour + time.Second)
	b.expect(0, "GET", "/gateway/bot", "")
	if got := b.server.Rejections(); len(got) != 1 || !strings.Contains(got[0].Reason, "rate limited") {
		t.Errorf("got %v", got)
	}
}

func TestMalformedCommandsAreRefused(t *testing.T) {
	b := newRawBot(t)
	for _, command := range []string{
		`{"name":"Ask","description":"Ask"}`,
		`{"name":"ask"}`,
		`{"name":"ask","description":"Ask","default_member_permissions":32}`,
		`{"name":"ask","description":"Ask","options":[{"type":4,"name":"a","description":"A","choices":[{"name":"One","value":"1"}]}]}`,
		`{"name":"ask","description":"Ask","contexts":[2]}`,
		`{"name":"ask","description":"Ask","options":[{"type":3,"name":"a","description":"A"},{"type":3,"name":"b","description":"B","required":true}]}`,
		`{"name":"ask","description":"Ask","options":[{"type":3,"name":"a","description":"A","max_length":6001}]}`,
	} {
		b.expect(50035, "PUT", "/applications/"+b.server.Bot().ID+"/commands", "["+command+"]")
	}
}

func TestBadLoginsAreClosedWithTheirCode(t *testing.T) {
	for login, code := range map[string]int{
		`{"op":2,"d":{"token":"wrong","intents":4097}}`:            4004,
		`{"op":2,"d":{"token":"TOKEN","intents":32768}}`:           4014,
		`{"op":2,"d":{"token":"TOKEN"}}`:                           4013,
		`{"op":2,"d":{"token":"TOKEN","intents":1,"shard":[2,2]}}`: 4010,
		`{"op":99}`: 4001,
		`not JSON`:  4002,
	} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			b := dialRaw(t, login)
			var err error
			for err == nil {
				_, _, err = b.conn.ReadMessage()
			}
			if !websocket.IsCloseError(err, code) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestRepliesTurnPrivateWhereExternalAppsAreDenied(t *testing.T) {
	b := newRawBot(t)
	ann := b.server.Person("Ann").In(b.server.AddGuildWithoutBot("Elsewhere")).Without(UseExternalApps)
	callback, _ := b.asked(ann)
	b.expect(0, "POST", callback, hello)
	if seen := ann.Messages(); len(seen) != 1 || !seen[0].Ephemeral {
		t.Errorf("got %+v", seen)
	}
}

func TestANormalCloseForfeitsTheResume(t *testing.T) {
	for name, fault := range map[string]Fault{"op 1": SendOp(opHeartbeat), "op 7": Reconnect(), "silence": Silence()} {
		for code, want := range map[int]string{1000: "op 9", 1001: "op 9", 1012: "RESUMED"} {
			t.Run(fmt.Sprint(code, " after ", name), func(t *testing.T) {
				b := dialRaw(t, identify)
				url, resume := b.ready()
				b.server.Inject(fault)
				b.check(b.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")))
				for err := error(nil); err == nil; {
					_, _, err = b.conn.ReadMessage()
				}
				b.dial(url, resume)
				if got := b.loginAnswer(); got != want {
					t.Errorf("the resume got %s, want %s", got, want)
				}
			})
		}
	}
}

func TestAResumeAtTheFirstURLIsRejected(t *testing.T) {
	b := dialRaw(t, identify)
	_, resume := b.ready()
	b.dial(gatewayURL(b.server.main), resume)
	if got := b.loginAnswer(); got != "op 9" || len(b.server.Rejections()) != 1 {
		t.Errorf("got %s, and the rejections %v", got, b.server.Rejections())
	}
}

func TestAnIdentifyCountsHoweverItIsAnswered(t *testing.T) {
	b := dialRaw(t, identify)
	b.ready()
	b.server.Advance(time.Hour)
	b.server.InsteadOfReady(Reconnect())
	for _, want := range []string{"op 7", "op 9"} { // the second comes too soon after the first
		b.dial(gatewayURL(b.server.main), identify)
		if got := b.loginAnswer(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := b.server.Rejections(); len(got) != 1 {
		t.Errorf("the rejections are %v", got)
	}
}

func TestALinkWorksUntilItIsAlteredExpiresOrLosesItsMessage(t *testing.T) {
	b := newRawBot(t)
	ann := b.server.Person("Ann")
	upload := func() Message {
		x, err := ann.Say(t.Context(), "", File{Name: "a b.txt", Data: []byte("abc")})
		b.check(err)
		return x.Said
	}
	fetch := func(name, link string, want int) {
		answer := httptest.NewRecorder()
		b.server.routes().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, link, nil))
		if answer.Code != want {
			t.Errorf("%s: got %d, want %d", name, answer.Code, want)
		}
	}
	kept, deleted := upload().Attachments[0].URL, upload()
	b.check(ann.Delete(deleted))
	fetch("whole", kept, http.StatusOK)
	fetch("altered", strings.Replace(kept, "hm=", "hm=0", 1), http.StatusNotFound)
	fetch("deleted", deleted.Attachments[0].URL, http.StatusNotFound)
	b.server.Advance(linkLifetime)
	fetch("expired", kept, http.StatusNotFound)
	if got := b.server.Rejections(); len(got) != 3 {
		t.Errorf("the rejections are %v", got)
	}
}
