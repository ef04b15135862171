package spire

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// The choices that give no value. An empty box, which older forms can send, means the same.
const (
	byTheRoute = "count"
	noWish     = "any"
)

func choices(labelsAndValues ...string) (list []games.Suggestion) {
	for pair := range slices.Chunk(labelsAndValues, 2) {
		list = append(list, games.Suggestion{Label: pair[0], Value: pair[1]})
	}
	return list
}

// formLink asks for fields, each of which opens at its first choice unless it has a value.
func formLink(key, label, prompt string, fields []games.Field, follow func(draft) (spire.Run, error)) games.Link {
	for i, field := range fields {
		if field.Choices != nil {
			fields[i].Value = cmp.Or(field.Value, field.Choices[0].Value)
		}
	}
	return games.Link{Key: key, Label: label, Prompt: prompt, Fields: fields, Follow: func(entered games.Options) (games.Query, error) {
		d := draft{}
		for _, field := range fields {
			if d[field.Name] = strings.TrimSpace(text.Clean(entered[field.Name])); d[field.Name] == byTheRoute || d[field.Name] == noWish {
				d[field.Name] = ""
			}
		}
		if err := d.check(); err != nil {
			return games.Query{}, err
		}
		run, err := follow(d)
		return overview(run), err
	}}
}

func wishesLink(run spire.Run) games.Link {
	const counted = "With any walked since this plan began; empty for any number"
	fields := []games.Field{
		{Name: preferOption, Label: "Aim for", Choices: choices("The most elites", "elites", "The most rest sites", "rests",
			"The most shops", "shops", "The most unknown rooms", "unknowns", "The fewest fights", "safety")},
		{Name: burningOption, Label: "The burning elite", Description: "It holds the emerald key, which you need for the Heart",
			Choices: choices("Either way", noWish, "Take it", "take", "Avoid it", "avoid")},
		{Name: shopsOption, Label: "Shops, at least", Description: counted},
		{Name: maxElitesOption, Label: "Elites, at most", Description: counted},
		{Name: restFirstOption, Label: "The first elite", Choices: choices("At any time", "false", "Only after a rest site", "true")},
	}
	fields = slices.DeleteFunc(fields, func(f games.Field) bool { return f.Name == burningOption && run.Sequel != nil })
	for i, field := range fields {
		fields[i].Value = run.Wishes.Get(field.Name)
	}
	return formLink("wishes", "Wishes…", "Wishes for each act", fields, func(d draft) (spire.Run, error) { return d.wish(run), nil })
}

// wish gives a run the draft's wishes. One that stays as it was also stays dropped, where it was dropped for an act.
func (d draft) wish(run spire.Run) spire.Run {
	for name, value := range d {
		if c := (change{[]string{name}, value}); c.applyTo(run.Wishes) != run.Wishes {
			run = c.in(run)
		}
	}
	return run
}

// hereLink asks where the player is now. Only the floor is filled in, since any
// other value that was left standing could not be told from one that was meant.
func (p plan) hereLink() games.Link {
	now := p.now()
	fields := []games.Field{
		{Name: floorOption, Label: "Your floor", Description: "As the game shows it", Value: strconv.Itoa(now.Room.Floor)},
		{Name: roomOption, Label: "Your room, from the left", Description: "Leave it empty if you are on the route"},
	}
	if charges := choices(strconv.Itoa(now.Charges)+", less any flights on the route", byTheRoute); !p.run.FreeFlight {
		for left := range max(now.Charges, bootsCharges) + 1 {
			charges = append(charges, choices(text.Count(left, "charge"), strconv.Itoa(left))...)
		}
		fields = append(fields, games.Field{Name: chargesOption, Label: "Wing Boots charges left", Choices: charges})
	}
	if p.run.Sequel == nil && now.Key != spire.KeyLocked {
		fields = append(fields, games.Field{Name: keyOption, Label: "The emerald key",
			Choices: choices("As the route has it", byTheRoute, "I have it", "held", "I don't have it", keyMissing)})
	}
	return formLink(games.HereKey, "From here", "Where are you now?", fields, p.goOn)
}

// hear takes typed settings as the forms and the buttons would.
func (p plan) hear(words string) (games.Query, bool) {
	d, heard := hearSettings(words)
	if err := cmp.Or(d.check(), d.checkFor(p.run)); !heard || err != nil {
		return games.Query{Err: err}, heard
	}
	run, err := p.goOn(d)
	if err != nil || d[gameLabel] != "" { // another game is a new question
		return games.Query{Err: err}, err != nil
	}
	if ascension, given := d.number(ascensionOption); given { // it changes only what the rooms hold, so the way walked stays
		run.Ascension = ascension
	}
	if d[wholeRunOption] != "" {
		run.WholeRun = d[wholeRunOption] == "true"
	}
	query, current := overview(d.wish(run)), now(run).Map.Act
	if act, given := d.number(actOption); given && (act < current || act > run.LastAct()) {
		query.Err = solvers.Invalid("you are in act %d, and this plan has no map of act %d; give your floor, or send your save", current, act)
	} else if given {
		query.Page += act - current
	}
	return query, true
}

// goOn adds the way to the player's room to the run, and then what they told of the charges and the key.
func (p plan) goOn(d draft) (spire.Run, error) {
	if from := p.now().Room; d[floorOption] == "" && (!from.IsEntrance() || d[roomOption] == "") {
		d[floorOption] = strconv.Itoa(from.Floor)
	}
	run, err := p.reach(d)
	if charges, given := d.number(chargesOption); given && charges != now(run).Charges {
		run = told(run, spire.Event{Action: spire.SetCharges, Charges: charges})
	}
	if key := readKey(d[keyOption]); d[keyOption] != "" && key != now(run).Key {
		run = told(run, spire.Event{Action: spire.SetKey, Key: key})
	}
	return run, err
}

// reach goes back along the rooms walked, or on along the route. To any other room it
// jumps, and then needs whatever the unknown rooms on the way could have changed.
func (p plan) reach(d draft) (spire.Run, error) {
	floor, _ := d.number(floorOption)
	if p.run.Sequel == nil && spire.ActAhead(floor) > spire.ActAhead(floor-1) {
		floor++ // a boss counts as its chest, which is the next act's entrance
	}
	known := backTo(p.followedTo(floor), floor)
	at := now(known).Room
	if at.Floor == floor && !at.IsEntrance() && d[roomOption] == "" {
		return known, nil
	}
	there, err := d.place(p.run)
	to := now(there).Room
	if err != nil || isSameRoom(at, to) {
		return known, err
	}
	run, step := backTo(p.run, to.Floor-1), spire.Event{Floor: to.Floor, Room: to.Number}
	from := now(run)
	if _, err := run.Apply(from, step); err == nil {
		return run.With(step), nil
	}
	burning, hasBurning := from.Map.BurningElite()
	switch passed := there.Act > from.Map.Act || burning.Floor > from.Room.Floor && burning.Floor < to.Floor; {
	case from.Charges > 0 && !run.FreeFlight && d[chargesOption] == "":
		err = solvers.Invalid("that place is not on the route, so the flights cannot be counted; add how many charges you have left")
	case run.Wishes.Burning != "" && hasBurning && passed && from.Key == spire.KeyMissing && d[keyOption] == "":
		err = solvers.Invalid("that place is not on the route, so you may have met the burning elite; add whether the key is held or missing")
	}
	step.Action = spire.Jump
	return run.With(step), err
}
