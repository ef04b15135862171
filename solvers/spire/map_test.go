package spire

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSeeds(t *testing.T) {
	for code, want := range map[string]int64{
		"AGCK93XT": 673465884448, "sts00001": 1790050543751, "STSoOo01": 1790050543751, "42": 142, "5G24A25UXKXFF": -1, "5G24A25UXKXFG": 0,
	} {
		if got, err := ParseSeed(code); err != nil || int64(got) != want {
			t.Errorf("%s: got %d and %v, want %d", code, int64(got), err, want)
		}
	}
}

func TestTheRandomGenerator(t *testing.T) {
	raw, draws := newRNG(42), newRNG(42)
	for _, want := range []int64{3553440125194606449, -1850319953427250933, 2944846008281095542} {
		if got := int64(raw.next()); got != want {
			t.Errorf("got the output %d, want %d", got, want)
		}
	}
	for _, want := range []int{224, 341, 771, 88} {
		if got := draws.intN(1000); got != want {
			t.Errorf("drew %d, want %d", got, want)
		}
	}
	if *newRNG(0) != *newRNG(1 << 63) {
		t.Error("a start of 0 is not replaced by 2^63")
	}
}

func TestAKnownMap(t *testing.T) {
	want := []string{
		"M.M..M.", ".M.M?..", "$.M?$?.", ".M.MMM?", ".M.?.M?", "R.E.M.E", ".EM..M?", ".ME.M?M",
		".TT..TT", ".MR..ME", ".M.MR$R", ".?.?E?.", "..R.ME?", ".?.MMM.", "RR..R.R",
	}
	m := Generate(673465884448, 1, 1)
	var got []string
	for _, row := range m.Rows {
		letters := []byte(".......")
		for _, room := range row {
			letters[room.X] = byte(room.Kind)
		}
		got = append(got, string(letters))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if room, _ := m.BurningElite(); room.X != 5 || room.Y != 12 || m.Bonus != 2 {
		t.Errorf("the burning elite is %+v, with bonus %d", room, m.Bonus)
	}
}
