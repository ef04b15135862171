package main

import (
	"testing"
	"time"

	"hintline/internal/standin"
)

func TestOnlyALostAnswerExcusesASecondResponse(t *testing.T) {
	late, again := standin.Rejection{Code: 10062}, standin.Rejection{Code: 40060}
	for _, c := range []struct {
		rejections []standin.Rejection
		faults     Faults
		passes     bool
	}{
		{nil, Faults{}, true},
		{[]standin.Rejection{late}, Faults{}, false},
		{[]standin.Rejection{late, again}, Faults{Struck: 9, LostCallbacks: 1}, true},
		{[]standin.Rejection{again, again}, Faults{Struck: 9, LostCallbacks: 1}, false},
		{[]standin.Rejection{{Code: 50035}}, Faults{Struck: 9, LostCallbacks: 1}, false},
	} {
		if err := (Results{Times: []time.Duration{1}}).Check(c.rejections, c.faults); (err == nil) != c.passes {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestOnlyAPingMayFollowAReply(t *testing.T) {
	reply, ping := standin.Message{Content: "A duel"}, standin.Message{Content: "<@1>, the message above is for you."}
	for i, sent := range [][]standin.Message{{reply}, {reply, ping}, {reply, reply}, {reply, ping, ping}} {
		if err := checkOneReply(sent); (err == nil) != (i < 2) {
			t.Errorf("%+v: got %v", sent, err)
		}
	}
}
