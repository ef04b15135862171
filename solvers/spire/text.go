package spire

import (
	"fmt"
	"strconv"
	"strings"

	"hintline/solvers"
)

// String returns the run's canonical text: name:value pairs in a fixed order, of
// which the first four are always there.
func (r Run) String() string {
	text := fmt.Sprintf("seed:%s ascension:%d act:%d charges:%d", r.SeedText(), r.Ascension, r.Act, r.Charges) +
		optional("floor", r.Floor) + optional("room", r.Room) + r.Wishes.text() +
		optional("whole-run", r.WholeRun) + optional("key", r.Key) + optional("free-flight", r.FreeFlight)
	if r.Sequel != nil {
		text += optional("first-floor", r.Sequel.Map.Rows[0][0].Floor) + optional("sequel-map", r.Sequel.Map.text())
	}
	events := make([]string, len(r.History))
	for i, event := range r.History {
		events[i] = event.String()
	}
	return text + optional("history", strings.Join(events, "/"))
}

// SeedText returns the seed as its game shows it.
func (r Run) SeedText() string {
	if r.Sequel != nil {
		return r.Sequel.Seed
	}
	return r.Seed.String()
}

// optional writes a pair after a space, unless its value is the zero one.
func optional[T comparable](name string, value T) string {
	if value == *new(T) {
		return ""
	}
	return fmt.Sprintf(" %s:%v", name, value)
}

func (w Wishes) text() (text string) {
	for _, name := range w.Names() {
		text += optional(name, w.Get(name))
	}
	return text
}

// text writes each room as its column, its letter and its exits, with a dot between rooms and a slash between rows.
func (m *Map) text() string {
	lines := make([]string, len(m.Rows))
	for y, row := range m.Rows {
		rooms := make([]string, len(row))
		for i, room := range row {
			rooms[i] = fmt.Sprintf("%d%c", room.X, room.Kind)
			for _, x := range room.Exits {
				rooms[i] += strconv.Itoa(x)
			}
		}
		lines[y] = strings.Join(rooms, ".")
	}
	return strings.Join(lines, "/")
}

// String writes entering a room as floor.room, such as "7.2", and the other events by name.
func (e Event) String() string {
	switch e.Action {
	case Jump:
		return fmt.Sprintf("jump+%d.%d", e.Floor, e.Room)
	case SetCharges:
		return "charges+" + strconv.Itoa(e.Charges)
	case SetKey:
		return strings.TrimSuffix("key+"+string(e.Key), "+")
	case Relax:
		return "relax" + strings.ReplaceAll(e.Wishes.text(), " ", "+")
	}
	return fmt.Sprintf("%d.%d", e.Floor, e.Room)
}

// Parse reads what [Run.String] writes, such as "seed:AGCK93XT ascension:1 act:1 charges:3 shops:1",
// and nothing else. Its error is a *solvers.InputError.
func Parse(text string) (Run, error) {
	// Each part is read leniently, since writing the run again shows any fault.
	var r Run
	values := map[string]string{}
	for pair := range strings.SplitSeq(text, " ") {
		name, value, _ := strings.Cut(pair, ":")
		values[name] = value
		r.Wishes.Set(name, value)
	}
	r.Ascension, r.Act, r.Charges = number(values["ascension"]), number(values["act"]), number(values["charges"])
	r.Floor, r.Room, r.Key = number(values["floor"]), number(values["room"]), Key(values["key"])
	r.WholeRun, r.FreeFlight = values["whole-run"] != "", values["free-flight"] != ""
	for event := range strings.FieldsFuncSeq(values["history"], func(c rune) bool { return c == '/' }) {
		r.History = append(r.History, parseEvent(event))
	}
	var err error
	if rooms := values["sequel-map"]; rooms != "" {
		r.Sequel = &Sequel{Seed: values["seed"]}
		r.Sequel.Map, err = NewMap(r.Act, number(values["first-floor"]), parseRows(rooms))
	} else {
		r.Seed, err = ParseSeed(values["seed"])
	}
	if err != nil {
		return Run{}, err
	}
	if r.String() != text {
		return Run{}, solvers.Invalid("this is not a run's canonical text, such as seed:AGCK93XT ascension:1 act:1 charges:3 shops:1")
	}
	_, err = r.Now()
	return r, err
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func parseEvent(text string) (e Event) {
	name, value, _ := strings.Cut(text, "+")
	switch name {
	case "charges":
		return Event{Action: SetCharges, Charges: number(value)}
	case "key":
		return Event{Action: SetKey, Key: Key(value)}
	case "relax":
		for pair := range strings.SplitSeq(value, "+") {
			name, value, _ := strings.Cut(pair, ":")
			e.Wishes.Set(name, value)
		}
		return Event{Action: Relax, Wishes: e.Wishes}
	case "jump":
		e.Action, text = Jump, value
	}
	floor, room, _ := strings.Cut(text, ".")
	e.Floor, e.Room = number(floor), number(room)
	return e
}

func parseRows(text string) (rows [][]Room) {
	for line := range strings.SplitSeq(text, "/") {
		var row []Room
		for word := range strings.SplitSeq(line, ".") {
			padded := word + "  " // a word that is too short gives a room of no known kind
			room := Room{X: number(padded[:1]), Kind: Kind(padded[1])}
			for _, x := range strings.TrimSpace(padded[2:]) {
				room.Exits = append(room.Exits, int(x-'0'))
			}
			row = append(row, room)
		}
		rows = append(rows, row)
	}
	return rows
}
